package arena

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"tailpanic/engine/games"
	"tailpanic/engine/lineup"
	"tailpanic/engine/replay"
	"tailpanic/engine/textfile"
	"tailpanic/engine/words"
)

// Limits on what one run is asked to play on.
const (
	MaxStages = 10_000_000
	MaxMaps   = 20_000
)

// Stages lists where matches are played: on each seed's own map, or on each of some maps with each seed.
type Stages struct {
	Game  games.Game
	spans [][2]uint32
	seeds int
	maps  []lineup.Stage

	// Skipped says why each file of a folder that is not among the maps is not.
	Skipped []error
}

// NewStages reads seeds such as "1-100,250", and a replay or a folder of them. With no seeds, each
// map has its own, and with no maps either, the usual seeds are used.
func NewStages(ctx context.Context, game games.Game, seeds, usualSeeds, maps, server string) (*Stages, error) {
	s := &Stages{Game: game}
	if maps != "" && game != games.Chase {
		return nil, lineup.NoLentMaps(game)
	}
	if maps == "" {
		seeds = cmp.Or(strings.TrimSpace(seeds), usualSeeds)
	}
	if err := s.readSeeds(seeds); err != nil {
		return nil, err
	}
	if err := s.readMaps(ctx, maps, server); err != nil {
		return nil, err
	}
	if s.Len() > MaxStages {
		return nil, words.Errorf("that is %d matches, and the limit is %d", s.Len(), MaxStages)
	}
	return s, nil
}

// typedPunctuation evens out what a word processor or a Chinese keyboard puts for a comma or a dash.
var typedPunctuation = strings.NewReplacer("，", ",", "、", ",", "–", "-", "—", "-", "－", "-", "..", "-", "~", "-", "～", "-")

func (s *Stages) readSeeds(text string) error {
	if strings.TrimSpace(text) == "" {
		return nil
	}
	for part := range strings.SplitSeq(typedPunctuation.Replace(text), ",") {
		first, last, isRange := strings.Cut(part, "-")
		if !isRange {
			last = first
		}
		from, err := lineup.ParseSeed(first)
		to, lastErr := lineup.ParseSeed(last)
		// 1-1,000 means a thousand, not seeds 1 and 0.
		if grouped := len(s.spans) > 0 && len(first) == 3 && first[0] == '0'; err != nil || lastErr != nil || to < from || grouped {
			return words.Errorf("seeds are written like 1-1000 or 3,7,20-29, and %q is not", textfile.OneLine(text, 40))
		}
		s.spans, s.seeds = append(s.spans, [2]uint32{from, to}), s.seeds+int(to-from)+1
	}
	sorted := slices.SortedFunc(slices.Values(s.spans), func(a, b [2]uint32) int { return cmp.Compare(a[0], b[0]) })
	for i := 1; i < len(sorted); i++ {
		if sorted[i][0] <= sorted[i-1][1] {
			return words.Errorf("seed %d is named twice, and would count one match as two", sorted[i][0])
		}
	}
	return nil
}

func (s *Stages) readMaps(ctx context.Context, ref, server string) error {
	if ref == "" {
		return nil
	}
	if info, err := os.Stat(ref); err != nil || !info.IsDir() {
		r, err := replay.Open(ctx, ref, server)
		if err == nil {
			s.maps = append(s.maps, lineup.StageOf(r, ref))
		}
		return err
	}
	paths, err := replayFiles(ref)
	if len(paths) > MaxMaps {
		return words.Errorf("%s holds %d files, and the limit is %d", ref, len(paths), MaxMaps)
	}
	stages, failures := make([]lineup.Stage, len(paths)), make([]error, len(paths))
	var readers errgroup.Group
	readers.SetLimit(runtime.GOMAXPROCS(0))
	for i := 0; i < len(paths) && ctx.Err() == nil; i++ {
		readers.Go(func() error {
			var r *replay.Replay
			if r, failures[i] = replay.ReadFile(paths[i]); r != nil {
				stages[i] = lineup.StageOf(r, paths[i])
			}
			return ctx.Err()
		})
	}
	if stopped := cmp.Or(readers.Wait(), ctx.Err()); stopped != nil {
		return stopped
	}
	for i, failure := range failures {
		if failure != nil {
			s.Skipped = append(s.Skipped, failure)
		} else {
			s.maps = append(s.maps, stages[i])
		}
	}
	if err == nil && len(s.maps) == 0 {
		err = noReplaysIn(ref)
	}
	return err
}

func noReplaysIn(folder string) error {
	return textfile.Failure(folder, words.Errorf("it holds no replay that can be opened"))
}

// replayFiles lists a folder's .json files by name, leaving out hidden ones.
func replayFiles(folder string) (paths []string, err error) {
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		if name := entry.Name(); !entry.IsDir() && !strings.HasPrefix(name, ".") && strings.EqualFold(filepath.Ext(name), ".json") {
			paths = append(paths, filepath.Join(folder, name))
		}
	}
	return paths, textfile.Failure(folder, err)
}

// Maps is how many were taken from replays.
func (s *Stages) Maps() int { return len(s.maps) }

// Len is how many stages there are.
func (s *Stages) Len() int { return max(s.seeds, 1) * max(len(s.maps), 1) }

// All yields every map with one seed before any with the next.
func (s *Stages) All(yield func(lineup.Stage) bool) {
	maps := s.maps
	if len(maps) == 0 {
		maps = []lineup.Stage{{Game: s.Game}}
	}
	if len(s.spans) == 0 {
		slices.Values(maps)(yield)
	}
	for _, span := range s.spans {
		for seed := uint64(span[0]); seed <= uint64(span[1]); seed++ {
			for _, stage := range maps {
				if stage.Seed = uint32(seed); !yield(stage) {
					return
				}
			}
		}
	}
}
