package gojavm

import (
	"strconv"

	"github.com/dop251/goja"

	"tailpanic/engine/script/api"
)

// values builds what a script is given, in such a way that it all behaves as plain data.
type values struct {
	vm       *goja.Runtime
	function func(api.Function) native
	// plain builds everything at once. Every shortcut begins at a lazy, so it takes none.
	plain bool
	bare  bool // the script may be given a bareRecord

	// Built-ins, as they were before the script could change them.
	preventExtensions, functionText, setForEach goja.Callable
	setHas                                      goja.Value
}

type native = func(goja.FunctionCall) goja.Value

func (v *values) keepBuiltIns() {
	method := func(owner *goja.Object, name string) goja.Callable {
		function, _ := goja.AssertFunction(owner.Get(name))
		return function
	}
	v.preventExtensions = method(v.vm.Get("Reflect").(*goja.Object), "preventExtensions")
	v.functionText = method(v.prototypeOf("Function"), "toString")
	v.setForEach, v.setHas = method(v.prototypeOf("Set"), "forEach"), v.prototypeOf("Set").Get("has")
}

func (v *values) prototypeOf(class string) *goja.Object {
	return v.vm.Get(class).(*goja.Object).Get("prototype").(*goja.Object)
}

// of gives a value for anything of package api's, or nil for what is absent. It is part of owner, if
// that is not nil.
func (v *values) of(given any, owner *lazy) goja.Value {
	// Below this, putting off costs more than building.
	const leastLazy = 3
	switch given := given.(type) {
	case int, bool, float64, string, nil:
		return v.vm.ToValue(given)
	case api.Absent:
		return nil
	case api.Function:
		return v.vm.ToValue(v.function(given))
	case api.Record:
		if owner != nil && owner.isOpponent(given) {
			return owner.opponent()
		}
		names := given.Names()
		if len(names) >= leastLazy && !v.plain {
			return v.lazyRecord(given)
		}
		o := v.vm.NewObject()
		for _, name := range names {
			define(o, name, v.of(given.Field(name), owner))
		}
		return o
	}
	list := given.(api.List)
	if _, isCells := given.(api.Cells); isCells && list.Len() >= leastLazy && !v.plain {
		return v.lazyList(list)
	}
	items := make([]any, list.Len())
	for i := range items {
		items[i] = v.of(list.Item(i), owner)
	}
	return v.vm.NewArray(items...)
}

func (l *lazy) isOpponent(given api.Record) bool {
	character, isCharacter := given.(*api.Character)
	state, isState := l.record.(*api.State)
	return isCharacter && isState && character == state.Opponent()
}

// opponent gives a state's entry in players for the other side, without building players.
func (l *lazy) opponent() goja.Value {
	const noField = "\xff" // no name of a script's is this byte alone
	if l.built(noField) == nil {
		l.parts = append(l.parts, part{noField, l.values.lazyRecord(l.record.(*api.State).Opponent())})
	}
	return l.built(noField)
}

// define adds a field to an object of our own, which refuses none.
func define(o *goja.Object, name string, value goja.Value) {
	_ = o.DefineDataProperty(name, value, goja.FLAG_TRUE, goja.FLAG_TRUE, goja.FLAG_TRUE)
}

// field reads a property as JavaScript does: undefined if it is missing, a TypeError on null.
func (v *values) field(owner goja.Value, name string) goja.Value {
	if isNothing(owner) {
		panic(v.vm.NewTypeError("Cannot read properties of %s (reading '%s')", owner, name))
	}
	if value := owner.ToObject(v.vm).Get(name); value != nil {
		return value
	}
	return goja.Undefined()
}

func (v *values) element(array goja.Value, i int) goja.Value { return v.field(array, strconv.Itoa(i)) }

// invoke calls a function and lets what it throws go on.
func invoke(function goja.Callable, this goja.Value, arguments ...goja.Value) goja.Value {
	result, err := function(this, arguments...)
	if err != nil {
		panic(err)
	}
	return result
}

func isNothing(v goja.Value) bool { return goja.IsUndefined(v) || goja.IsNull(v) }

// isArray is Array.isArray.
func isArray(v goja.Value) bool {
	if target := targetOf(v); target != nil {
		return isArray(target)
	}
	o, ok := v.(*goja.Object)
	return ok && o.ClassName() == "Array"
}
