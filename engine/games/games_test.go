package games

import (
	"context"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"tailpanic/engine/match"
	"tailpanic/engine/replay"
	"tailpanic/engine/script/api"
	"tailpanic/engine/tickgame"
)

// wanderer keeps to an action for a while, so that it gets somewhere.
type wanderer struct {
	dice    *rand.Rand
	actions int
	action  tickgame.Action
}

func (w *wanderer) Prepare(_ context.Context, g *tickgame.Game, seat int, seed uint32) (match.Report, error) {
	w.dice, w.actions = rand.New(rand.NewPCG(uint64(seed), uint64(seat))), len(g.Actions)
	return match.Report{Thought: match.Thought{Console: []match.ConsoleLine{{Level: "log", Text: "loaded"}}}}, nil
}

func (w *wanderer) Decide(context.Context, tickgame.Question) (tickgame.Action, match.Report) {
	if w.dice.IntN(5) == 0 {
		w.action = tickgame.Action(w.dice.IntN(w.actions))
	}
	return w.action, match.Report{Thought: match.Thought{Took: time.Millisecond, Returned: "null"}}
}

func (*wanderer) Leave() {}

func fixtureOf(g Game, seed uint32) *tickgame.Fixture {
	f := &tickgame.Fixture{Game: g.Rules, Variant: g.Variant, Seed: seed, Players: slices.Repeat([]match.Player{{Name: "wanderer"}}, g.Seats())}
	for range g.Seats() {
		f.Seats = append(f.Seats, &wanderer{})
	}
	return f
}

func play(t testing.TB, f *tickgame.Fixture) *tickgame.Match {
	m, err := f.Play(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func parse(text []byte) (Record, error) {
	r, err := replay.Parse(text)
	return orForeign("text", r, err)
}

func everyVariant(t *testing.T, test func(*testing.T, Game)) {
	for _, g := range All[1:] {
		for _, g.Variant = range append([]string{g.Variant}, g.Variants()[min(1, len(g.Variants())):]...) {
			t.Run(g.Name()+" "+g.Variant, func(t *testing.T) { test(t, g) })
		}
	}
}

// firstUnlike gives the first frame on which a seat is told or does something else, or -1.
func firstUnlike(a, b Record) int {
	for n := range a.LastFrame() + 1 {
		seat := n % a.Seats()
		x, y := a.Decision(seat, n), b.Decision(seat, n)
		if x.Played != y.Played || !slices.Equal(api.AppendJSON(nil, a.Given(seat, n), nil), api.AppendJSON(nil, b.Given(seat, n), nil)) {
			return n
		}
	}
	return -1
}

func TestASavedMatchOpensAsItWasPlayed(t *testing.T) {
	everyVariant(t, func(t *testing.T, g Game) {
		m := play(t, fixtureOf(g, 7))
		text := m.Encode()
		opened, err := parse(text)
		if err != nil || m.LastFrame() != g.LastFrame() || len(text) > 2e6 {
			t.Fatal(err, m.LastFrame(), len(text))
		}
		if n := firstUnlike(m, opened); n >= 0 || Of(opened) != g || !slices.Equal(opened.Encode(), text) {
			t.Errorf("it differs on frame %d, or as %v", n, Of(opened))
		}
	})
}

func TestABranchKeepsThePastAndThenGoesItsOwnWay(t *testing.T) {
	everyVariant(t, func(t *testing.T, g Game) {
		const until = 120
		original := play(t, fixtureOf(g, 8))
		branch := func(until int, first tickgame.Seat) *tickgame.Match {
			f := fixtureOf(g, 8)
			f.Past, f.Until = original, until
			for seat := range f.Seats {
				f.Seats[seat] = &tickgame.Recording{Of: original, Shared: until}
			}
			f.Seats[0] = first
			return play(t, f)
		}
		if n := firstUnlike(original, branch(until, &wanderer{})); n >= 0 {
			t.Errorf("the same player parts from itself on frame %d", n)
		}
		other := &tickgame.Recording{Of: play(t, fixtureOf(g, 9))}
		if parted := branch(until, other); firstUnlike(original, parted) < until || *parted.BranchFrame != until {
			t.Errorf("another parts on frame %d", firstUnlike(original, parted))
		}
		watched, err := parse(branch(g.LastFrame()+1, other).Encode())
		if err != nil || firstUnlike(original, watched) >= 0 || match.FirstDeparture(watched, original, 0, 0).Seat != 0 {
			t.Errorf("one that only watches has changed the match, or its answers are lost: %v", err)
		}
	})
}

func TestAMatchThatRunsOutOfTimeOpensToo(t *testing.T) {
	g := All[2]
	f, hurried := fixtureOf(g, 3), *g.Rules
	f.Game, hurried.Deadline = &hurried, time.Nanosecond
	opened, err := parse(play(t, f).Encode())
	if err != nil || opened.(*tickgame.Match).Last().Reason() != "deadline" || opened.LastFrame() >= g.LastFrame() {
		t.Fatal(opened, err)
	}
}

func TestADamagedReplayIsRefusedWithItsCause(t *testing.T) {
	text := string(play(t, fixtureOf(All[1], 7)).Encode())
	for cause, change := range map[string][2]string{
		"by frame":          {`"checks":[[`, `"checks":[[1`},
		"upgrade tailpanic": {`"format":1`, `"format":2`},
		"not 600 digits":    {`"actions":"`, `"answers":"x","actions":"`},
		"at most 600":       {`"actions":"`, `"actions":"0`},
		"no variant":        {`"game":"trails"`, `"game":"trails","variant":"lbf"`},
		"seed cannot be":    {`"seed":7`, `"seed":"7"`},
		`the game "chess"`:  {`"game":"trails"`, `"game":"chess"`},
	} {
		damaged := strings.Replace(text, change[0], change[1], 1)
		if _, err := parse([]byte(damaged)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: %v", cause, err)
		}
	}
}

// Their actions must lead to their scores in every later release.
func TestReplaysOfFormatOneStillOpen(t *testing.T) {
	paths, _ := filepath.Glob("testdata/format-1-*.json")
	for _, path := range paths {
		if _, err := ReadFile(path); err != nil {
			t.Error(err)
		}
	}
	if len(paths) != 5 {
		t.Errorf("there are %d", len(paths))
	}
}

func FuzzReplays(f *testing.F) {
	paths, _ := filepath.Glob("testdata/*.json")
	for _, path := range append(paths, "../replay/testdata/format-1.json") {
		text, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		if r, err := parse(text); err == nil {
			if again, err := parse(r.Encode()); err != nil || again.Summary() != r.Summary() {
				t.Errorf("it opens, but its copy does not: %v", err)
			}
		}
	})
}
