package chase

import (
	"slices"

	"tailpanic/engine/grid"
)

const (
	minSpawnDistance  = 10
	minPortalDistance = 24
	minPatches        = 6
	placementTries    = 40
)

// districts are the corners of the eight 7×7 areas around the house. Giving each its own grass
// and landmarks keeps a map even, with no bare or crowded side.
var districts = []grid.Cell{{X: 1, Z: 1}, {X: 9, Z: 1}, {X: 17, Z: 1}, {X: 17, Z: 9}, {X: 17, Z: 17}, {X: 9, Z: 17}, {X: 1, Z: 17}, {X: 1, Z: 9}}

const districtSize = 7

// Generate makes the map of a seed. The same seed gives the same map in every release.
func Generate(seed uint32) *Map {
	roll := newDice(seed, mapStream)
	for {
		d := newDraft(roll)
		d.placePortals()
		d.sowGrass()
		d.placeLandmarks()
		m := NewMap(BoardSize, seed, d.tiles, d.chooseSpawns(), d.props)
		if playsWell(m) {
			return m
		}
	}
}

// draft is a map being laid out.
type draft struct {
	roll  dice
	tiles []Tile
	props map[grid.Cell]Prop
}

func newDraft(roll dice) *draft {
	d := &draft{roll: roll, tiles: make([]Tile, BoardSize.Area()), props: map[grid.Cell]Prop{}}
	for c := range BoardSize.Cells {
		if BoardSize.OnBorder(c) || inHouse(c) {
			d.set(c, Obstacle)
		}
	}
	return d
}

func (d *draft) tile(c grid.Cell) Tile   { return d.tiles[BoardSize.Index(c)] }
func (d *draft) set(c grid.Cell, t Tile) { d.tiles[BoardSize.Index(c)] = t }

func (d *draft) cellIn(district grid.Cell) grid.Cell {
	return grid.Cell{X: district.X + d.roll.below(districtSize), Z: district.Z + d.roll.below(districtSize)}
}

// vacant reports whether something may be put on c. The yard stays open: a lane round the house,
// and a second row before its door, where the chaser starts.
func (d *draft) vacant(c grid.Cell) bool {
	inYard := c.X >= HouseAt-1 && c.X <= HouseAt+HouseSize && c.Z >= HouseAt-1 && c.Z <= HouseAt+HouseSize+1
	return BoardSize.Has(c) && d.tile(c) == Empty && !inYard
}

// touches reports whether one of the eight cells around c, the wall aside, holds one of the tiles.
func (d *draft) touches(c grid.Cell, tiles ...Tile) bool {
	for offset := range grid.Square(3).Cells {
		near := grid.Cell{X: c.X + offset.X - 1, Z: c.Z + offset.Z - 1}
		if BoardSize.Has(near) && !BoardSize.OnBorder(near) && slices.Contains(tiles, d.tile(near)) {
			return true
		}
	}
	return false
}

func (d *draft) placePortals() {
	offWall := func(c grid.Cell) bool { return min(c.X, c.Z) > 1 && max(c.X, c.Z) < int(BoardSize)-2 }
	for {
		side := d.roll.below(len(districts))
		a, b := d.cellIn(districts[side]), d.cellIn(districts[(side+len(districts)/2)%len(districts)])
		if offWall(a) && offWall(b) && a.Distance(b) >= minPortalDistance {
			d.set(a, Portal)
			d.set(b, Portal)
			return
		}
	}
}

func (d *draft) chooseSpawns() [2]grid.Cell {
	chaser := grid.Cell{X: HouseAt + d.roll.below(HouseSize), Z: HouseAt + HouseSize}
	var far []grid.Cell
	for c := range BoardSize.Cells {
		if d.vacant(c) && c.Distance(chaser) >= minSpawnDistance {
			far = append(far, c)
		}
	}
	return [2]grid.Cell{chaser, pick(d.roll, far)}
}

// playsWell asks for enough places to hide, and for one connected meadow.
func playsWell(m *Map) bool {
	_, meadows := m.Size.Regions(func(c grid.Cell) bool { return m.Tile(c) != Obstacle })
	return meadows == 1 && m.Patches >= minPatches
}
