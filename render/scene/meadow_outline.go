package scene

import (
	"fmt"
	"slices"

	"tailpanic/engine/grid"
)

var patchColours = []Colour{Hex(0xfff3b0), Hex(0xffffff), Hex(0xffc2e2), Hex(0xb8f5ee), Hex(0xd9c8ff), Hex(0xffcf9e)}

// outlinePatches draws each patch's edge a little inside it, so that two which meet at a corner
// are seen to be apart.
func (m *Meadow) outlinePatches() {
	const inset = 9
	patches := make([][]grid.Cell, m.board.Patches+1)
	for _, c := range m.board.Grass {
		patch := m.board.Patch(c)
		patches[patch] = append(patches[patch], c)
		inside := func(cell grid.Cell) bool { return m.board.Patch(cell) == patch }
		for _, out := range grid.Dirs {
			onEdge := func(cell grid.Cell) bool { return inside(cell) && !inside(cell.Step(out, 1)) }
			along, back := out.Turned(1), out.Turned(-1)
			if !onEdge(c) || onEdge(c.Step(back, 1)) {
				continue
			}
			last := c
			for onEdge(last.Step(along, 1)) {
				last = last.Step(along, 1)
			}
			// An edge stops short of an outer corner, and runs on into an inner one.
			end := func(cell grid.Cell, way grid.Dir) Point {
				reach := float32(-inset)
				if inside(cell.Step(way, 1)) {
					reach = inset
				}
				o, w := out.Vector(), way.Vector()
				return Centre(cell).Add(float32(o.X)*(CellWidth/2-inset)+float32(w.X)*(CellWidth/2+reach), float32(o.Z)*(CellDepth/2-inset)+float32(w.Z)*(CellDepth/2+reach))
			}
			strokes := cased(end(c, back), end(last, along), 7, patchColours[patch%len(patchColours)])
			m.outlines = append(m.outlines, strokes[:]...)
		}
	}
	for patch := 1; patch < len(patches); patch++ {
		m.patchLabels = append(m.patchLabels, Label{At: Centre(heart(patches[patch])), Text: fmt.Sprint(patch), Ink: casing, Plate: patchColours[patch%len(patchColours)]})
	}
}

// heart is the one of some cells that is nearest to their middle.
func heart(cells []grid.Cell) grid.Cell {
	var sum grid.Cell
	for _, c := range cells {
		sum.X, sum.Z = sum.X+c.X, sum.Z+c.Z
	}
	away := func(c grid.Cell) int { return sum.Distance(grid.Cell{X: c.X * len(cells), Z: c.Z * len(cells)}) }
	return slices.MinFunc(cells, func(a, b grid.Cell) int { return away(a) - away(b) })
}
