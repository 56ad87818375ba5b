package hunt

import "tailpanic/engine/grid"

// stampTicks is how long a side of ore stays held, counting the last tick that a hunter stood there.
const stampTicks = 3

// Hold is how the hunters stand round a target.
type Hold struct {
	ID    int32 // for a Forager, its slot
	At    Spot
	Kind  Kind
	Level int8
	Sides [4]Slots // by grid.Dir: the one that holds each, or nobody
	Helps [4]bool  // by grid.Dir: the hints, which are the sides on which one more would help
	Needs int8     // the number that the hints show
}

// Holders gives all who hold a side.
func (h *Hold) Holders() Slots { return h.Sides[0] | h.Sides[1] | h.Sides[2] | h.Sides[3] }

// stamp fills Sides from where hunters stood, going back some ticks. The latest stamp of a side wins.
func (s *State) stamp(hold *Hold, ticks int) {
	for age := ticks - 1; age >= 0; age-- {
		for slot := range s.Hunters {
			h := &s.Hunters[slot]
			at := h.At
			if age > 0 {
				at = h.trail[age-1]
			}
			x, z := at.X-hold.At.X, at.Z-hold.At.Z
			if max(x, -x)+max(z, -z) == 1 && h.Role == Hunts && h.OnBoard() {
				side, _ := grid.DirOfVector(Spot{x, z}.Cell())
				hold.Sides[side] = Only(slot)
			}
		}
	}
}

func (s *State) holdOnAnimal(a *Animal) Hold {
	hold := Hold{ID: a.ID, At: a.At, Kind: a.Kind}
	s.stamp(&hold, 1)
	return hold
}

// holdOnItem is empty for a berry, which is taken by standing on it.
func (s *State) holdOnItem(item *Item) Hold {
	hold := Hold{ID: item.ID, At: item.At, Kind: item.Kind, Level: item.Level}
	switch item.Kind {
	case Gold:
		s.stamp(&hold, min(max(s.Tick-int(item.since), 1), stampTicks))
	case Iron, Food:
		// Iron falls to its first stamp, so it never has an old one.
		s.stamp(&hold, 1)
	}
	return hold
}

// holdOnSeat is empty unless the seat is a forager on the board.
func (s *State) holdOnSeat(slot int) Hold {
	h := &s.Hunters[slot]
	hold := Hold{ID: int32(slot), At: h.At, Kind: Forager}
	if h.Role == Forages && h.OnBoard() {
		s.stamp(&hold, 1)
	}
	return hold
}

// isEnough reports whether the sides held take the target.
func (s *State) isEnough(hold *Hold) bool {
	holders := hold.Holders()
	switch {
	case holders == 0:
		return false
	case hold.Kind == Food:
		levels := 0
		for slot := range holders.All {
			levels += int(s.Hunters[slot].Level)
		}
		return levels >= int(hold.Level)
	case hold.Kind.needsPair():
		for _, side := range grid.Dirs {
			if hold.Sides[side] != 0 && hold.hasPartner(side) {
				return true
			}
		}
		return false
	}
	return holders.Count() >= hold.Kind.Hunters()
}

// needsPair reports whether it matters which two sides are held.
func (k Kind) needsPair() bool { return k == Boar || k == Stag || k == Forager }

// hasPartner reports whether a side is held that makes a pair with this one.
func (h *Hold) hasPartner(side grid.Dir) bool {
	if h.Kind == Boar {
		return h.Sides[side.Turned(1)]|h.Sides[side.Turned(3)] != 0
	}
	return h.Sides[side.Turned(2)] != 0
}

// hint fills Helps and Needs from the sides that the eyes see, and reports whether any of those is held.
func (s *State) hint(hold *Hold, eyes Slots) bool {
	var isOpen [4]bool
	for _, side := range grid.Dirs {
		if at := hold.At.Side(side); s.SightOfTile(eyes, at) == Seen {
			isOpen[side] = hold.Sides[side] == 0 && !s.Forest.blocks(at)
		} else {
			hold.Sides[side] = 0
		}
	}
	for _, side := range grid.Dirs {
		hold.Helps[side] = isOpen[side] && (!hold.Kind.needsPair() || hold.hasPartner(side))
	}
	hold.Needs = int8(max(hold.Kind.Hunters()-hold.Holders().Count(), 1))
	return hold.Holders() != 0
}

// Holds gives the targets that are held by too few, with their hints. It counts only the targets and
// the sides that the eyes see, so that a hint gives nobody away.
func (s *State) Holds(eyes Slots) (holds []Hold) {
	add := func(hold Hold) {
		if hold.Holders() != 0 && s.SightOfTile(eyes, hold.At) == Seen && s.hint(&hold, eyes) && !s.isEnough(&hold) {
			holds = append(holds, hold)
		}
	}
	for i := range s.Animals {
		add(s.holdOnAnimal(&s.Animals[i]))
	}
	for i := range s.Items {
		add(s.holdOnItem(&s.Items[i]))
	}
	for slot := range s.Hunters {
		if s.SightOfHunter(eyes, slot) == Seen {
			add(s.holdOnSeat(slot))
		}
	}
	return holds
}
