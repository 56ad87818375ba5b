// Package api is the guide's script API, apart from any JavaScript engine: what a script is given,
// and what is made of all that it returns, logs and draws.
package api

import (
	_ "embed" // for extras.js
	"slices"

	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
)

// Extras is JavaScript that an engine runs before a script.
//
//go:embed extras.js
var Extras string

// What a script is given is nil, a bool, an int, a float64, a string, a Record, a List or a Function.
// Nothing is built until it is asked for.
type (
	// Record is an object.
	Record interface {
		Names() []string
		// Field gives Absent for any other name.
		Field(name string) any
	}
	// List is an array.
	List interface {
		Len() int
		Item(i int) any
	}
	// Function is one that each engine supplies.
	Function struct{ Owner, Name string }
	// Absent is no value at all.
	Absent struct{}
)

// The owners of functions.
const (
	OfMap     = "map"
	OfHelpers = "helpers"
	OfDebug   = "debug"
	OfConsole = "console"
)

// functions is a record of nothing else.
type functions struct {
	owner string
	names []string
}

func (f *functions) Names() []string { return f.names }

func (f *functions) Field(name string) any {
	if slices.Contains(f.names, name) {
		return Function{f.owner, name}
	}
	return Absent{}
}

// Fields is a record whose values are at hand.
type Fields struct {
	Keys   []string
	Values []any
}

// Names is Record's.
func (f Fields) Names() []string { return f.Keys }

// Field is Record's.
func (f Fields) Field(name string) any {
	if i := slices.Index(f.Keys, name); i >= 0 {
		return f.Values[i]
	}
	return Absent{}
}

// Items is an array of anything that a script may be given.
type Items[T any] []T

// Len is List's.
func (s Items[T]) Len() int { return len(s) }

// Item is List's.
func (s Items[T]) Item(i int) any { return s[i] }

// Cell is {gx, gz}.
type Cell grid.Cell

var cellNames = []string{"gx", "gz"}

// Names is Record's.
func (Cell) Names() []string { return cellNames }

// Field is Record's.
func (c Cell) Field(name string) any {
	switch name {
	case "gx":
		return c.X
	case "gz":
		return c.Z
	}
	return Absent{}
}

// CellAt reads two coordinates. Any that are not whole numbers give a cell off every board.
func CellAt(x, z float64) grid.Cell {
	if c := (grid.Cell{X: int(int16(x)), Z: int(int16(z))}); float64(c.X) == x && float64(c.Z) == z {
		return c
	}
	return grid.Cell{X: -2, Z: -2}
}

// Cells is an array of them.
type Cells []grid.Cell

// Len is List's.
func (c Cells) Len() int { return len(c) }

// Item is List's.
func (c Cells) Item(i int) any { return Cell(c[i]) }

// Direction gives {dgx, dgz}.
func Direction(d grid.Dir) Record {
	return Fields{[]string{"dgx", "dgz"}, []any{d.Vector().X, d.Vector().Z}}
}

// SkillContext is the argument of chooseSkills: guide §3.2.
func SkillContext(role chase.Role) Record {
	return Fields{
		[]string{"role", "skillCount", "availableSkills", "initialStars", "opponentId"},
		[]any{role.String(), role.SkillSlots(), Items[string](chase.Names(chase.AllSkills)), role.InitialStars(), role.Opponent().ID()},
	}
}

// Config is the second argument of init: guide §3.3 and §3.5.
func Config(role chase.Role, skills chase.Skills) Record {
	return Fields{
		[]string{"role", "skills", "initialStars", "opponentId", "helpers", "debug"},
		[]any{role.String(), Items[string](skills.Names()), role.InitialStars(), role.Opponent().ID(), Helpers, Debug},
	}
}

// helpers names its functions, each as scripts know it and then as engines do.
type helpers struct{ names, functions []string }

var chaseHelpers = []string{"DIRS", "cellKey", "turnsToFace", "manhattan", "dirToFacing", "facingToDir", "visibleOpponent", "bfsPath", "nearestGrass", "stepAlongPath"}

// The values of config.helpers: the guide's, and those of a game whose moves are up, down, left and right.
var (
	Helpers        Record = &helpers{chaseHelpers, chaseHelpers}
	CompassHelpers Record = &helpers{
		[]string{"DIRS", "cellKey", "manhattan", "chebyshev", "bfsPath", "stepAlongPath", "sides"},
		[]string{"DIRS", "cellKey", "manhattan", "chebyshev", "bfsPath", "moveAlongPath", "sides"},
	}
)

func (h *helpers) Names() []string { return h.names }

func (h *helpers) Field(name string) any {
	switch i := slices.Index(h.names, name); {
	case i < 0:
		return Absent{}
	case name != "DIRS":
		return Function{OfHelpers, h.functions[i]}
	}
	var dirs Items[Record]
	for _, d := range grid.Dirs {
		dirs = append(dirs, Fields{[]string{"dgx", "dgz", "name"}, []any{d.Vector().X, d.Vector().Z, d.String()}})
	}
	return dirs
}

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
