package host

import (
	"slices"
	"strings"

	"github.com/dop251/goja"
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
