package host

import (
	"cmp"
	"math"
	"strconv"

	"github.com/dop251/goja"

	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
)

// helpers are config.helpers: guide §3.5.
type helpers struct {
	values
	size grid.Square
}

func (h helpers) api() *goja.Object {
	dirs := arrayOf(h.values, grid.Dirs[:], func(d grid.Dir) *goja.Object {
		return h.object("dgx", d.Vector().X, "dgz", d.Vector().Z, "name", d.String())
	})
	return h.object(
		"DIRS", dirs,
		"cellKey", h.cellKey,
		"turnsToFace", h.turnsToFace,
		"manhattan", h.manhattan,
		"dirToFacing", h.dirToFacing,
		"facingToDir", h.facingToDir,
		"visibleOpponent", h.visibleOpponent,
		"bfsPath", h.bfsPath,
		"nearestGrass", h.nearestGrass,
		"stepAlongPath", h.stepAlongPath,
	)
}

func (h helpers) readCell(v goja.Value) grid.Cell { return cellOf(h.field(v, "gx"), h.field(v, "gz")) }

// offset gives to minus from, along each axis.
func (h helpers) offset(from, to goja.Value) (x, z float64) {
	along := func(axis string) float64 { return h.field(to, axis).ToFloat() - h.field(from, axis).ToFloat() }
	return along("gx"), along("gz")
}

// callback is a function that fails only if it is called, as it would in JavaScript.
func (h helpers) callback(v goja.Value, complaint string) goja.Callable {
	if function, ok := goja.AssertFunction(v); ok {
		return function
	}
	return func(goja.Value, ...goja.Value) (goja.Value, error) { panic(h.vm.NewTypeError(complaint)) }
}

func (h helpers) walkable(v goja.Value) func(grid.Cell) bool {
	isWalkable := h.callback(v, "isWalkable is not a function")
	return func(c grid.Cell) bool {
		return invoke(isWalkable, goja.Undefined(), h.vm.ToValue(c.X), h.vm.ToValue(c.Z)).ToBoolean()
	}
}

func (h helpers) cellKey(call goja.FunctionCall) goja.Value {
	return h.vm.ToValue(call.Argument(0).String() + "," + call.Argument(1).String())
}

func (h helpers) manhattan(call goja.FunctionCall) goja.Value {
	x, z := h.offset(call.Argument(0), call.Argument(1))
	return h.vm.ToValue(math.Abs(x) + math.Abs(z))
}

func (h helpers) dirToFacing(call goja.FunctionCall) goja.Value {
	// Adding zero turns -0 into 0, so that north is always +π.
	return h.vm.ToValue(math.Atan2(call.Argument(0).ToFloat()+0, call.Argument(1).ToFloat()+0))
}

func (h helpers) readFacing(v goja.Value) grid.Dir {
	facing := v.ToFloat()
	if math.IsNaN(facing) || math.IsInf(facing, 0) {
		panic(h.vm.NewTypeError("a facing is an angle in radians, not %s", h.describe(v)))
	}
	return grid.DirOfFacing(facing)
}

func (h helpers) facingToDir(call goja.FunctionCall) goja.Value {
	return h.direction(h.readFacing(call.Argument(0)))
}

// turnToward gives the turn that faces along a step, or Wait if none is needed or none can.
func (h helpers) turnToward(facing, dgx, dgz goja.Value) chase.Command {
	want, isStep := grid.DirOfVector(cellOf(dgx, dgz))
	if !isStep || !goja.IsNumber(dgx) || !goja.IsNumber(dgz) {
		return chase.Wait
	}
	return chase.Turn(h.readFacing(facing), want)
}

func (h helpers) turnsToFace(call goja.FunctionCall) goja.Value {
	if turn := h.turnToward(call.Argument(0), call.Argument(1), call.Argument(2)); turn != chase.Wait {
		return h.vm.NewArray(turn.String())
	}
	return h.vm.NewArray()
}

func (h helpers) stepAlongPath(call goja.FunctionCall) goja.Value {
	path := call.Argument(1)
	if !path.ToBoolean() || h.field(path, "length").ToFloat() < 2 {
		return goja.Null()
	}
	x, z := h.offset(h.element(path, 0), h.element(path, 1))
	return h.vm.ToValue(cmp.Or(h.turnToward(call.Argument(0), h.vm.ToValue(x), h.vm.ToValue(z)), chase.Forward).String())
}

func (h helpers) visibleOpponent(call goja.FunctionCall) goja.Value {
	state, opponent := call.Argument(0), goja.Null()
	own := h.field(h.field(state, "me"), "id")
	h.vm.ForOf(h.field(state, "players"), func(player goja.Value) bool {
		if h.field(player, "id").StrictEquals(own) {
			return true
		}
		opponent = player
		return false
	})
	return opponent
}

func (h helpers) bfsPath(call goja.FunctionCall) goja.Value {
	start, goal := h.readCell(call.Argument(0)), h.readCell(call.Argument(1))
	canEnter := h.walkable(call.Argument(2))
	if blocked := call.Argument(3); !isNothing(blocked) {
		walkable, has := canEnter, h.callback(h.field(blocked, "has"), `blocked must be a Set of "gx,gz" keys`)
		canEnter = func(c grid.Cell) bool {
			return walkable(c) && (c == goal || !invoke(has, blocked, h.vm.ToValue(strconv.Itoa(c.X)+","+strconv.Itoa(c.Z))).ToBoolean())
		}
	}
	if path := h.size.Path(start, func(c grid.Cell) bool { return c == goal }, canEnter); path != nil {
		return h.cells(path)
	}
	return goja.Null()
}

func (h helpers) nearestGrass(call goja.FunctionCall) goja.Value {
	goals := make([]bool, h.size.Area())
	h.vm.ForOf(call.Argument(1), func(v goja.Value) bool {
		if c := h.readCell(v); h.size.Has(c) {
			goals[h.size.Index(c)] = true
		}
		return true
	})
	isGoal := func(c grid.Cell) bool { return goals[h.size.Index(c)] }
	if path := h.size.Path(h.readCell(call.Argument(0)), isGoal, h.walkable(call.Argument(2))); path != nil {
		return h.cell(path[len(path)-1])
	}
	return goja.Null()
}
