package chase

import (
	"strings"

	"tailpanic/engine/grid"
)

// Drawn reads rows split by slashes, and pads them to a square with obstacles.
// . is empty, # an obstacle, " grass, O a portal, C the chaser and E the evader; c and e stand in grass.
func Drawn(drawing string) *Map {
	rows := strings.Split(drawing, "/")
	size := grid.Square(max(len(rows), len(rows[0])))
	var tiles []Tile
	var spawns [2]grid.Cell
	for cell := range size.Cells {
		mark := byte('#')
		if cell.Z < len(rows) && cell.X < len(rows[cell.Z]) {
			mark = rows[cell.Z][cell.X]
		}
		if at := strings.IndexByte("CEce", mark); at >= 0 {
			spawns[at%2], mark = cell, `."`[at/2]
		}
		tiles = append(tiles, Tile(strings.IndexByte(`.#"O`, mark)))
	}
	return NewMap(size, 1, tiles, spawns, nil)
}
