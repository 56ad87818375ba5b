package gojavm

import (
	"math"
	"reflect"
	"slices"
	"strings"

	"github.com/dop251/goja"

	"tailpanic/engine/script/api"
)

// capture copies a value. Node does it in capture.js, and a test holds the two equal.
func (b *bot) capture(v goja.Value, reach api.Reach) api.Datum {
	c := captor{bot: b, Reach: reach}
	return c.value(v, 0)
}

type captor struct {
	*bot
	api.Reach // whose Budget runs down
	within    []*goja.Object
}

var promiseType = reflect.TypeFor[*goja.Promise]()

func (c *captor) value(v goja.Value, depth int) api.Datum {
	o, isObject := v.(*goja.Object)
	switch {
	case v == nil || goja.IsUndefined(v):
		return api.Datum{}
	case goja.IsNull(v):
		return api.Datum{Kind: api.Null}
	case goja.IsString(v):
		text := v.(goja.String)
		if text.Length() > api.MaxText {
			text = text.Substring(0, api.MaxText)
		}
		return api.Datum{Kind: api.String, Text: text.String()}
	case goja.IsNumber(v):
		if n := v.ToFloat(); !math.IsNaN(n) && !math.IsInf(n, 0) {
			return api.Datum{Kind: api.Number, Number: n}
		}
		return api.Datum{Kind: api.Endless, Text: v.String()}
	case !isObject:
		if symbol, isSymbol := v.(*goja.Symbol); isSymbol {
			return api.Datum{Kind: api.Literal, Text: "Symbol(" + symbol.String() + ")"}
		}
		return api.Datum{Kind: api.Literal, Text: v.String()}
	case c.Objects > 0 && slices.Contains([]string{"Error", "RegExp", "Date"}, o.ClassName()):
		return api.Datum{Kind: api.Literal, Text: v.String()}
	case o.ClassName() == "Function":
		return api.Datum{Kind: api.Callable}
	case o.ExportType() == promiseType:
		return api.Datum{Kind: api.Promise}
	case slices.Contains(c.within, o):
		return api.Datum{Kind: api.Circular}
	}
	c.within = append(c.within, o)
	d := c.contents(o, depth)
	c.within = c.within[:len(c.within)-1]
	return d
}

func (c *captor) contents(o *goja.Object, depth int) api.Datum {
	d := api.Datum{Kind: kindOf(o)}
	hasRoom := func() bool { return len(d.Items) < c.Width && c.Budget > 0 }
	add := func(item goja.Value) bool {
		if !hasRoom() {
			return false
		}
		if c.Budget--; d.Kind == api.Map {
			d.Items = append(d.Items, api.Datum{Kind: api.Array, Items: []api.Datum{c.value(c.element(item, 0), depth+1), c.value(c.element(item, 1), depth+1)}})
		} else {
			d.Items = append(d.Items, c.value(item, depth+1))
		}
		return hasRoom()
	}
	switch {
	case d.Kind != api.Object && depth < c.Lists:
		if d.Kind == api.Array {
			d.Number = o.Get("length").ToFloat()
		}
		c.each(o, add)
	case d.Kind == api.Object && depth < c.Objects:
		for _, key := range o.Keys() {
			if !hasRoom() {
				break
			}
			d.Keys = append(d.Keys, key)
			add(o.Get(key))
		}
	case d.Kind == api.Object && c.Cells && depth <= c.Lists:
		d.Keys, d.Items = api.Cell{}.Names(), []api.Datum{c.value(o.Get("gx"), c.Lists+1), c.value(o.Get("gz"), c.Lists+1)}
	default:
		d.Closed = true
	}
	return d
}

func kindOf(o *goja.Object) api.Kind {
	if isArray(o) {
		return api.Array
	}
	switch tag := o.GetSymbol(goja.SymToStringTag); {
	case tag == nil || !goja.IsString(tag):
	case tag.String() == "Set":
		return api.Set
	case tag.String() == "Map":
		return api.Map
	case strings.HasSuffix(tag.String(), "Array"):
		return api.TypedArray
	}
	return api.Object
}
