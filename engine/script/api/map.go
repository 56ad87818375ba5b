package api

import (
	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
)

// Ground is the board as mapInfo's functions and the searches know it.
type Ground struct {
	Size  grid.Square
	Tiles []chase.Tile // row by row
}

// Base is the tile of which isBase is true. No game has both bases and portals.
const Base = chase.Portal

// Tile gives the tile at c. Off the board is an obstacle.
func (g Ground) Tile(c grid.Cell) chase.Tile {
	if !g.Size.Has(c) {
		return chase.Obstacle
	}
	return g.Tiles[g.Size.Index(c)]
}

// Grounded is the first argument of init. For each of TileTests that it has, its Field is Function{OfMap, name}.
type Grounded interface {
	Record
	Ground() Ground
}

// Rows gives rows[gz][gx].
func Rows(size grid.Square, value func(grid.Cell) int) List {
	rows := make(Items[List], size)
	for z := range rows {
		row := make(Items[int], size)
		for x := range row {
			row[x] = value(grid.Cell{X: x, Z: z})
		}
		rows[z] = row
	}
	return rows
}

// TileTest is what a function of mapInfo answers for each tile. Off the board is an obstacle.
type TileTest [4]bool

// TileTests are mapInfo's functions.
var TileTests = map[string]TileTest{
	"isWalkable": {chase.Empty: true, chase.Grass: true, chase.Portal: true},
	"isObstacle": {chase.Obstacle: true},
	"isGrass":    {chase.Grass: true},
	"isBase":     {Base: true},
	"isPortal":   {chase.Portal: true},
}

// MapInfo is the first argument of init.
type MapInfo struct {
	Map  *chase.Map
	Role chase.Role
}

var mapInfoNames = []string{"worldSize", "grid", "obstacles", "grass", "portals", "self", "opponent", "isWalkable", "isObstacle", "isGrass", "isPortal"}

// Ground is Grounded's.
func (m MapInfo) Ground() Ground { return Ground{m.Map.Size, m.Map.Tiles()} }

// Names is Record's.
func (MapInfo) Names() []string { return mapInfoNames }

// Field is Record's.
func (m MapInfo) Field(name string) any {
	switch name {
	case "self":
		return Cell(m.Map.Spawns[m.Role])
	case "opponent":
		return Cell(m.Map.Spawns[m.Role.Opponent()])
	}
	if _, isTest := TileTests[name]; isTest && name != "isBase" {
		return Function{OfMap, name}
	}
	return MapCopy{m.Map}.Field(name)
}

// MapCopy is state.map, which is fresh on each frame.
type MapCopy struct{ Map *chase.Map }

var mapCopyNames = []string{"worldSize", "grid", "grass", "portals", "obstacles"}

// Names is Record's.
func (MapCopy) Names() []string { return mapCopyNames }

// Field is Record's.
func (m MapCopy) Field(name string) any {
	switch name {
	case "worldSize":
		return int(m.Map.Size)
	case "grid":
		return Rows(m.Map.Size, func(c grid.Cell) int { return int(m.Map.Tile(c)) })
	case "grass":
		return Cells(m.Map.Grass)
	case "portals":
		return Cells(m.Map.Portals)
	case "obstacles":
		return Cells(m.Map.Obstacles)
	}
	return Absent{}
}
