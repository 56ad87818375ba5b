package hunt

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"tailpanic/engine/grid"
	"tailpanic/engine/tickgame"
)

const defaultSeed = 5743127

// The target of most tests, and its sides.
var (
	middle                   = Spot{10, 10}
	north, east, south, west = Spot{10, 9}, Spot{11, 10}, Spot{10, 11}, Spot{9, 10}
	far                      = Spot{25, 25}
)

// field gives open ground, with a hunter on each spot and the other seats empty.
func field(variant string, hunters ...Spot) *State {
	s := Start(tickgame.Setup{Seed: 1, Variant: variant})
	s.Forest, s.Items = &Forest{}, nil
	for slot := range s.Hunters {
		if s.Hunters[slot].Connected = slot < len(hunters); slot < len(hunters) {
			s.Hunters[slot].At = hunters[slot]
		}
	}
	return s
}

// with puts a target on the middle. An animal waits there for as long as a test lasts.
func (s *State) with(kind Kind) *State {
	if kind.IsAnimal() {
		s.Animals = append(s.Animals, Animal{At: middle, Kind: kind, wait: 127})
	} else {
		s.Items = append(s.Items, Item{At: middle, Kind: kind})
	}
	return s
}

// play holds some seats' actions for some ticks, in which nothing spawns.
func (s *State) play(ticks int, actions ...tickgame.Action) *State {
	actions = slices.Concat(actions, make([]tickgame.Action, Seats))[:Seats]
	for range ticks {
		s.spawnTimer = slowSpawn
		s = s.Step(actions).(*State)
	}
	return s
}

// firstLuck has the animal decide, under one seed after another, until the outcome is the one wanted.
func (s *State) firstLuck(t *testing.T, isWanted func(*State) bool) *State {
	t.Helper()
	s.Animals[0].wait = 0
	for seed := range uint64(200) {
		s.dice = newDice(seed)
		if next := s.play(1); isWanted(next) {
			return next
		}
	}
	t.Fatal("no seed gives the outcome")
	return nil
}

func (s *State) had(eventType EventType) bool {
	return slices.ContainsFunc(s.Events, func(e Event) bool { return e.Type == eventType })
}

func expect[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// scramble crowds the seats round one target after another, with some steps at random. That brings
// about every type of event.
func scramble(s *State, random *rand.Rand) []tickgame.Action {
	goal := centre
	if i := s.Tick / 150; len(s.Animals) > 0 {
		goal = s.Animals[i%min(len(s.Animals), 5)].At
	} else if len(s.Items) > 0 {
		goal = s.Items[(len(s.Items)-1)*(i%2)].At
	}
	actions := make([]tickgame.Action, Seats)
	for slot, h := range s.Hunters {
		aim := goal.Side(grid.Dirs[slot%4])
		if s.Variant == PredatorPrey && h.Role == Hunts {
			aim = s.Hunters[s.Round%2].At.Side(grid.Dirs[slot/2%2*2])
		}
		d := grid.Dirs[random.IntN(4)]
		if random.IntN(6) == 0 || h.At.Side(d).Cell().Distance(aim.Cell()) < h.At.Cell().Distance(aim.Cell()) {
			if h.At != aim {
				actions[slot] = Game.Compass[d]
			}
		}
	}
	return actions
}

// playMatch gives every state of a whole match, and the actions between them.
func playMatch(setup tickgame.Setup) (states []*State, actions [][]tickgame.Action) {
	random := rand.New(rand.NewPCG(uint64(setup.Seed), 1))
	s := Start(setup)
	for states = append(states, s); s.Reason() == ""; states = append(states, s) {
		actions = append(actions, scramble(s, random))
		s = s.Step(actions[len(actions)-1]).(*State)
	}
	return states, actions
}

func forEachVariant(t *testing.T, test func(t *testing.T, variant string)) {
	for _, variant := range Game.Variants {
		t.Run(variant, func(t *testing.T) { test(t, variant) })
	}
}
