package gojavm

import (
	"cmp"
	"math"

	"github.com/dop251/goja"

	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
	"tailpanic/engine/script/api"
)

// helpers are config.helpers: guide §3.5. Node has them in helpers.js, and a test holds the two equal.
var helpers = map[string]func(*bot, goja.FunctionCall) goja.Value{
	"cellKey":         (*bot).cellKey,
	"turnsToFace":     (*bot).turnsToFace,
	"manhattan":       (*bot).manhattan,
	"dirToFacing":     (*bot).dirToFacing,
	"facingToDir":     (*bot).facingToDir,
	"visibleOpponent": (*bot).visibleOpponent,
	"bfsPath":         (*bot).bfsPath,
	"nearestGrass":    (*bot).nearestGrass,
	"stepAlongPath":   (*bot).stepAlongPath,
	"chebyshev":       (*bot).chebyshev,
	"moveAlongPath":   (*bot).moveAlongPath,
	"sides":           (*bot).sides,
}

func (b *bot) readPoint(v goja.Value) (x, z float64) {
	if l := unsettled(v); l != nil {
		if character, ok := l.record.(*api.Character); ok {
			return float64(character.Cell.X), float64(character.Cell.Z)
		}
	}
	return b.field(v, "gx").ToFloat(), b.field(v, "gz").ToFloat()
}

func (b *bot) readCell(v goja.Value) grid.Cell { return api.CellAt(b.readPoint(v)) }

// pointAt reads an item of a list of cells, without building it.
func (b *bot) pointAt(list goja.Value, i int) (x, z float64) {
	if l := unsettled(list); l != nil && l.list != nil && (l.parts == nil || l.parts[i].value == nil) {
		c := l.list.(api.Cells)[i]
		return float64(c.X), float64(c.Z)
	}
	return b.readPoint(b.element(list, i))
}

func (b *bot) cellKey(call goja.FunctionCall) goja.Value {
	return b.vm.ToValue(call.Argument(0).String() + "," + call.Argument(1).String())
}

func (b *bot) manhattan(call goja.FunctionCall) goja.Value {
	x, z := b.readPoint(call.Argument(0))
	toX, toZ := b.readPoint(call.Argument(1))
	return b.vm.ToValue(math.Abs(toX-x) + math.Abs(toZ-z))
}

func (b *bot) chebyshev(call goja.FunctionCall) goja.Value {
	x, z := b.readPoint(call.Argument(0))
	toX, toZ := b.readPoint(call.Argument(1))
	return b.vm.ToValue(max(math.Abs(toX-x), math.Abs(toZ-z)))
}

func (b *bot) sides(call goja.FunctionCall) goja.Value {
	x, z := b.readPoint(call.Argument(0))
	var sides api.Items[api.Fields]
	for _, d := range grid.Dirs {
		sides = append(sides, api.Fields{Keys: []string{"gx", "gz"}, Values: []any{x + float64(d.Vector().X), z + float64(d.Vector().Z)}})
	}
	return b.of(sides, nil)
}

func (b *bot) dirToFacing(call goja.FunctionCall) goja.Value {
	// Adding zero turns -0 into 0, so that north is always +π.
	return b.vm.ToValue(math.Atan2(call.Argument(0).ToFloat()+0, call.Argument(1).ToFloat()+0))
}

func (b *bot) readFacing(v goja.Value) grid.Dir {
	facing := v.ToFloat()
	if math.IsNaN(facing) || math.IsInf(facing, 0) {
		panic(b.vm.NewTypeError("a facing is an angle in radians, not %s", v.String()))
	}
	return grid.DirOfFacing(facing)
}

func (b *bot) facingToDir(call goja.FunctionCall) goja.Value {
	return b.of(api.Direction(b.readFacing(call.Argument(0))), nil)
}

// turnToward gives the turn that faces along a step, or Wait if none is needed or none can.
func (b *bot) turnToward(facing goja.Value, dgx, dgz float64) chase.Command {
	if want, isStep := grid.DirOfVector(api.CellAt(dgx, dgz)); isStep {
		return chase.Turn(b.readFacing(facing), want)
	}
	return chase.Wait
}

func (b *bot) turnsToFace(call goja.FunctionCall) goja.Value {
	if dgx, dgz := call.Argument(1), call.Argument(2); goja.IsNumber(dgx) && goja.IsNumber(dgz) {
		if turn := b.turnToward(call.Argument(0), dgx.ToFloat(), dgz.ToFloat()); turn != chase.Wait {
			return b.vm.NewArray(turn.String())
		}
	}
	return b.vm.NewArray()
}

// firstStep gives the way from a path's first cell to its second, if it has them.
func (b *bot) firstStep(path goja.Value) (dgx, dgz float64, ok bool) {
	if !path.ToBoolean() || b.field(path, "length").ToFloat() < 2 {
		return 0, 0, false
	}
	x, z := b.pointAt(path, 0)
	toX, toZ := b.pointAt(path, 1)
	return toX - x, toZ - z, true
}

func (b *bot) stepAlongPath(call goja.FunctionCall) goja.Value {
	if dgx, dgz, ok := b.firstStep(call.Argument(1)); ok {
		return b.vm.ToValue(cmp.Or(b.turnToward(call.Argument(0), dgx, dgz), chase.Forward).String())
	}
	return goja.Null()
}

func (b *bot) moveAlongPath(call goja.FunctionCall) goja.Value {
	dgx, dgz, _ := b.firstStep(call.Argument(0))
	if way, isStep := grid.DirOfVector(api.CellAt(dgx, dgz)); isStep {
		return b.vm.ToValue([...]string{"up", "right", "down", "left"}[way])
	}
	return goja.Null()
}

// each goes through an array by its indices, and anything else by its iterator.
func (b *bot) each(list goja.Value, visit func(item goja.Value) (more bool)) {
	if !isArray(list) {
		b.vm.ForOf(list, visit)
		return
	}
	for i := range int(b.field(list, "length").ToInteger()) {
		if !visit(b.element(list, i)) {
			return
		}
	}
}

func (b *bot) visibleOpponent(call goja.FunctionCall) goja.Value {
	state, opponent := call.Argument(0), goja.Null()
	if l := unsettled(state); l != nil {
		if known, ok := l.record.(*api.State); ok && l.built("players") == nil && isUnchanged(l.built("me")) {
			if known.Opponent() == nil {
				return opponent
			}
			if found := l.opponent(); isUnchanged(found) {
				return found
			}
		}
	}
	own := b.field(b.field(state, "me"), "id")
	b.each(b.field(state, "players"), func(player goja.Value) bool {
		if b.field(player, "id").StrictEquals(own) {
			return true
		}
		opponent = player
		return false
	})
	return opponent
}

func isUnchanged(part goja.Value) bool { return part == nil || unsettled(part) != nil }
