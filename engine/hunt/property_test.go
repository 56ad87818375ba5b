package hunt

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"tailpanic/engine/tickgame"
)

func TestEveryStateIsSound(t *testing.T) {
	forEachVariant(t, func(t *testing.T, variant string) {
		for seed := range uint32(6) {
			states, _ := playMatch(tickgame.Setup{Seed: seed, Variant: variant, Absent: []bool{false, seed == 5, false, false, false, false}})
			gains := make([]int, Seats)
			for _, s := range states {
				if fault := faultOf(s); fault != "" {
					t.Fatalf("seed %d, tick %d: %s", seed, s.Tick, fault)
				}
				for _, e := range s.Events {
					for slot, gain := range e.Gains {
						gains[slot] += int(gain)
					}
				}
			}
			expect(t, "scores, against the events' gains", states[len(states)-1].Scores(), gains)
			expect(t, "somebody scored", slices.Max(gains) > 0, true)
		}
	})
}

func faultOf(s *State) string {
	var bodies []Spot
	for _, h := range s.Hunters {
		if h.Energy < 0 || h.Energy > MaxEnergy {
			return fmt.Sprint("energy is ", h.Energy)
		}
		if h.OnBoard() {
			bodies = append(bodies, h.At)
		}
	}
	var counts [len(kinds)]int
	for _, a := range s.Animals {
		bodies = append(bodies, a.At)
		counts[a.Kind]++
	}
	for _, item := range s.Items {
		if item.Kind < Berry {
			bodies = append(bodies, item.At)
			counts[item.Kind]++
		}
	}
	for kind, count := range counts {
		if count > kinds[kind].population {
			return fmt.Sprint(count, " of ", Kind(kind))
		}
	}
	for i, at := range bodies {
		if s.Forest.blocks(at) || slices.Contains(bodies[:i], at) {
			return fmt.Sprint("no room for the body at ", at)
		}
	}
	return ""
}

func (s *State) deepCopy() *State {
	c := *s
	c.Animals, c.Items, c.Corpses, c.Events = slices.Clone(s.Animals), slices.Clone(s.Items), slices.Clone(s.Corpses), slices.Clone(s.Events)
	return &c
}

func TestStepLeavesEveryOtherStateAlone(t *testing.T) {
	forEachVariant(t, func(t *testing.T, variant string) {
		setup := tickgame.Setup{Seed: 7, Variant: variant}
		states, actions := playMatch(setup)
		random := rand.New(rand.NewPCG(1, 2))
		for _, s := range states[:len(actions)] {
			s.Step(scramble(s, random))
			s.Expire()
		}
		twin := Start(setup)
		for tick, s := range states {
			twin.Episode = s.Episode
			if !reflect.DeepEqual(s, twin) {
				t.Fatalf("state %d has changed", tick)
			}
			if tick < len(actions) {
				twin = twin.deepCopy().Step(actions[tick]).(*State)
			}
		}
	})
}

// blinded keeps only what a seat sees, which it works out apart from the rules' own functions.
func blinded(s *State, seat int) *State {
	me := s.Hunters[seat].At
	isOut := func(at Spot) bool { return Spot{min(max(me.X, 5), 26), min(max(me.Z, 5), 26)}.Distance(at) > 5 }
	c := s.deepCopy()
	c.dice, c.Corpses, c.Events = dice{}, nil, nil
	c.Animals = slices.DeleteFunc(c.Animals, func(a Animal) bool { return isOut(a.At) })
	c.Items = slices.DeleteFunc(c.Items, func(item Item) bool { return isOut(item.At) })
	for slot := range c.Hunters {
		h := &c.Hunters[slot]
		if slot == seat {
			continue
		}
		h.Energy, h.Score, h.Total, h.Cooldown = 0, 0, 0, 0
		if isOut(h.At) || h.Role == Forages && s.Forest.Terrain(h.At.Cell()) == Grass && h.At.Distance(me) > 2 {
			// A stamp that it left in sight may still show.
			*h = Hunter{At: Spot{-9, -9}, Connected: true, Role: h.Role, trail: h.trail}
		}
	}
	return c
}

func TestASeatIsGivenNothingThatItCannotSee(t *testing.T) {
	forEachVariant(t, func(t *testing.T, variant string) {
		states, _ := playMatch(tickgame.Setup{Seed: 11, Variant: variant})
		for _, s := range states {
			seat := s.Tick % Seats
			if got, want := s.Given(seat), blinded(s, seat).Given(seat); !reflect.DeepEqual(got, want) {
				t.Fatalf("on tick %d, seat %d is given %+v, and sees only %+v", s.Tick, seat, got, want)
			}
		}
	})
}

func TestAWholeMatchIsCompleteAndAsksOnlyInPlay(t *testing.T) {
	forEachVariant(t, func(t *testing.T, variant string) {
		length, asks, briefings := 3000, 2880, []int{0, 1000, 2000}
		if variant == PredatorPrey {
			length, briefings = 3040, []int{0, 760, 1520, 2280}
		}
		states, _ := playMatch(tickgame.Setup{Seed: 1, Variant: variant})
		expect(t, "ticks", []int{len(states) - 1, Game.Length(variant)}, []int{length, length})
		expect(t, "reason", states[length].Reason(), Complete)
		var briefed []int
		for tick, s := range states {
			if info, _ := s.Briefing(2); info != nil {
				briefed = append(briefed, tick)
			}
			if s.Given(2) != nil {
				asks--
			} else if tick < length && states[tick+1].Round == s.Round && states[tick+1].Hunters != s.Hunters {
				t.Fatalf("tick %d of a card is not frozen", tick+1)
			}
		}
		expect(t, "briefings", briefed, briefings)
		expect(t, "asks missing", asks, 0)
	})
}

func TestADeadlineScoresTheRoundAsItStands(t *testing.T) {
	states, _ := playMatch(tickgame.Setup{Seed: 1})
	last := states[1500].Expire().(*State)
	expect(t, "reason", last.Reason(), Deadline)
	expect(t, "scores", last.Scores(), states[1500].Scores())
	expect(t, "tick", last.Tick, 1500)
	expect(t, "the round is over", last.had(RoundEnded) && last.Given(0) == nil, true)
}

func TestAbsentSeatsAreNotConnected(t *testing.T) {
	s := Start(tickgame.Setup{Absent: []bool{true, false, true, true, true, true}})
	info, _ := s.Briefing(0)
	expect(t, "one is there", s.Reason() == "" && s.Given(0) == nil && info == nil && len(s.Given(1).(*view).Players) == 1, true)
	s = Start(tickgame.Setup{Absent: slices.Repeat([]bool{true}, Seats)})
	expect(t, "reason with none", s.Reason(), NoPlayers)
	expect(t, "scores", s.Scores(), make([]int, Seats))
}

// BenchmarkStep replays the actions of a busy match, and keeps its states as a match does.
func BenchmarkStep(b *testing.B) {
	for _, variant := range Game.Variants {
		b.Run(variant, func(b *testing.B) {
			setup := tickgame.Setup{Seed: defaultSeed, Variant: variant}
			_, actions := playMatch(setup)
			states := make([]tickgame.State, len(actions)+1)
			for b.Loop() {
				states[0] = Game.Start(setup)
				for tick := range actions {
					states[tick+1] = states[tick].Step(actions[tick])
				}
			}
			b.ReportMetric(float64(b.N*len(actions))/b.Elapsed().Seconds(), "ticks/s")
		})
	}
}
