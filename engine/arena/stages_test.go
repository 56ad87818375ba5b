package arena

import (
	"testing"

	"tailpanic/engine/games"
)

func FuzzSeeds(f *testing.F) {
	for _, text := range []string{"1-100,250", "4294967290-4294967295", "3，7～9", "0..2", "1-1,000", " "} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		stages, err := NewStages(t.Context(), games.Chase, text, "1-2", "", "")
		if err != nil || stages.Len() > 10_000 {
			return
		}
		seen := map[uint32]bool{}
		for stage := range stages.All {
			seen[stage.Seed] = true
		}
		if len(seen) != stages.Len() {
			t.Errorf("%d different seeds are played, of %d", len(seen), stages.Len())
		}
	})
}
