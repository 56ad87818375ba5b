package story_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"tailpanic/engine/chase"
	"tailpanic/engine/match"
	"tailpanic/engine/match/matchtest"
	"tailpanic/engine/story"
)

func told(m *match.Match, from chase.Viewpoint, until int) (lines []string) {
	for n := range min(until+1, len(m.Frames)) {
		before, now := m.View(max(n-1, 0), from), m.View(n, from)
		for _, event := range story.Between(m.Setup.Map, &before, &now) {
			lines = append(lines, fmt.Sprint(event.Frame, " ", event.Text))
		}
	}
	return lines
}

func TestEachViewpointIsToldItsOwnStory(t *testing.T) {
	m := matchtest.PlayScripted(`C......#E/########"/########.`, "l blink blink f f f", "f - f")
	for from, want := range map[chase.Viewpoint][]string{
		chase.AllSeeing: {
			"1 Evader slips out of the chaser's sight", "2 Chaser blinks to (6,0)", "3 Chaser has no star for blink",
			"3 Evader is spotted at (8,2)", "4 Chaser is blocked by the wall at (7,0)",
		},
		chase.EvaderEyes: {"2 Chaser blinks to (6,0)"},
	} {
		if diff := cmp.Diff(want, told(m, from, 10)); diff != "" {
			t.Errorf("%s: %s", from, diff)
		}
	}
}

func TestAHiddenPickupIsToldWhenTheStarVanishes(t *testing.T) {
	m := matchtest.PlayScripted("C./##/e#", "stealth l "+strings.Repeat("- ", 28)+"f", "")
	want := []string{"1 Chaser slips out of the evader's sight", "29 A star appears at (1,0)", "32 Chaser has picked up the star"}
	if diff := cmp.Diff(want, told(m, chase.EvaderEyes, 40)); diff != "" {
		t.Error(diff)
	}
}

// What a side infers of its opponent may be vaguer than the truth, but never other than it.
func TestASkillThatASideNamesIsTheOneUsed(t *testing.T) {
	named := 0
	for seed := range uint32(400) {
		m := matchtest.Random(seed)
		for n := 1; n < len(m.Frames); n++ {
			for _, role := range chase.Roles {
				before, now := m.View(n-1, role.Opponent().Eyes()), m.View(n, role.Opponent().Eyes())
				for _, guess := range story.Deeds(m.Setup.Map, &before, &now, role) {
					truth := m.Frames[n].State.Sides[role].Deeds
					if guess.Command != chase.Wait {
						named++
					}
					if guess.Command != chase.Wait && guess.Command != truth[0].Command || (guess.Kind == chase.Teleported) != (truth[0].Kind == chase.Teleported) {
						t.Fatalf("seed %d, frame %d: guessed %+v, but it was %+v", seed, n, guess, truth)
					}
				}
			}
		}
	}
	if named < 100 {
		t.Errorf("only %d skills were named", named)
	}
}
