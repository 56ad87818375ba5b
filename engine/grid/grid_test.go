package grid

import (
	"math"
	"slices"
	"testing"
)

func TestFacingIsAtan2OfTheStep(t *testing.T) {
	for _, d := range Dirs {
		if want := math.Atan2(float64(d.Vector().X), float64(d.Vector().Z)); d.Facing() != want {
			t.Errorf("%s faces %v, want %v", d, d.Facing(), want)
		}
		for turns := -3.0; turns <= 3; turns++ {
			if got := DirOfFacing(d.Facing() + turns*2*math.Pi + 0.01); got != d {
				t.Errorf("%s and %v whole turns is %s", d, turns, got)
			}
		}
	}
}

func TestPathPrefersNorthEastSouthWest(t *testing.T) {
	asked := map[Cell]int{}
	path := Square(3).Path(Cell{0, 2}, func(c Cell) bool { return c == Cell{2, 0} }, func(c Cell) bool {
		asked[c]++
		return true
	})
	if want := []Cell{{0, 2}, {0, 1}, {0, 0}, {1, 0}, {2, 0}}; !slices.Equal(path, want) {
		t.Errorf("path is %v, want %v", path, want)
	}
	for c, times := range asked {
		if times > 1 || c == (Cell{0, 2}) || !Square(3).Has(c) {
			t.Errorf("asked about %s %d times", c, times)
		}
	}
}

func TestRegionsThatTouchAtACornerDiffer(t *testing.T) {
	numbers, count := Square(2).Regions(func(c Cell) bool { return c.X == c.Z })
	if !slices.Equal(numbers, []int{1, 0, 0, 2}) || count != 2 {
		t.Errorf("got %v, %d", numbers, count)
	}
}
