package chase

import (
	"slices"

	"tailpanic/engine/grid"
)

const minPatchCells = 7

// sowGrass gives seven of the eight districts a patch: three winding, the rest rounded.
func (d *draft) sowGrass() {
	order := slices.Clone(districts)
	shuffle(d.roll, order)
	for i, district := range order[1:] {
		grow := d.roundPatch
		if i < 3 {
			grow = d.windingPatch
		}
		for range placementTries {
			start := d.cellIn(district)
			if !d.fertile(start) {
				continue
			}
			if patch := grow(start); len(patch) >= minPatchCells {
				for _, c := range patch {
					d.set(c, Grass)
				}
				break
			}
		}
	}
}

func (d *draft) fertile(c grid.Cell) bool { return d.vacant(c) && !d.touches(c, Grass, Portal) }

// windingPatch lays a ribbon in short runs that bend left and right in turn.
func (d *draft) windingPatch(at grid.Cell) []grid.Cell {
	patch := []grid.Cell{at}
	heading := pick(d.roll, grid.Dirs[:])
	aside := heading.Turned(pick(d.roll, []int{1, 3}))
	length := d.roll.between(11, 16)
	for run := 0; run < 10 && len(patch) < length; run++ {
		way := heading
		if run%2 == 1 {
			way = aside
			if d.roll.below(2) == 0 {
				aside = aside.Turned(2)
			}
		}
		for range d.roll.between(2, 3) {
			next := at.Step(way, 1)
			if !d.fertile(next) || slices.Contains(patch, next) {
				break
			}
			at, patch = next, append(patch, next)
		}
	}
	if len(patch) < length-2 {
		return nil
	}
	return patch
}

// roundPatch grows outward from its heart, each time by the nearest of a few cells on its rim.
func (d *draft) roundPatch(heart grid.Cell) []grid.Cell {
	reach := func(c grid.Cell) int { return (c.X-heart.X)*(c.X-heart.X) + (c.Z-heart.Z)*(c.Z-heart.Z) }
	var patch []grid.Cell
	rim := []grid.Cell{heart}
	for size := d.roll.between(9, 16); len(patch) < size && len(rim) > 0; {
		nearest := d.roll.below(len(rim))
		for range 4 {
			if other := d.roll.below(len(rim)); reach(rim[other]) < reach(rim[nearest]) {
				nearest = other
			}
		}
		grown := rim[nearest]
		patch, rim = append(patch, grown), slices.Delete(rim, nearest, nearest+1)
		for _, way := range grid.Dirs {
			if next := grown.Step(way, 1); !slices.Contains(patch, next) && !slices.Contains(rim, next) && d.fertile(next) {
				rim = append(rim, next)
			}
		}
	}
	return patch
}
