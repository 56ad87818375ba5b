package host

import (
	"strconv"

	"github.com/dop251/goja"

	"tailpanic/engine/grid"
)

// values builds real JavaScript objects and arrays, never wrappers of Go's, so that all that a
// script receives behaves as plain data.
type values struct{ vm *goja.Runtime }

// object takes names and values in turn.
func (v values) object(fields ...any) *goja.Object {
	o := v.vm.NewObject()
	for i := 0; i < len(fields); i += 2 {
		// A new object refuses no definition.
		_ = o.DefineDataProperty(fields[i].(string), v.vm.ToValue(fields[i+1]), goja.FLAG_TRUE, goja.FLAG_TRUE, goja.FLAG_TRUE)
	}
	return o
}

func arrayOf[T, U any](v values, items []T, convert func(T) U) *goja.Object {
	elements := make([]any, len(items))
	for i, item := range items {
		elements[i] = convert(item)
	}
	return v.vm.NewArray(elements...)
}

func plainArray[T any](v values, items []T) *goja.Object {
	return arrayOf(v, items, func(item T) T { return item })
}

func (v values) cell(c grid.Cell) *goja.Object { return v.object("gx", c.X, "gz", c.Z) }

func (v values) cells(cells []grid.Cell) *goja.Object { return arrayOf(v, cells, v.cell) }

func (v values) direction(d grid.Dir) *goja.Object {
	return v.object("dgx", d.Vector().X, "dgz", d.Vector().Z)
}

// defineLazily adds a field whose value is built when first read.
func (v values) defineLazily(o *goja.Object, name string, build func() *goja.Object) {
	var value goja.Value
	get := func(goja.FunctionCall) goja.Value {
		if value == nil {
			value = build()
		}
		return value
	}
	set := func(call goja.FunctionCall) goja.Value {
		value = call.Argument(0)
		return goja.Undefined()
	}
	_ = o.DefineAccessorProperty(name, v.vm.ToValue(get), v.vm.ToValue(set), goja.FLAG_TRUE, goja.FLAG_TRUE)
}

// field reads a property as JavaScript does: undefined if it is missing, a TypeError on null.
func (v values) field(owner goja.Value, name string) goja.Value {
	if isNothing(owner) {
		panic(v.vm.NewTypeError("Cannot read properties of %s (reading '%s')", owner, name))
	}
	if value := owner.ToObject(v.vm).Get(name); value != nil {
		return value
	}
	return goja.Undefined()
}

func (v values) element(array goja.Value, i int) goja.Value { return v.field(array, strconv.Itoa(i)) }

// try runs Go code that may throw into JavaScript. Unlike Runtime.Try, it also catches
// interrupts and stack overflows.
func (v values) try(action func()) error {
	function, _ := goja.AssertFunction(v.vm.ToValue(func(goja.FunctionCall) goja.Value {
		action()
		return goja.Undefined()
	}))
	_, err := function(goja.Undefined())
	return err
}

// invoke calls a function and lets what it throws go on.
func invoke(function goja.Callable, this goja.Value, arguments ...goja.Value) goja.Value {
	result, err := function(this, arguments...)
	if err != nil {
		panic(err)
	}
	return result
}

func isNothing(v goja.Value) bool { return goja.IsUndefined(v) || goja.IsNull(v) }

func isArray(v goja.Value) bool {
	o, ok := v.(*goja.Object)
	return ok && o.ClassName() == "Array"
}

// cellOf reads two coordinates. Any that are not whole numbers give a cell off every board.
func cellOf(gx, gz goja.Value) grid.Cell {
	x, z := gx.ToFloat(), gz.ToFloat()
	if c := (grid.Cell{X: int(int16(x)), Z: int(int16(z))}); float64(c.X) == x && float64(c.Z) == z {
		return c
	}
	return grid.Cell{X: -2, Z: -2}
}
