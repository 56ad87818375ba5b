package arena

import (
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"tailpanic/engine/chase"
	"tailpanic/engine/games"
	"tailpanic/engine/lineup"
	"tailpanic/engine/replay"
	"tailpanic/engine/script"
	"tailpanic/engine/script/host"
)

func TestMain(m *testing.M) {
	host.ServeIfWorker()
	m.Run()
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func file(t *testing.T, name, onFrame string) string {
	path := filepath.Join(t.TempDir(), name)
	text := "let turns = 0; function chooseSkills() { return ['blink']; }\nfunction onFrame(s) { " + onFrame + " }"
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func seeds(t *testing.T, text string) *Stages {
	return must(NewStages(t.Context(), games.Chase, text, "", "", ""))
}

func batchOf(t *testing.T, chaser, evader, text string) Batch {
	return Batch{Entrants: must(lineup.LoadEntrants(games.Chase, lineup.Players{chaser, evader})), Stages: seeds(t, text)}
}

func unseen[R any](int, func() R) {}

const erratic = `console.log(turns++); if (s.frame % 50 === 7) throw new Error('odd'); return ['f', 'f', 'l', 'r', 'blink', 'speed', 'jump'][Math.floor(Math.random() * 7)];`

func TestABatchIsTheSameForAnyJobsAndPlaysWhatRunPlays(t *testing.T) {
	b := batchOf(t, "rookie", file(t, "e.js", erratic), "1-12")
	b.Jobs, b.Replays = 1, t.TempDir()
	one := must(b.Run(t.Context(), unseen))
	folder := b.Replays
	b.Jobs, b.Replays = 5, ""
	timeless := cmp.Options{cmpopts.IgnoreFields(BatchReport{}, "Seconds"), cmpopts.IgnoreFields(SideReport{}, "Think"), cmpopts.IgnoreUnexported(lineup.Stage{})}
	if diff := cmp.Diff(one, must(b.Run(t.Context(), unseen)), timeless); diff != "" {
		t.Error(diff)
	}

	var pool script.Pool
	defer pool.Close()
	captures, frames := 0, 0
	for stage := range b.Stages.All {
		alone := must(stage.Ready(&pool, b.Entrants).Chase.Play(t.Context(), nil))
		saved := must(replay.ReadFile(filepath.Join(folder, fmt.Sprintf("seed-%d.json", stage.Seed))))
		for n, frame := range alone.Frames {
			if got := saved.Frames[n]; got.Commands != frame.Commands || !slices.Equal(got.Thoughts[1].Console, frame.Thoughts[1].Console) {
				t.Fatalf("seed %d, frame %d differs", stage.Seed, n)
			}
		}
		if !slices.Equal(saved.Faults, alone.Faults) {
			t.Errorf("seed %d: faults %v, alone %v", stage.Seed, saved.Faults, alone.Faults)
		}
		if frames += len(alone.Frames); alone.Result().Captured {
			captures++
		}
	}
	if one.Captures != captures || one.Frames != frames || one.Escapes != 12-captures || len(one.Mistakes) != 1 || one.Stopped != 0 {
		t.Errorf("got %d captures in %d frames, with %+v", one.Captures, one.Frames, one.Trouble)
	}
}

func TestWasteIsCountedByKind(t *testing.T) {
	// The chaser starts with the house at its back, and one star.
	r := must(batchOf(t, file(t, "c.js", `return ['back', 'f', 'speed', 'jump', 'blink', 'blink'][s.frame];`), file(t, "e.js", ""), "1-3").Run(t.Context(), unseen))
	if w := r.Chaser.Wasted; w.Blocked != 3 || w.NotEquipped != 3 || w.UnknownWord != 3 || w.NoStar != 3 || r.Chaser.Skills.Blink != 3 || r.Chaser.Commands != 18 {
		t.Errorf("got %+v", r.Chaser)
	}
}

func TestAStoppedScriptIsBlamedAndCountedApart(t *testing.T) {
	b := batchOf(t, "rookie", file(t, "e.js", `if (s.frame === 1 && Math.random() < 0.5) [1].map(function f() { [1].map(f); });`), "1-8")
	b.TimeLimit = time.Minute
	r := must(b.Run(t.Context(), unseen))
	if r.Stopped == 0 || r.Stopped == 8 || r.Captures+r.Escapes+r.Stopped != 8 || r.Mistakes[0].Role != "evader" || r.Mistakes[0].Frame != 1 {
		t.Errorf("got %d captures, %d escapes and %+v", r.Captures, r.Escapes, r.Trouble)
	}
}

func TestACancelledRunGivesWhatItHas(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	r, err := batchOf(t, "rookie", "rookie", "1-1000000").Run(ctx, func(done int, _ func() *BatchReport) {
		if done == 3 {
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) || r.Matches < 3 || r.Matches > 1000 || r.Captures+r.Escapes != r.Matches {
		t.Errorf("got %d matches and %v", r.Matches, err)
	}
}

func TestSeedsAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]string{
		"3": "[3]", "1 - 3 , 9": "[1 2 3 9]", "1–2，5..6": "[1 2 5 6]", "4294967294-4294967295": "[4294967294 4294967295]",
		"3-1": "written like", "1-1,000": "written like", "1,,2": "written like", "x": "written like", "1-5,5": "twice", "0-4294967295": "the limit",
	} {
		stages, err := NewStages(t.Context(), games.Chase, text, "", "", "")
		got := fmt.Sprint(err)
		if err == nil {
			var list []uint32
			for stage := range stages.All {
				list = append(list, stage.Seed)
			}
			got = fmt.Sprint(list)
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q: got %s", text, got)
		}
	}
}

func TestAComparisonStopsOnceItCanTell(t *testing.T) {
	idle := file(t, "idle-chaser.js", "")
	for _, c := range []struct {
		before, after string
		want          Verdict
	}{{idle, "rookie", Better}, {"rookie", idle, Worse}, {"rookie", "rookie", CannotTell}} {
		duels := must(Duels(c.before, c.after, new(chase.Chaser), []string{"rookie"}))
		r := must(Comparison{Duels: duels, Stages: seeds(t, "1-40")}.Run(t.Context(), unseen))
		if r.Verdict != c.want || (r.Seeds < 40) == (c.want == CannotTell) || len(r.Worse) != min(r.Worsened, listed) || (r.Worsened > r.Improved) != (c.want == Worse) {
			t.Errorf("%s after %d seeds, with %d worse; want %s", r.Verdict, r.Seeds, len(r.Worse), c.want)
		}
	}
}

func TestABotThatIsStoppedIsNeverCalledBetter(t *testing.T) {
	crashes := file(t, "evader.js", `if (s.frame === 0 && Math.random() < 0.2) [1].map(function f() { [1].map(f); });
		if (s.frame % 2) return 'left';`)
	r := must(Comparison{Duels: must(Duels("rookie", crashes, nil, []string{"rookie"})), Stages: seeds(t, "1-1000")}.Run(t.Context(), unseen))
	if r.Verdict == Better || r.Stopped == 0 || r.Stopped > mostStopped || r.Seeds > 200 {
		t.Errorf("%s after %d seeds, with %d stopped", r.Verdict, r.Seeds, r.Stopped)
	}
}

func TestATournamentAgreesWithItsRankedMatches(t *testing.T) {
	idle := filepath.Dir(file(t, "chaser.js", ""))
	_ = os.Link(filepath.Join(idle, "chaser.js"), filepath.Join(idle, "evader.js"))
	teams := must(lineup.LoadTeams(games.Chase, []string{idle, "rookie", "rookie"}))
	r := must(Tournament{Teams: teams, Stages: seeds(t, "1-4")}.Run(t.Context(), unseen))
	for i, row := range r.Standings {
		for j, column := range r.Standings {
			wins := 0
			for seed := uint32(1); seed <= 4 && i != j; seed++ {
				if must(Venue{}.Ranked(t.Context(), lineup.Stage{Seed: seed}, &teams[row.Team], &teams[column.Team])).ChallengerWins {
					wins++
				}
			}
			if r.Cross[i][j].Wins != wins {
				t.Errorf("%s against %s: %d wins, and %d one by one", row.Name, column.Name, r.Cross[i][j].Wins, wins)
			}
		}
	}
	if r.Standings[1].Name != "rookie (2)" || r.Standings[1].Rank != 1 || r.Standings[2].Team != 0 || r.Matches != 24 {
		t.Errorf("got %+v", r.Standings)
	}
}

func TestANameStaysTextInASpreadsheet(t *testing.T) {
	for name, want := range map[string]string{
		"Ada": "Ada", "小兔": "小兔", `a,"b"`: `a,"b"`, "bot2": "bot2", "=1+1": "'=1+1", "@x": "'@x", "-a": "'-a", "+1": "'+1", "＝1": "'＝1",
		"007": "'007", "1e5": "'1e5", "TRUE": "'TRUE", "Mar-1": "'Mar-1", "a;=1": "'a;'=1",
	} {
		text := (&TournamentReport{Standings: []Row{{Name: name}}, Cross: [][]Meeting{{{}}}}).CSV()
		rows := must(csv.NewReader(strings.NewReader(strings.TrimPrefix(string(text), "\ufeff"))).ReadAll())
		if rows[1][1] != want || rows[0][7] != want {
			t.Errorf("%q: got %q", name, rows)
		}
	}
}

func TestProgrammesGoOnWithoutEnd(t *testing.T) {
	b := batchOf(t, "rookie", file(t, "e.js", ""), "1-2")
	b.Replays = t.TempDir()
	must(b.Run(t.Context(), unseen))
	_ = os.WriteFile(filepath.Join(b.Replays, "notes.json"), []byte("{}"), 0o600)
	next := must(Venue{}.NewProgramme(t.Context(), games.Chase, []string{b.Replays}, 0))
	for i := range 5 {
		if item := must(next(t.Context())); item.Record.Heading().Seed != uint32(1+i%2) || item.Standings[0].Wins+item.Standings[0].Losses != 1+i%2 {
			t.Errorf("item %d: seed %d, %+v", i, item.Record.Heading().Seed, item.Standings)
		}
	}

	next, met := must(Venue{}.NewProgramme(t.Context(), games.Chase, []string{"rookie", "rookie", "rookie"}, 0)), map[[2]string]int{}
	for range 12 {
		met[must(next(t.Context())).Ranked.Names()]++
	}
	if len(met) != 6 {
		t.Errorf("in one lap: %v", met)
	}
}
