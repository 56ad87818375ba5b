package hunt

import (
	"slices"
	"testing"

	"tailpanic/engine/grid"
	"tailpanic/engine/tickgame"
)

func TestASeedGivesUpstreamsNumbersAndAliases(t *testing.T) {
	d := newDice(defaultSeed)
	expect(t, "draws", []int{d.upTo(999), d.upTo(999), d.upTo(999), d.upTo(999), d.upTo(999)}, []int{672, 541, 758, 847, 882})
	expect(t, "aliases", Start(tickgame.Setup{Seed: 1840058377}).Aliases, [Seats]string{"Cog-F", "Cog-D", "Cog-E", "Cog-A", "Cog-C", "Cog-B"})
}

func TestASeedGivesItsMapAndPlaces(t *testing.T) {
	s := Start(tickgame.Setup{Seed: defaultSeed})
	counts := map[Terrain]int{}
	for c := range Size.Cells {
		if !Size.OnBorder(c) {
			counts[s.Forest.Terrain(c)]++
		}
	}
	expect(t, "trees and rocks", []int{counts[Tree], counts[Rock]}, []int{49, 48})
	for slot, want := range []Spot{{13, 16}, {18, 20}, {15, 20}, {14, 20}, {12, 16}, {12, 13}} {
		expect(t, "place", s.Hunters[slot].At, want)
	}
}

// spawnsUpTo plays idly, and gives what spawned by tick.
func spawnsUpTo(setup tickgame.Setup, lastTick int) map[int]Event {
	spawns := map[int]Event{}
	for s := Start(setup); s.Tick < lastTick; {
		s = s.Step(make([]tickgame.Action, Seats)).(*State)
		for _, e := range s.Events {
			if e.Type == Spawned {
				spawns[s.Tick] = e
			}
		}
	}
	return spawns
}

func TestTheScarcestKindSpawnsFirst(t *testing.T) {
	spawns, kindsByTick := spawnsUpTo(tickgame.Setup{Seed: defaultSeed}, 72), map[int]Kind{}
	for tick, e := range spawns {
		kindsByTick[tick] = e.Kind
	}
	expect(t, "spawns", kindsByTick, map[int]Kind{60: Rabbit, 63: Boar, 66: Stag, 69: Moose, 72: Elephant})
	expect(t, "the rabbit", spawns[60].At, Spot{22, 16})
}

func TestOnlyWhatTheSeatsCanTakeSpawns(t *testing.T) {
	largest := Rabbit
	for _, e := range spawnsUpTo(tickgame.Setup{Seed: 1, Absent: []bool{true, false, true, false, true, true}}, 900) {
		largest = max(largest, e.Kind)
	}
	expect(t, "the largest kind", largest, Stag)
}

func TestIronIsRefilledBeforeGoldAndTheLastFewComeSlowly(t *testing.T) {
	var gold []int
	for tick, e := range spawnsUpTo(tickgame.Setup{Seed: 2, Variant: Mining, Absent: []bool{false, true, true, true, true, true}}, 400) {
		if e.Kind == Gold {
			gold = append(gold, tick)
		}
	}
	slices.Sort(gold)
	expect(t, "the ticks of gold", gold, []int{114, 117, 120, 123, 126, 186, 246, 306})
}

func TestAStepTakesSixTicks(t *testing.T) {
	s := field(StagHunt, Spot{5, 5})
	var steps []int
	for range 13 {
		before := s.Hunters[0].At
		if s = s.play(1, Right); s.Hunters[0].At != before {
			steps = append(steps, s.Tick)
		}
	}
	expect(t, "steps", steps, []int{1, 7, 13})
	expect(t, "place", s.Hunters[0].At, Spot{8, 5})
	expect(t, "energy", s.Hunters[0].Energy, 114)
}

func TestAStepNeedsTwoEnergy(t *testing.T) {
	s := field(StagHunt, north)
	s.Hunters[0].Energy = 1
	expect(t, "before a recharge", s.play(17, Up).Hunters[0].At, north)
	expect(t, "after it", s.play(18, Up).Hunters[0].At, Spot{10, 8})
}

func TestEnergyRechargesOnlyTo100(t *testing.T) {
	s := field(StagHunt, north, south)
	s.Hunters[0].Energy = 99
	s = s.play(36)
	expect(t, "energy", []int16{s.Hunters[0].Energy, s.Hunters[1].Energy}, []int16{100, 120})
}

func TestTheLowerSlotWinsATile(t *testing.T) {
	s := field(StagHunt, west, east).play(1, Right, Left)
	loser := s.Hunters[1]
	expect(t, "places", []Spot{s.Hunters[0].At, loser.At}, []Spot{middle, east})
	expect(t, "the loser's facing", loser.Facing, grid.West)
	expect(t, "its energy and cooldown", []int{int(loser.Energy), int(loser.Cooldown)}, []int{120, 0})
}

func TestEachKindFallsToItsOwnSides(t *testing.T) {
	for _, test := range []struct {
		name    string
		kind    Kind
		hunters []Spot
		each    int
	}{
		{"a rabbit falls to one", Rabbit, []Spot{west}, 1},
		{"a corner is no side", Rabbit, []Spot{{9, 9}}, 0},
		{"a stag falls to opposite sides", Stag, []Spot{north, south}, 5},
		{"a boar does not", Boar, []Spot{north, south}, 0},
		{"a boar falls to perpendicular sides", Boar, []Spot{north, east}, 3},
		{"a stag does not", Stag, []Spot{north, east}, 0},
		{"a stag pays a third", Stag, []Spot{north, south, east}, 5},
		{"a boar pays a third", Boar, []Spot{north, south, east}, 3},
		{"a moose withstands two", Moose, []Spot{north, south}, 0},
		{"a moose falls to three", Moose, []Spot{north, west, east}, 10},
		{"an elephant withstands three", Elephant, []Spot{north, south, east}, 0},
		{"an elephant falls to four", Elephant, []Spot{north, south, east, west}, 18},
	} {
		t.Run(test.name, func(t *testing.T) {
			s := field(StagHunt, test.hunters...).with(test.kind).play(1)
			expect(t, "scores", s.Scores()[:len(test.hunters)], slices.Repeat([]int{test.each}, len(test.hunters)))
			expect(t, "it is gone", len(s.Animals) == 0, test.each > 0)
		})
	}
}

func TestAnElephantFillsEnergyToTheCap(t *testing.T) {
	s := field(StagHunt, north, south, east, west).with(Elephant)
	for slot := range 4 {
		s.Hunters[slot].Energy = 50
	}
	for _, h := range s.play(1).Hunters[:4] {
		expect(t, "energy", h.Energy, MaxEnergy)
	}
}

func TestACaptureLeavesAGlowAndACorpse(t *testing.T) {
	s := field(StagHunt, north).with(Rabbit)
	expect(t, "glows on ticks 20 and 21", []int8{s.play(20).Hunters[0].Glow, s.play(21).Hunters[0].Glow}, []int8{1, 0})
	expect(t, "corpses on ticks 48 and 49", []int{len(s.play(48).Corpses), len(s.play(49).Corpses)}, []int{1, 0})
	expect(t, "a hunter on the corpse", s.play(1).play(1, Down).Hunters[0].At, middle)
}

func TestARabbitFleesRoundARock(t *testing.T) {
	s := field(StagHunt, Spot{8, 10}).with(Rabbit)
	s.Forest.set(east, Rock)
	s = s.firstLuck(t, func(s *State) bool { return s.Animals[0].At != middle })
	expect(t, "place", s.Animals[0].At, Spot{11, 11})
}

func TestAGoreShovesUnlessSomethingIsBehind(t *testing.T) {
	for behind, want := range map[Terrain]Spot{Open: {12, 10}, Rock: east} {
		s := field(StagHunt, east).with(Moose)
		s.Forest.set(Spot{12, 10}, behind)
		s = s.firstLuck(t, func(s *State) bool { return s.had(Gored) })
		expect(t, "place", s.Hunters[0].At, want)
		expect(t, "energy", s.Hunters[0].Energy, 110)
	}
}

func TestAnElephantTramplesAndSlidesThrough(t *testing.T) {
	for behind, want := range map[Terrain]Spot{Open: {12, 10}, Tree: middle} {
		s := field(StagHunt, east).with(Elephant)
		s.Forest.set(Spot{12, 10}, behind)
		s.Hunters[0].Energy = 20
		s = s.firstLuck(t, func(s *State) bool { return s.had(Trampled) })
		expect(t, "energy", s.Hunters[0].Energy, 0)
		expect(t, "three and four ticks later", []Spot{s.play(3).Animals[0].At, s.play(4).Animals[0].At}, []Spot{middle, want})
	}
}

func TestAStampOnGoldLastsThreeTicks(t *testing.T) {
	for arrival, each := range map[int]int{102: 8, 103: 0} {
		s := field(Mining, north, Spot{12, 10}).with(Gold).play(100).play(1, Up)
		s = s.play(arrival-102).play(1, 0, Left)
		expect(t, "scores", s.Scores()[:2], []int{each, each})
	}
}

func TestFoodFallsToLevelsAndIsShared(t *testing.T) {
	for first, want := range map[Spot][]int{north: {4, 3, 0, 0, 0, 3}, far: {0, 0, 0, 0, 0, 0}} {
		s := field(Foraging, first, east, Spot{1, 1}, Spot{2, 1}, Spot{3, 1}, south).with(Food)
		s.Items[0].Level, s.Hunters[5].Energy = 5, 50
		s = s.play(1)
		expect(t, "scores", s.Scores(), want)
		expect(t, "fed", s.Hunters[5].Energy == 150, want[5] > 0)
	}
}

func TestATaggedForagerIsAwayFor24Ticks(t *testing.T) {
	s := field(PredatorPrey, north, middle, Spot{10, 12}).play(49).play(1, 0, 0, Up)
	expect(t, "scores", s.Scores()[:3], []int{6, 0, 6})
	expect(t, "energy", []int16{s.Hunters[0].Energy, s.Hunters[1].Energy}, []int16{120, 90})
	expect(t, "on tick 73", s.play(23).SightOfHunter(0, 1), OffBoard)
	back := s.play(24, 0, Down)
	expect(t, "on tick 74", back.SightOfHunter(0, 1), Seen)
	at := back.Hunters[1].At
	expect(t, "near an edge, and yet to step", min(at.X, at.Z, 31-at.X, 31-at.Z) <= 4 && back.Hunters[1].Cooldown == 0, true)
}

func TestABerryRipensIn90Ticks(t *testing.T) {
	s := field(PredatorPrey, far, north).with(Berry).play(9).play(1, 0, Down)
	var ticks []int
	for ; s.Tick < 150; s = s.play(1) {
		if s.had(Foraged) {
			ticks = append(ticks, s.Tick)
		}
	}
	expect(t, "ticks", ticks, []int{10, 100})
	expect(t, "score", s.Scores()[1], 2)
}

func TestSightIsAWindowAndGrassHidesForagers(t *testing.T) {
	s := field(PredatorPrey, Spot{2, 16}, Spot{4, 16}, Spot{5, 17}, Spot{5, 16}, Spot{11, 16})
	for c := range Size.Cells {
		s.Forest.set(SpotOf(c), Grass)
		expect(t, c.String(), s.SightOfTile(Only(0), SpotOf(c)) == Seen, c.X <= 10 && c.Z >= 11 && c.Z <= 21)
	}
	for slot, want := range []Sight{Seen, Seen, Seen, InGrass, OutOfWindow, OffBoard} {
		expect(t, "a seat", s.SightOfHunter(Only(0), slot), want)
	}
	expect(t, "with pooled eyes", s.SightOfHunter(Only(0)|Only(2), 3), Seen)
	forage := Event{Type: Foraged, Who: Only(3), At: Spot{5, 16}}
	expect(t, "a forage in grass", []Sight{s.SightOfEvent(Only(0), forage), s.SightOfEvent(Only(3), forage)}, []Sight{InGrass, Seen})
}

func TestHintsShowTheSidesThatWouldHelp(t *testing.T) {
	for _, test := range []struct {
		kind    Kind
		hunters []Spot
		want    []hint
	}{
		{Stag, []Spot{{9, 9}}, nil},
		{Stag, []Spot{north}, []hint{{south, 1}}},
		{Stag, []Spot{east}, nil},
		{Boar, []Spot{north, south}, []hint{{east, 1}}},
		{Moose, []Spot{north}, []hint{{east, 2}, {south, 2}}},
		{Elephant, []Spot{north}, []hint{{east, 3}, {south, 3}}},
		{Gold, []Spot{north}, []hint{{east, 1}, {south, 1}}},
	} {
		s := field(StagHunt, test.hunters...).with(test.kind)
		s.Forest.set(west, Tree)
		expect(t, test.kind.String(), s.Given(0).(*view).Hints, test.want)
	}
}

func TestRolesAlternateAndRoundsStartAfresh(t *testing.T) {
	states, _ := playMatch(tickgame.Setup{Seed: 3, Variant: PredatorPrey})
	for round := range 4 {
		s := states[round*760]
		expect(t, "round", s.Round, round+1)
		expect(t, "ripe berries", slices.Equal(s.Items, states[0].Items) && len(s.Items) == berryBushes, true)
		for slot, h := range s.Hunters {
			expect(t, "role", h.Role, Role((slot+round)%2))
			expect(t, "afresh", h.OnBoard() && h.Score == 0 && h.Energy == 120 && h.At.Distance(centre) <= 4, true)
		}
	}
}
