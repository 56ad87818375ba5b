// Package grid holds cells, directions and path search on a square board.
// X grows to the east and Z to the south.
package grid

import (
	"fmt"
	"math"

	"tailpanic/engine/words"
)

// Cell is a place on a board.
type Cell struct {
	X int `json:"gx"`
	Z int `json:"gz"`
}

func (c Cell) String() string { return fmt.Sprintf("(%d,%d)", c.X, c.Z) }

// Step gives the cell n steps away in direction d.
func (c Cell) Step(d Dir, n int) Cell {
	v := d.Vector()
	return Cell{c.X + v.X*n, c.Z + v.Z*n}
}

// Distance is the Manhattan distance to another cell.
func (c Cell) Distance(to Cell) int {
	return max(c.X-to.X, to.X-c.X) + max(c.Z-to.Z, to.Z-c.Z)
}

// Square is a board, named by the length of its edge.
type Square int

// Has reports whether c is on the board.
func (s Square) Has(c Cell) bool { return c.X >= 0 && c.Z >= 0 && c.X < int(s) && c.Z < int(s) }

// Area is the number of cells.
func (s Square) Area() int { return int(s * s) }

// Index numbers the cells row by row.
func (s Square) Index(c Cell) int { return c.Z*int(s) + c.X }

// At gives the cell of an Index.
func (s Square) At(index int) Cell { return Cell{index % int(s), index / int(s)} }

// Cells yields every cell, row by row.
func (s Square) Cells(yield func(Cell) bool) {
	for z := range int(s) {
		for x := range int(s) {
			if !yield(Cell{x, z}) {
				return
			}
		}
	}
}

// OnBorder reports whether c is in the outermost ring.
func (s Square) OnBorder(c Cell) bool {
	last := int(s) - 1
	return c.X == 0 || c.Z == 0 || c.X == last || c.Z == last
}

// Dir is one of the four directions.
type Dir uint8

// The directions, clockwise on the screen.
const (
	North Dir = iota
	East
	South
	West
)

// Dirs is the order in which searches try neighbours.
var Dirs = [4]Dir{North, East, South, West}

var (
	dirNames   = [4]string{"north", "east", "south", "west"}
	dirVectors = [4]Cell{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}
	dirFacings = [4]float64{math.Pi, math.Pi / 2, 0, -math.Pi / 2}
)

func (d Dir) String() string { return dirNames[d] }

// Phrase is the name in any language.
func (d Dir) Phrase() words.Phrase {
	return words.Of([...]words.Format{"north", "east", "south", "west"}[d])
}

// Vector is one step in this direction.
func (d Dir) Vector() Cell { return dirVectors[d] }

// Turned gives the direction after some clockwise quarter turns.
func (d Dir) Turned(quarters int) Dir { return Dir((int(d) + quarters) & 3) }

// TurnsTo counts the clockwise quarter turns, 0 to 3, that lead to another direction.
func (d Dir) TurnsTo(to Dir) int { return int(to-d) & 3 }

// Facing is the contest's angle for this direction: atan2(dgx, dgz).
func (d Dir) Facing() float64 { return dirFacings[d] }

// DirOfFacing gives the direction nearest to any angle.
func DirOfFacing(facing float64) Dir {
	return South.Turned(-int(math.Mod(math.Floor(facing/(math.Pi/2)+0.5), 4)))
}

// DirOfVector gives the direction of a single step, if v is one.
func DirOfVector(v Cell) (Dir, bool) {
	for _, d := range Dirs {
		if d.Vector() == v {
			return d, true
		}
	}
	return 0, false
}
