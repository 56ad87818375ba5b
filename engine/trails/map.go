package trails

import "tailpanic/engine/grid"

// tile is what one place of a board holds.
type tile uint8

const (
	unowned tile = iota
	redGround
	blueGround
	wall
	beyond // the ring just off the map
)

func groundOf(seat int) tile { return redGround + tile(seat) }

func (t tile) owner() int {
	if t == redGround || t == blueGround {
		return int(t - redGround)
	}
	return Nobody
}

// Map is what never changes in a match. A generated one is square, but the rules take any rectangle.
type Map struct {
	Width, Height int
	Homes         [2]grid.Cell
	Walls         []grid.Cell

	// fixed has the walls and the bases. Like every board it has a ring round it, so that no
	// step needs a bounds check.
	fixed []tile
	bases [2][]int32
	rim   []int32 // the outermost tiles of the map itself
}

func newMap(width, height int) *Map {
	m := &Map{Width: width, Height: height, fixed: make([]tile, (width+2)*(height+2))}
	for i := range m.fixed {
		m.fixed[i] = beyond
	}
	for c := range m.Cells {
		m.fixed[m.index(c)] = unowned
		if c.X == 0 || c.Z == 0 || c.X == width-1 || c.Z == height-1 {
			m.rim = append(m.rim, m.index(c))
		}
	}
	return m
}

func (m *Map) index(c grid.Cell) int32 { return int32((c.Z+1)*(m.Width+2) + c.X + 1) }

func (m *Map) addWall(c grid.Cell) {
	m.fixed[m.index(c)] = wall
	m.Walls = append(m.Walls, c)
}

func (m *Map) addBase(c grid.Cell, seat int) {
	m.fixed[m.index(c)] = groundOf(seat)
	m.bases[seat] = append(m.bases[seat], m.index(c))
}

// Cells yields every tile, row by row.
func (m *Map) Cells(yield func(grid.Cell) bool) {
	for z := range m.Height {
		for x := range m.Width {
			if !yield(grid.Cell{X: x, Z: z}) {
				return
			}
		}
	}
}

// Has reports whether c is on the map.
func (m *Map) Has(c grid.Cell) bool { return c.X >= 0 && c.Z >= 0 && c.X < m.Width && c.Z < m.Height }

// IsWall reports whether c is a wall. What is off the map is not.
func (m *Map) IsWall(c grid.Cell) bool { return m.read(m.fixed, c) == wall }

// Base gives the seat whose base c is part of, or Nobody.
func (m *Map) Base(c grid.Cell) int { return m.read(m.fixed, c).owner() }

func (m *Map) read(board []tile, c grid.Cell) tile {
	if !m.Has(c) {
		return beyond
	}
	return board[m.index(c)]
}
