package trails

import (
	"tailpanic/engine/grid"
	"tailpanic/engine/script/api"
)

// packedBoard is a square board as it is sent to a script: two bits a tile, row by row.
type packedBoard struct {
	Size grid.Square
	Bits []byte
}

func (m *Map) pack(board []tile) packedBoard {
	size := grid.Square(m.Width)
	bits := make([]byte, (size.Area()+3)/4)
	var n uint
	for z := range m.Width {
		for _, t := range board[m.index(grid.Cell{Z: z}):][:m.Width] {
			bits[n/4] |= byte(t) << (n % 4 * 2)
			n++
		}
	}
	return packedBoard{size, bits}
}

func (b packedBoard) at(c grid.Cell) tile {
	n := uint(b.Size.Index(c))
	return tile(b.Bits[n/4] >> (n % 4 * 2) & 3)
}

// rows gives the board with a number for each kind of tile.
func (b packedBoard) rows(numbers [4]int) api.List {
	return lazyRows{b.Size, func(c grid.Cell) int { return numbers[b.at(c)] }}
}

// lazyRows is api.Rows for a grid that is new on every tick, and of which most scripts read a few tiles.
type lazyRows struct {
	size  grid.Square
	value func(grid.Cell) int
}

func (r lazyRows) Len() int { return int(r.size) }

func (r lazyRows) Item(z int) any {
	row := make(api.Items[int], r.size)
	for x := range row {
		row[x] = r.value(grid.Cell{X: x, Z: z})
	}
	return row
}
