package chase

import "tailpanic/engine/grid"

// What the rules make of a world that is only supposed.

// SetQueue replaces the waiting commands. A Wait among them takes its turn and does nothing, as a
// skill that is not equipped would.
func (c *Character) SetQueue(commands []Command) { c.queue = string(commands) }

// Essence packs all of a character that bears on later frames, but for the words in its queue.
func (c *Character) Essence() uint64 {
	var packed uint64
	pack := func(value, bits int) { packed = packed<<bits | uint64(min(value, 1<<bits-1)) }
	pack(c.Cell.X, 8)
	pack(c.Cell.Z, 8)
	pack(int(c.Dir), 2)
	pack(c.Stars, 16)
	pack(c.SpeedMoves, 3)
	pack(c.StealthSteps, 3)
	pack(len(c.queue), 8)
	for _, flag := range [...]bool{c.Charging, c.portalSpent, c.enteredStar} {
		if packed <<= 1; flag {
			packed++
		}
	}
	return packed
}

// Alone gives the world as a side can plan in it: with no opponent, and no star to come.
func (s State) Alone(role Role) State {
	setup := &Setup{Map: s.Setup.Map, Stars: StarPlan{GivenOnly: true}, Readings: s.Setup.Readings}
	setup.Skills[role] = s.Setup.Skills[role]
	alone := State{Setup: setup, Frame: s.Frame, Star: s.Star}
	alone.Sides[role], alone.Sides[role.Opponent()].Cell = s.Sides[role], nowhere
	return alone
}

// nowhere is too far off every board to be faced.
var nowhere = grid.Cell{X: -9, Z: -9}

// Landing gives where a visible figure's blink, or the whole of its charge, would end if it were
// released now and the opponent stood still. An opponent that the view lacks is in nobody's way.
func (v *View) Landing(m *Map, role Role, skill Command) grid.Cell {
	s := State{Setup: &Setup{Map: m}}
	for _, r := range Roles {
		c, figure := &s.Sides[r], &v.Figures[r]
		if c.Cell, c.Dir = figure.Cell, figure.Dir; !figure.Visible {
			c.Cell = nowhere
		}
		c.origin = c.Cell
	}
	if skill == Blink {
		s.blink(role)
		return s.Sides[role].Cell
	}
	for s.charge(role); s.Sides[role].Charging; {
		s.charge(role)
	}
	return s.Sides[role].Cell
}
