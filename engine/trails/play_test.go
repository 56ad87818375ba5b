package trails

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"tailpanic/engine/grid"
	"tailpanic/engine/tickgame"
)

// wander drives ragged loops towards the opponent, with a slip now and then, so that every rule comes up.
func wander(s *State, seat int, dice *rand.Rand) tickgame.Action {
	p := &s.Painters[seat]
	isGoal := func(c grid.Cell) bool { return s.Owner(c) == seat }
	switch {
	case dice.IntN(30) == 0:
		return tickgame.Action(dice.IntN(len(Game.Actions)))
	case !p.HasTrail() && p.Paint < 12:
		return Stop
	case !p.HasTrail() && dice.IntN(3) > 0:
		isGoal = func(c grid.Cell) bool { return c == s.Painters[opponent(seat)].At }
	case len(p.Trail) < 7 && dice.IntN(5) > 0:
		return Forward
	case len(p.Trail) < 7:
		return Right
	}
	path := grid.Square(Size).Path(p.At, isGoal, func(c grid.Cell) bool { return !s.Map.IsWall(c) && !slices.Contains(p.Trail, c) })
	if len(path) < 2 {
		return Forward
	}
	way, _ := grid.DirOfVector(grid.Cell{X: path[1].X - p.At.X, Z: path[1].Z - p.At.Z})
	return Game.Compass[way]
}

type played struct {
	states  []*State
	actions [][]tickgame.Action
}

func play(seed uint32) (p played) {
	dice := rand.New(rand.NewPCG(uint64(seed), 0))
	s := Start(seed)
	for p.states = []*State{s}; s.Reason() == ""; p.states = append(p.states, s) {
		actions := []tickgame.Action{wander(s, Red, dice), wander(s, Blue, dice)}
		p.actions = append(p.actions, actions)
		s = s.Step(actions).(*State)
	}
	return p
}

func TestRandomPlay(t *testing.T) {
	type happening struct {
		EventKind
		CancelReason
	}
	seen := map[happening]bool{}
	for seed := range uint32(20) {
		p := play(seed)
		if len(p.actions) != Game.Length("") {
			t.Fatalf("seed %d: the match took %d ticks", seed, len(p.actions))
		}
		for _, s := range p.states {
			checkInvariants(t, seed, s)
			for _, e := range slices.Concat(s.Painters[Red].Events, s.Painters[Blue].Events) {
				seen[happening{e.Kind, e.Reason}] = true
			}
		}
		checkMirror(t, seed, p)
	}
	if len(seen) != 3+int(FilledOver) {
		t.Errorf("play is too tame to test much: it has only %v", seen)
	}
}

func checkInvariants(t *testing.T, seed uint32, s *State) {
	owned := make([]int, 2)
	for c := range s.Map.Cells {
		owner := s.Owner(c)
		if base := s.Map.Base(c); base != Nobody && owner != base || s.Map.IsWall(c) && owner != Nobody {
			t.Fatalf("seed %d, tick %d: the base or wall at %v went to %d", seed, s.Tick, c, owner)
		}
		if owner != Nobody {
			owned[owner]++
		}
	}
	if !slices.Equal(s.Scores(), owned) {
		t.Fatalf("seed %d, tick %d: scores %v for %v tiles", seed, s.Tick, s.Scores(), owned)
	}
	red, blue := s.Painters[Red], s.Painters[Blue]
	if red.At == blue.At || slices.ContainsFunc(red.Trail, func(c grid.Cell) bool { return slices.Contains(blue.Trail, c) }) {
		t.Fatalf("seed %d, tick %d: the painters overlap: %+v", seed, s.Tick, s.Painters)
	}
}

// checkMirror plays the match again with the seats swapped, which turns the map half round.
func checkMirror(t *testing.T, seed uint32, p played) {
	turned := func(a tickgame.Action) tickgame.Action {
		if a < North || a > West {
			return a
		}
		return Game.Compass[grid.Dir(a-North).Turned(2)]
	}
	mirror := Start(seed)
	for tick, actions := range p.actions {
		mirror = mirror.Step([]tickgame.Action{turned(actions[Blue]), turned(actions[Red])}).(*State)
		s := p.states[tick+1]
		back := []byte(draw(mirror, colours{Blue, Red}))
		if slices.Reverse(back); string(back) != draw(s, colours{Red, Blue}) {
			t.Fatalf("seed %d, tick %d:\n%s\nbut with the seats swapped:\n%s", seed, tick, draw(s, colours{Red, Blue}), back)
		}
		for seat, a := range s.Painters {
			b := mirror.Painters[opponent(seat)]
			alike := func(a, b Event) bool { return a.Kind == b.Kind && a.Reason == b.Reason && a.Tiles == b.Tiles }
			if a.At != twin(b.At) || a.Heading != b.Heading.Turned(2) || a.Moving != b.Moving || a.Paint != b.Paint ||
				!slices.EqualFunc(a.Trail, b.Trail, func(a, b grid.Cell) bool { return a == twin(b) }) || !slices.EqualFunc(a.Events, b.Events, alike) {
				t.Fatalf("seed %d, tick %d: %+v\nbut with the seats swapped: %+v", seed, tick, a, b)
			}
		}
	}
}

func TestStepLeavesEarlierStatesAlone(t *testing.T) {
	p := play(1)
	for _, s := range p.states[:Ticks] {
		for a := range tickgame.Action(len(Game.Actions)) {
			s.Step([]tickgame.Action{a, a})
		}
	}
	// Each fresh state is compared before it is stepped.
	fresh := Start(1)
	for tick, actions := range p.actions {
		if s := p.states[tick]; !slices.Equal(s.board, fresh.board) || !reflect.DeepEqual(s.Painters, fresh.Painters) {
			t.Fatalf("the state before tick %d was changed", tick)
		}
		fresh = fresh.Step(actions).(*State)
	}
}

func BenchmarkRules(b *testing.B) {
	var matches []played
	for seed := range uint32(10) {
		matches = append(matches, play(seed))
	}
	var count, owned, claims int
	for ; b.Loop(); count++ {
		p := matches[count%len(matches)]
		s := p.states[0]
		for _, actions := range p.actions {
			s = s.Step(actions).(*State)
			for seat := range s.Painters {
				if slices.ContainsFunc(s.Painters[seat].Events, func(e Event) bool { return e.Kind == Claimed }) {
					claims++
				}
			}
		}
		owned += s.Painters[Red].Score + s.Painters[Blue].Score
	}
	b.ReportMetric(float64(count*Ticks)/b.Elapsed().Seconds(), "ticks/s")
	b.ReportMetric(float64(claims)/float64(count), "claims/match")
	b.ReportMetric(float64(owned)/float64(count), "tiles/match")
}
