package host

import (
	"reflect"
	"slices"
	"strings"

	"github.com/dop251/goja"

	"tailpanic/engine/textfile"
	"tailpanic/engine/words"
)

const maxDescribedDepth = 4

// describe words a value for a person, much as Node's console does.
func (v values) describe(value goja.Value) string {
	if goja.IsString(value) {
		return cut(value.String())
	}
	d := describer{values: v}
	d.value(value)
	return d.String()
}

// glance words a value in brief, and runs none of the script's code, as looking into an object might.
// Of an array it shows the first element, if that has already been read.
func (v values) glance(value, first goja.Value) string {
	const longest = 60
	o, isObject := value.(*goja.Object)
	switch {
	case goja.IsString(value):
		return "'" + textfile.OneLine(value.String(), longest) + "'"
	case !isObject:
		return textfile.OneLine(value.String(), longest)
	case isArray(o) && first != nil:
		switch length := o.Get("length").ToInteger(); length {
		case 0:
			return "[]"
		case 1:
			return "[" + v.glance(first, nil) + "]"
		default:
			return words.Keep("[%v, and %d more]", v.glance(first, nil), length-1)
		}
	case o.ExportType() == reflect.TypeFor[*goja.Promise]():
		return words.Keep("a promise")
	case isArray(o):
		return words.Keep("an array")
	case o.ClassName() == "Function":
		return words.Keep("a function")
	}
	return words.Keep("an object")
}

type describer struct {
	values
	strings.Builder
	within []*goja.Object
}

func (d *describer) value(v goja.Value) {
	o, isObject := v.(*goja.Object)
	switch {
	case v == nil:
		d.WriteString("undefined")
	case goja.IsString(v):
		d.WriteString("'" + cut(v.String()) + "'")
	case !isObject || slices.Contains([]string{"Error", "RegExp", "Date"}, o.ClassName()):
		d.WriteString(cut(v.String()))
	case o.ClassName() == "Function":
		d.WriteString("[Function]")
	case slices.Contains(d.within, o):
		d.WriteString("[Circular]")
	case len(d.within) >= maxDescribedDepth:
		d.WriteString("[" + o.ClassName() + "]")
	default:
		d.within = append(d.within, o)
		d.contents(o)
		d.within = d.within[:len(d.within)-1]
	}
}

func (d *describer) contents(o *goja.Object) {
	count := 0
	// next starts an item, and reports whether the line has room for more.
	next := func() bool {
		if count++; count > 1 {
			d.WriteString(",")
		}
		d.WriteString(" ")
		return d.Len() < maxLineBytes
	}
	closer := "}"
	items := func(each func(goja.Value)) {
		d.vm.ForOf(o, func(item goja.Value) bool {
			room := next()
			if room {
				each(item)
			}
			return room
		})
	}
	switch kind := tagOf(o); {
	case isArray(o) || strings.HasSuffix(kind, "Array"):
		d.WriteString("[")
		closer = "]"
		items(d.value)
	case kind == "Set":
		d.WriteString("Set {")
		items(d.value)
	case kind == "Map":
		d.WriteString("Map {")
		items(func(entry goja.Value) {
			d.value(d.element(entry, 0))
			d.WriteString(" => ")
			d.value(d.element(entry, 1))
		})
	default:
		d.WriteString("{")
		for _, key := range o.Keys() {
			if !next() {
				break
			}
			d.WriteString(cut(key) + ": ")
			d.value(o.Get(key))
		}
	}
	if count > 0 {
		d.WriteString(" ")
	}
	d.WriteString(closer)
}

func tagOf(o *goja.Object) string {
	if tag := o.GetSymbol(goja.SymToStringTag); tag != nil {
		return tag.String()
	}
	return ""
}
