package gojavm

import (
	"cmp"
	"slices"
	"sort"
	"strconv"

	"github.com/dop251/goja"
)

// installSort makes arrays sort by a comparator as they do on V8. goja takes -0, which
// `-(a - b)` gives for a tie, as "less", and so reverses ties; and it asks its questions in another
// order, which changes a shuffle by `sort(() => random() - 0.5)`.
func installSort(v *values) {
	prototype := v.prototypeOf("Array")
	for _, name := range []string{"sort", "toSorted"} {
		builtIn, _ := goja.AssertFunction(prototype.Get(name))
		method := func(call goja.FunctionCall) goja.Value {
			compare, given := goja.AssertFunction(call.Argument(0))
			if !given || !isArray(call.This) {
				return invoke(builtIn, call.This, call.Arguments...)
			}
			array := call.This.(*goja.Object)
			if name == "toSorted" {
				var copied []any
				for _, item := range v.items(array) {
					copied = append(copied, cmp.Or(item, goja.Undefined()))
				}
				array = v.vm.NewArray(copied...)
			}
			v.sort(array, compare)
			return array
		}
		_ = prototype.DefineDataProperty(name, v.vm.ToValue(method), goja.FLAG_TRUE, goja.FLAG_TRUE, goja.FLAG_FALSE)
	}
}

// items gives an array's elements, with nil for a hole.
func (v *values) items(array *goja.Object) []goja.Value {
	items := make([]goja.Value, array.Get("length").ToInteger())
	for i := range items {
		items[i] = array.Get(strconv.Itoa(i))
	}
	return items
}

// sort puts undefined last, and holes after that.
func (v *values) sort(array *goja.Object, compare goja.Callable) {
	items := slices.DeleteFunc(v.items(array), func(item goja.Value) bool { return item == nil })
	present := len(items)
	items = slices.DeleteFunc(items, goja.IsUndefined)
	sortAsV8(items, func(a, b goja.Value) bool { return invoke(compare, goja.Undefined(), a, b).ToFloat() < 0 })
	for i := range int(array.Get("length").ToInteger()) {
		var err error
		switch key := strconv.Itoa(i); {
		case i < len(items):
			err = array.Set(key, items[i])
		case i < present:
			err = array.Set(key, goja.Undefined())
		default:
			err = array.Delete(key)
		}
		if err != nil {
			panic(err)
		}
	}
}

// sortAsV8 is stable. Below TimSort's least run it makes the very comparisons that TimSort does:
// it finds the first run, and inserts the rest by halving.
func sortAsV8[T any](items []T, less func(a, b T) bool) {
	const leastRun = 64
	if len(items) < 2 || len(items) >= leastRun {
		slices.SortStableFunc(items, func(a, b T) int {
			if less(a, b) {
				return -1
			}
			return 0
		})
		return
	}
	run, descending := 2, less(items[1], items[0])
	for run < len(items) && less(items[run], items[run-1]) == descending {
		run++
	}
	if descending {
		slices.Reverse(items[:run])
	}
	for ; run < len(items); run++ {
		item := items[run]
		place := sort.Search(run, func(i int) bool { return less(item, items[i]) })
		copy(items[place+1:run+1], items[place:run])
		items[place] = item
	}
}
