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

func (b *bot) stepAlongPath(call goja.FunctionCall) goja.Value {
	path := call.Argument(1)
	if !path.ToBoolean() || b.field(path, "length").ToFloat() < 2 {
		return goja.Null()
	}
	x, z := b.pointAt(path, 0)
	toX, toZ := b.pointAt(path, 1)
	return b.vm.ToValue(cmp.Or(b.turnToward(call.Argument(0), toX-x, toZ-z), chase.Forward).String())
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
