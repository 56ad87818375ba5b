package chase

import "tailpanic/engine/grid"

const (
	firstStarFrame = 29
	starInterval   = 60
	starsInAMatch  = (LastFrame-firstStarFrame)/starInterval + 1
)

// Star is the star on the field. The zero value is no star.
type Star struct {
	Cell    grid.Cell
	Present bool
}

// StarAt gives a star on a cell.
func StarAt(c grid.Cell) Star { return Star{c, true} }

func (s Star) String() string {
	if !s.Present {
		return "none"
	}
	return s.Cell.String()
}

// Pickup is a star that was picked up, and by whom. The zero value is no pickup.
type Pickup struct {
	Star Star
	By   Role
}

// GivenStars holds a star, or none, for each StarSlot.
type GivenStars [starsInAMatch]Star

// StarPlan decides where stars appear.
type StarPlan struct {
	Seed uint32
	// A given star is used if its cell is free when it is due.
	Given GivenStars
	// GivenOnly makes no star appear but the given ones, as when a record is rebuilt.
	GivenOnly bool
}

// StarSlot reports whether stars appear on a frame, and numbers such frames from 0.
func StarSlot(frame int) (slot int, ok bool) {
	return frame / starInterval, frame%starInterval == firstStarFrame && frame <= LastFrame
}

// StarIsDue reports whether this frame should have a new star and has none yet.
func (s State) StarIsDue() bool {
	_, ok := StarSlot(s.Frame)
	return ok && !s.Star.Present && !s.Captured
}

func (p *StarPlan) place(s *State) Star {
	m := s.Setup.Map
	vacant := func(c grid.Cell) bool {
		return m.Tile(c) == Empty && c != s.Sides[Chaser].Cell && c != s.Sides[Evader].Cell
	}
	slot, _ := StarSlot(s.Frame)
	if given := p.Given[slot]; given.Present && vacant(given.Cell) {
		return given
	}
	if p.GivenOnly {
		return Star{}
	}
	// Drawing until a cell is vacant keeps the star where it is when only the players change.
	roll := newDice(p.Seed, starStream+s.Frame)
	for range 100 * m.Size.Area() {
		if c := (grid.Cell{X: roll.below(int(m.Size)), Z: roll.below(int(m.Size))}); vacant(c) {
			return StarAt(c)
		}
	}
	return Star{}
}

func (s *State) pickUpStar() {
	s.Pickup = Pickup{}
	for _, role := range Roles {
		if c := &s.Sides[role]; c.enteredStar && s.Star.Present {
			c.Stars++
			s.Pickup, s.Star = Pickup{s.Star, role}, Star{}
		}
	}
}
