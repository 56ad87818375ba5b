package hunt

import (
	"slices"

	"tailpanic/engine/grid"
)

// Terrain is what a tile is made of.
type Terrain uint8

// The terrains.
const (
	Open Terrain = iota
	Grass
	Tree
	Rock
)

// Forest is the map, which lasts a whole match.
type Forest struct {
	tiles   [Size * Size]Terrain
	Berries []Spot // the bushes; whether one is ripe is told by a state's Items
}

const (
	obstaclesPerMille = 110
	smallClearings    = 6
	grassTiles        = 120
	berryBushes       = 40
)

var centre = Spot{int8(Size) / 2, int8(Size) / 2}

// Terrain gives that of a cell. Off the board is rock.
func (f *Forest) Terrain(c grid.Cell) Terrain {
	if !Size.Has(c) {
		return Rock
	}
	return f.tiles[Size.Index(c)]
}

func (f *Forest) blocks(at Spot) bool { return f.Terrain(at.Cell()) >= Tree }

func (f *Forest) set(at Spot, t Terrain) { f.tiles[Size.Index(at.Cell())] = t }

func growForest(d *dice, variant string) *Forest {
	f := &Forest{}
	for c := range Size.Cells {
		if Size.OnBorder(c) {
			f.set(SpotOf(c), Rock)
		} else if d.upTo(999) < obstaclesPerMille {
			f.set(SpotOf(c), Tree+Terrain(d.upTo(1)))
		}
	}
	f.clear(centre, 3)
	for range smallClearings {
		f.clear(d.spot(4, 28), 1)
	}
	if variant == PredatorPrey {
		for _, at := range f.scatter(d, grassTiles) {
			f.set(at, Grass)
		}
		f.Berries = f.scatter(d, berryBushes)
	}
	return f
}

func (f *Forest) clear(middle Spot, radius int8) {
	for z := -radius; z <= radius; z++ {
		for x := -radius; x <= radius; x++ {
			f.set(middle.plus(Spot{x, z}), Open)
		}
	}
}

// scatter draws different spots, none of them an obstacle.
func (f *Forest) scatter(d *dice, count int) []Spot {
	spots := make([]Spot, 0, count)
	for len(spots) < count {
		if at := d.inner(); !f.blocks(at) && !slices.Contains(spots, at) {
			spots = append(spots, at)
		}
	}
	return spots
}
