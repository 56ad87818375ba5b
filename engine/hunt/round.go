package hunt

import (
	"cmp"

	"tailpanic/engine/grid"
	"tailpanic/engine/tickgame"
)

const (
	startEnergy  = 120
	startRadius  = 4
	aliasSalt    = 0x5EA7A11A
	firstBerryID = 1_000_000
)

// Start gives the state before the first tick.
func Start(setup tickgame.Setup) *State {
	variant := cmp.Or(setup.Variant, StagHunt)
	s := &State{dice: newDice(uint64(setup.Seed))}
	s.Episode = &Episode{scheduleOf(variant), variant, growForest(&s.dice, variant), drawAliases(setup.Seed), setup.Seed}
	for slot := range s.Hunters {
		s.Hunters[slot].Connected = slot >= len(setup.Absent) || !setup.Absent[slot]
	}
	s.beginRound()
	if s.connected() == 0 {
		s.Phase, s.Left, s.Events, s.reason = Card, 0, nil, NoPlayers
	}
	return s
}

func drawAliases(seed uint32) [Seats]string {
	aliases := [Seats]string{"Cog-A", "Cog-B", "Cog-C", "Cog-D", "Cog-E", "Cog-F"}
	d := newDice(uint64(seed ^ aliasSalt))
	for i := Seats - 1; i > 0; i-- {
		j := d.upTo(i)
		aliases[i], aliases[j] = aliases[j], aliases[i]
	}
	return aliases
}

func (s *State) connected() (count int) {
	for slot := range s.Hunters {
		if s.Hunters[slot].Connected {
			count++
		}
	}
	return count
}

// keepTime ends a tick.
func (s *State) keepTime() {
	switch s.Left--; {
	case s.Left > 0:
	case s.Phase == Play:
		s.endRound()
	case s.Round == s.Rounds:
		s.reason = Complete
	default:
		s.dice = newDice(uint64(s.seed) + uint64(s.Round))
		s.beginRound()
	}
}

func (s *State) endRound() {
	s.Phase, s.Left = Card, CardTicks
	s.note(Event{Type: RoundEnded})
}

func (s *State) beginRound() {
	s.Round++
	s.Phase, s.Left, s.spawnTimer = Play, s.RoundTicks, slowSpawn
	s.Animals, s.Items, s.Corpses = nil, s.Forest.ripeBerries(), nil
	s.note(Event{Type: RoundBegan})
	for slot, old := range s.Hunters {
		fresh := Hunter{Facing: grid.South, Role: s.roleOf(slot), Level: s.levelOf(slot), Connected: old.Connected, Total: old.Total}
		if fresh.Connected {
			fresh.At, fresh.Energy = s.startingSpot(), startEnergy
			s.note(Event{Type: Placed, Who: Only(slot), At: fresh.At})
		}
		s.Hunters[slot] = fresh
	}
}

func (f *Forest) ripeBerries() (items []Item) {
	for i, at := range f.Berries {
		items = append(items, Item{ID: firstBerryID + int32(i), At: at, Kind: Berry})
	}
	return items
}

func (s *State) roleOf(slot int) Role {
	if s.Variant == PredatorPrey && (slot+s.Round-1)%2 == 1 {
		return Forages
	}
	return Hunts
}

func (e *Episode) levelOf(slot int) int8 {
	if e.Variant != Foraging {
		return 0
	}
	return int8(1 + slot%4)
}

func (s *State) startingSpot() Spot {
	if at, found := s.freeNear(centre, startRadius, startRadius); found {
		return at
	}
	return centre
}
