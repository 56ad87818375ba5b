package hunt

import (
	"slices"

	"tailpanic/engine/grid"
)

// Chances are in percent.
const (
	alertRange         = 3
	alertTicks         = 6
	wanderChance       = 30
	strideChance       = 30
	goreChance         = 30
	diagonalGoreChance = 5
)

// The energy that a hunter loses.
const (
	GoreCost    = 10
	TrampleCost = 30
	TagCost     = 30
)

func (s *State) moveAnimals() {
	s.Animals = slices.Clone(s.Animals)
	for i := range s.Animals {
		a := &s.Animals[i]
		countDown(&a.alertFor)
		switch {
		case countDown(&a.busy):
			if a.busy == 0 && a.Kind == Elephant {
				s.stepIfFree(a, a.At.Side(a.heading).Side(a.heading))
			}
		case countDown(&a.wait):
		case a.Kind == Elephant:
			s.lumber(a)
		default:
			s.decide(a)
		}
		a.Alert = a.alertFor > 0
	}
}

func (s *State) stepIfFree(a *Animal, to Spot) bool {
	free := s.isFree(to)
	if free {
		a.At = to
	}
	return free
}

func (s *State) decide(a *Animal) {
	a.wait = kinds[a.Kind].wait
	slot, distance := s.nearestHunter(a.At)
	if distance > alertRange {
		if s.dice.roll(wanderChance) {
			s.stepIfFree(a, a.At.plus(s.dice.spot(-1, 1)))
		}
		return
	}
	a.alertFor = alertTicks
	if a.Kind == Moose && distance == 1 && s.gore(a, slot) {
		return
	}
	if s.dice.roll(kinds[a.Kind].flees[distance]) {
		s.flee(a, s.Hunters[slot].At)
	}
}

func (s *State) nearestHunter(to Spot) (nearest, distance int) {
	distance = int(Size)
	for slot := range s.Hunters {
		if h := &s.Hunters[slot]; h.OnBoard() && h.At.Distance(to) < distance {
			nearest, distance = slot, h.At.Distance(to)
		}
	}
	return nearest, distance
}

func (s *State) flee(a *Animal, hunter Spot) {
	away := hunter.towards(a.At)
	u, v := away.X, away.Z
	var ways []Spot
	switch {
	case v == 0:
		ways = []Spot{{u, 0}, {u, 1}, {u, -1}, {0, 1}, {0, -1}}
	case u == 0:
		ways = []Spot{{0, v}, {1, v}, {-1, v}, {1, 0}, {-1, 0}}
	default:
		ways = []Spot{{u, v}, {u, 0}, {0, v}, {-u, v}, {u, -v}, {0, -v}, {-u, 0}}
	}
	for _, way := range ways {
		if s.stepIfFree(a, a.At.plus(way)) {
			return
		}
	}
}

// gore rolls for a moose's blow at a neighbour, and reports whether it fell.
func (s *State) gore(moose *Animal, slot int) bool {
	h := &s.Hunters[slot]
	away, chance := moose.At.towards(h.At), goreChance
	if away.X != 0 && away.Z != 0 {
		chance = diagonalGoreChance
	}
	if !s.dice.roll(chance) {
		return false
	}
	if behind := h.At.plus(away); s.isFree(behind) {
		h.At, h.Shoved, moose.busy = behind, ShoveTicks, ShoveTicks
	}
	s.strike(Gored, moose, slot, GoreCost)
	return true
}

func (s *State) strike(blow EventType, a *Animal, slot, cost int) {
	h := &s.Hunters[slot]
	h.addEnergy(-cost)
	h.Hurt = GlowTicks
	s.note(Event{Type: blow, ID: a.ID, Kind: a.Kind, Who: Only(slot), At: h.At, From: a.At})
}

// lumber is an elephant's decision, in which hunters play no part.
func (s *State) lumber(a *Animal) {
	a.wait = kinds[Elephant].wait
	if !countDown(&a.stride) {
		ways := make([]grid.Dir, 0, len(grid.Dirs))
		for _, d := range grid.Dirs {
			if !s.Forest.blocks(a.At.Side(d)) {
				ways = append(ways, d)
			}
		}
		if len(ways) > 0 {
			a.heading = ways[s.dice.upTo(len(ways)-1)]
		}
		a.wait += s.dice.between(0, 12)
	}
	ahead := a.At.Side(a.heading)
	switch slot, inTheWay := s.hunterAt(ahead); {
	case inTheWay:
		a.busy = TrampleTicks
		s.strike(Trampled, a, slot, TrampleCost)
	case !s.stepIfFree(a, ahead):
		a.stride = 0
	case a.stride == 0 && s.dice.roll(strideChance):
		a.stride = s.dice.between(1, 3)
	}
}
