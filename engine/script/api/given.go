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

// fields is a record whose values are at hand.
type fields struct {
	names  []string
	values []any
}

func (f fields) Names() []string { return f.names }

func (f fields) Field(name string) any {
	if i := slices.Index(f.names, name); i >= 0 {
		return f.values[i]
	}
	return Absent{}
}

type items[T any] []T

func (s items[T]) Len() int       { return len(s) }
func (s items[T]) Item(i int) any { return s[i] }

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
	return fields{[]string{"dgx", "dgz"}, []any{d.Vector().X, d.Vector().Z}}
}

// SkillContext is the argument of chooseSkills: guide §3.2.
func SkillContext(role chase.Role) Record {
	return fields{
		[]string{"role", "skillCount", "availableSkills", "initialStars", "opponentId"},
		[]any{role.String(), role.SkillSlots(), items[string](chase.Names(chase.AllSkills)), role.InitialStars(), role.Opponent().ID()},
	}
}

// Config is the second argument of init: guide §3.3 and §3.5.
func Config(role chase.Role, skills chase.Skills) Record {
	return fields{
		[]string{"role", "skills", "initialStars", "opponentId", "helpers", "debug"},
		[]any{role.String(), items[string](skills.Names()), role.InitialStars(), role.Opponent().ID(), helpers{}, debug},
	}
}

type helpers struct{}

var helperNames = []string{"DIRS", "cellKey", "turnsToFace", "manhattan", "dirToFacing", "facingToDir", "visibleOpponent", "bfsPath", "nearestGrass", "stepAlongPath"}

func (helpers) Names() []string { return helperNames }

func (helpers) Field(name string) any {
	if name != "DIRS" {
		return (&functions{OfHelpers, helperNames}).Field(name)
	}
	var dirs items[Record]
	for _, d := range grid.Dirs {
		dirs = append(dirs, fields{[]string{"dgx", "dgz", "name"}, []any{d.Vector().X, d.Vector().Z, d.String()}})
	}
	return dirs
}

// TileTest is what a function of mapInfo answers for each tile. Off the board is an obstacle.
type TileTest [4]bool

// TileTests are mapInfo's functions.
var TileTests = map[string]TileTest{
	"isWalkable": {chase.Empty: true, chase.Grass: true, chase.Portal: true},
	"isObstacle": {chase.Obstacle: true},
	"isGrass":    {chase.Grass: true},
	"isPortal":   {chase.Portal: true},
}

// MapInfo is the first argument of init.
type MapInfo struct {
	Map  *chase.Map
	Role chase.Role
}

var mapInfoNames = []string{"worldSize", "grid", "obstacles", "grass", "portals", "self", "opponent", "isWalkable", "isObstacle", "isGrass", "isPortal"}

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
	if _, isTest := TileTests[name]; isTest {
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
		var rows items[List]
		for _, row := range m.Map.Rows() {
			rows = append(rows, items[int](row))
		}
		return rows
	case "grass":
		return Cells(m.Map.Grass)
	case "portals":
		return Cells(m.Map.Portals)
	case "obstacles":
		return Cells(m.Map.Obstacles)
	}
	return Absent{}
}
