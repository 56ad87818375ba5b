package chase

import (
	"slices"
	"strings"

	"tailpanic/engine/grid"
)

// Landmarks are drawn by rows, in trees, rocks and crates. Each is turned and mirrored at random,
// and stands clear of the others, so that an evader can always run round it.
var (
	greatLandmarks = []string{
		"TT./TTT/.TR", ".TT/TTT/T..", "TTTT/.TT.", "TTT/T../T..", // groves
		"TTTT", "T.T.T/...../T.T.T", "TT.TT", // a windbreak, an orchard, a gate
		"RR./.RR/..T", "RRR/.RT", "R.R/.../R.R", // crags, standing stones
		"CCC/CC.", "CC.T/C..T", // stores
	}
	smallLandmarks = []string{"TT", "TT/T.", "TR", "TTR", "RR", "RR/R.", "CC", "CC/C.", "T", "R"}
	loneLandmarks  = []string{"T", "T", "R", "C", "", "", "", ""}

	propOfLetter = map[rune]Prop{'T': Tree, 'R': Rock, 'C': Crate}
)

func (d *draft) placeLandmarks() {
	for _, kinds := range [][]string{greatLandmarks, smallLandmarks, loneLandmarks} {
		deck := slices.Clone(kinds)
		shuffle(d.roll, deck)
		for i, district := range districts {
			for range placementTries {
				if d.stamp(deck[i], d.cellIn(district)) {
					break
				}
			}
		}
	}
}

// stamp puts a landmark down with its first cell at origin, if there is room.
func (d *draft) stamp(drawing string, origin grid.Cell) bool {
	across := pick(d.roll, grid.Dirs[:])
	down := across.Turned(pick(d.roll, []int{1, 3}))
	cells, props := make([]grid.Cell, 0, 8), make([]Prop, 0, 8)
	for row := range strings.SplitSeq(drawing, "/") {
		for x, letter := range row {
			if letter == '.' {
				continue
			}
			c := origin.Step(across, x)
			if !d.vacant(c) || d.touches(c, Obstacle, Portal) {
				return false
			}
			cells, props = append(cells, c), append(props, propOfLetter[letter])
		}
		origin = origin.Step(down, 1)
	}
	if d.leavesDeadEnd(cells) {
		return false
	}
	for i, c := range cells {
		d.set(c, Obstacle)
		d.props[c] = props[i]
	}
	return true
}

// leavesDeadEnd reports whether blocking some cells would leave a neighbour with one way out.
func (d *draft) leavesDeadEnd(blocked []grid.Cell) bool {
	open := func(c grid.Cell) bool { return d.tile(c) != Obstacle && !slices.Contains(blocked, c) }
	exits := func(c grid.Cell) (n int) {
		for _, way := range grid.Dirs {
			if open(c.Step(way, 1)) {
				n++
			}
		}
		return n
	}
	for _, c := range blocked {
		for _, way := range grid.Dirs {
			if beside := c.Step(way, 1); open(beside) && exits(beside) < 2 {
				return true
			}
		}
	}
	return false
}
