package story

import (
	"fmt"

	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
)

// Place says what a cell is.
func Place(m *chase.Map, c grid.Cell) string {
	switch m.Tile(c) {
	case chase.Obstacle:
		return PropName(m.Prop(c))
	case chase.Grass:
		return fmt.Sprintf("grass, patch %d", m.Patch(c))
	case chase.Portal:
		exit, _ := m.PortalExit(c)
		return fmt.Sprintf("a portal to %s", exit)
	}
	return "open ground"
}

// WouldSee says whether a side would see a character that stood on a cell, with no stealth.
func WouldSee(m *chase.Map, v *chase.View, looker chase.Role, c grid.Cell) string {
	figure, patch := &v.Figures[looker], m.Patch(c)
	switch {
	case patch == 0:
		return fmt.Sprintf("The %s would see someone here", looker)
	case !figure.Visible:
		return fmt.Sprintf("The %s would see someone here only from this patch", looker)
	case m.SeesInto(figure.Cell, patch):
		return fmt.Sprintf("The %s, in this patch, would see someone here", looker)
	}
	return fmt.Sprintf("The %s, outside this patch, would not see someone here", looker)
}
