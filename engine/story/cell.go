package story

import (
	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
	"tailpanic/engine/words"
)

// Place says what a cell is.
func Place(m *chase.Map, c grid.Cell) words.Phrase {
	switch m.Tile(c) {
	case chase.Obstacle:
		return PropName(m.Prop(c))
	case chase.Grass:
		return words.Of("grass, patch %d", m.Patch(c))
	case chase.Portal:
		exit, _ := m.PortalExit(c)
		return words.Of("a portal to %s", exit)
	}
	return words.Of("open ground")
}

// WouldSee says whether a side would see a character that stood on a cell, with no stealth.
func WouldSee(m *chase.Map, v *chase.View, looker chase.Role, c grid.Cell) words.Phrase {
	figure, patch := &v.Figures[looker], m.Patch(c)
	switch {
	case patch == 0:
		return words.Of("The %s would see someone here", looker)
	case !figure.Visible:
		return words.Of("The %s would see someone here only from this patch", looker)
	case m.SeesInto(figure.Cell, patch):
		return words.Of("The %s, in this patch, would see someone here", looker)
	}
	return words.Of("The %s, outside this patch, would not see someone here", looker)
}
