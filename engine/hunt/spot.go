package hunt

import (
	"cmp"
	"math/bits"

	"tailpanic/engine/grid"
)

// Size is the board, its ring of rock included.
const Size grid.Square = 32

// Spot is a grid.Cell in two bytes, since a match keeps some hundred thousand of them.
type Spot struct{ X, Z int8 }

// SpotOf gives the spot of a cell that is on the board or near it.
func SpotOf(c grid.Cell) Spot { return Spot{int8(c.X), int8(c.Z)} }

// Cell gives the spot as the other packages know it.
func (s Spot) Cell() grid.Cell { return grid.Cell{X: int(s.X), Z: int(s.Z)} }

// Side gives the neighbour in a direction.
func (s Spot) Side(d grid.Dir) Spot { return s.plus(SpotOf(d.Vector())) }

// Distance is the Chebyshev distance, by which the rules measure.
func (s Spot) Distance(to Spot) int { return int(max(s.X-to.X, to.X-s.X, s.Z-to.Z, to.Z-s.Z)) }

func (s Spot) plus(offset Spot) Spot { return Spot{s.X + offset.X, s.Z + offset.Z} }

// towards gives the single step, straight or diagonal, whose signs lead to another spot.
func (s Spot) towards(to Spot) Spot {
	return Spot{int8(cmp.Compare(to.X, s.X)), int8(cmp.Compare(to.Z, s.Z))}
}

// Slots is a set of seats, with a bit for each.
type Slots uint8

// Only gives the set of one seat.
func Only(slot int) Slots { return 1 << slot }

// Has reports whether a seat is in the set.
func (s Slots) Has(slot int) bool { return s&Only(slot) != 0 }

// Count is the number of seats in the set.
func (s Slots) Count() int { return bits.OnesCount8(uint8(s)) }

// First gives the lowest seat of a set that is not empty.
func (s Slots) First() int { return bits.TrailingZeros8(uint8(s)) }

// All yields the seats, lowest first.
func (s Slots) All(yield func(slot int) bool) {
	for s != 0 && yield(s.First()) {
		s &= s - 1
	}
}
