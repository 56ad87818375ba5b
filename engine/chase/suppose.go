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

// Landing gives where a visible figure's blink, or the whole of its charge, would end if it were
// released now and the opponent stood still. An opponent that the view lacks is in nobody's way.
func (v *View) Landing(m *Map, role Role, skill Command) grid.Cell {
	s := State{Setup: &Setup{Map: m}}
	for _, r := range Roles {
		c, figure := &s.Sides[r], &v.Figures[r]
		if c.Cell, c.Dir = figure.Cell, figure.Dir; !figure.Visible {
			c.Cell = grid.Cell{X: -1, Z: -1}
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
