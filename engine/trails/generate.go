package trails

import (
	"slices"

	"tailpanic/engine/grid"
)

// Size is the length of a generated map's edge.
const Size = 30

const (
	barsWanted = 8
	barsTried  = 200
	rimMargin  = 2 // outer rings with no walls
	homeMargin = 4
	barMargin  = 2
	baseRadius = 1
)

var redHome = grid.Cell{X: 6, Z: 6}

// dice is the generator that the rules prescribe.
type dice uint32

func (d *dice) below(n int) int {
	*d = 1664525**d + 1013904223
	return int(*d>>16) % n
}

// Generate gives the map of a seed. It is the same after half a turn, so neither seat is favoured.
func Generate(seed uint32) *Map {
	m := newMap(Size, Size)
	m.Homes = [2]grid.Cell{redHome, twin(redHome)}
	for c := range m.Cells {
		for seat := range m.Homes {
			if near(c, m.Homes[seat:seat+1], baseRadius) {
				m.addBase(c, seat)
			}
		}
	}
	d := dice(seed)
	for kept, tried := 0, 0; kept < barsWanted && tried < barsTried; tried++ {
		if bar, twins := drawBar(&d); m.hasRoomFor(bar, twins) {
			for _, c := range slices.Concat(bar, twins) {
				m.addWall(c)
			}
			kept++
		}
	}
	return m
}

func drawBar(d *dice) (bar, twins []grid.Cell) {
	first := grid.Cell{X: d.below(Size), Z: d.below(Size)}
	length := 2 + d.below(3)
	along := [...]grid.Dir{grid.East, grid.South}[d.below(2)]
	for i := range length {
		c := first.Step(along, i)
		bar, twins = append(bar, c), append(twins, twin(c))
	}
	return bar, twins
}

func (m *Map) hasRoomFor(bar, twins []grid.Cell) bool {
	return !slices.ContainsFunc(bar, func(c grid.Cell) bool {
		return min(c.X, c.Z) < rimMargin || max(c.X, c.Z) >= Size-rimMargin ||
			near(c, m.Homes[:], homeMargin) || near(c, m.Walls, barMargin) || near(c, twins, barMargin)
	})
}

func twin(c grid.Cell) grid.Cell { return grid.Cell{X: Size - 1 - c.X, Z: Size - 1 - c.Z} }

// near reports whether any of the others is within reach of c on both axes.
func near(c grid.Cell, others []grid.Cell, reach int) bool {
	return slices.ContainsFunc(others, func(o grid.Cell) bool {
		return max(c.X-o.X, o.X-c.X, c.Z-o.Z, o.Z-c.Z) <= reach
	})
}
