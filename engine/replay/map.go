package replay

import (
	"slices"

	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
	"tailpanic/engine/words"
)

type fileMap struct {
	WorldSize *whole            `json:"worldSize"`
	Seed      label             `json:"seed"`
	Grid      list[list[whole]] `json:"grid"`
	Player    *cell             `json:"player"`
	NPC       *cell             `json:"npc"`
	Grass     optional[cell]    `json:"grass"`
	Portals   optional[cell]    `json:"portals"`
	Obstacles optional[cell]    `json:"obstacles"`
	Trees     optional[cell]    `json:"trees"`
	Cubes     optional[cell]    `json:"cubes"`
	Rocks     optional[cell]    `json:"rocks"`
}

func (f *fileMap) build(matchSeed uint32) (*chase.Map, error) {
	tiles, err := f.tiles()
	if err != nil {
		return nil, err
	}
	if f.Player == nil || f.NPC == nil {
		return nil, words.Errorf("its map lacks a spawn: map.player and map.npc are both needed")
	}
	seed, ok := f.Seed.seed()
	if !ok {
		seed = matchSeed
	}
	props := map[grid.Cell]chase.Prop{}
	for i, cells := range []optional[cell]{f.Trees, f.Rocks, f.Cubes} {
		for _, c := range cells {
			props[grid.Cell(c)] = []chase.Prop{chase.Tree, chase.Rock, chase.Crate}[i]
		}
	}
	spawns := [2]grid.Cell{grid.Cell(*f.Player), grid.Cell(*f.NPC)}
	m := chase.NewMap(grid.Square(len(f.Grid)), seed, tiles, spawns, props)
	for _, role := range chase.Roles {
		if m.Tile(spawns[role]) == chase.Obstacle || spawns[0] == spawns[1] {
			return nil, words.Errorf("the %s's spawn %s is not a free cell", role, spawns[role])
		}
	}
	if n := len(m.Portals); n != 0 && n != 2 {
		return nil, words.Errorf("its map has %d portal cells, and portals come as one pair", n)
	}
	keepOrder(m.Size, m.Grass, f.Grass)
	keepOrder(m.Size, m.Portals, f.Portals)
	keepOrder(m.Size, m.Obstacles, f.Obstacles)
	return m, nil
}

func (f *fileMap) tiles() ([]chase.Tile, error) {
	size := len(f.Grid)
	switch {
	case size == 0:
		return nil, words.Errorf("its map has no grid")
	case size > maxWorldSize:
		return nil, words.Errorf("map.grid has %d rows, and the limit is %d", size, maxWorldSize)
	case f.WorldSize != nil && int(*f.WorldSize) != size:
		return nil, words.Errorf("map.worldSize is %d, but map.grid has %d rows", *f.WorldSize, size)
	}
	var tiles []chase.Tile
	for gz, row := range f.Grid {
		if len(row) != size {
			return nil, words.Errorf("map.grid is not square: row %d has %d cells, not %d", gz, len(row), size)
		}
		for gx, value := range row {
			if value < whole(chase.Empty) || value > whole(chase.Portal) {
				return nil, words.Errorf("map.grid[%d][%d] is %d, and a cell is 0, 1, 2 or 3", gz, gx, value)
			}
			tiles = append(tiles, chase.Tile(value))
		}
	}
	return tiles, nil
}

// keepOrder puts cells in the file's order, which a script's choices may depend on,
// provided that the file lists those very cells.
func keepOrder(size grid.Square, cells []grid.Cell, listed []cell) {
	ordered := make([]grid.Cell, len(listed))
	for i, c := range listed {
		ordered[i] = grid.Cell(c)
	}
	byIndex := func(a, b grid.Cell) int { return size.Index(a) - size.Index(b) }
	if slices.Equal(slices.SortedFunc(slices.Values(ordered), byIndex), cells) {
		copy(cells, ordered)
	}
}
