package host

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/dop251/goja"
	"golang.org/x/image/colornames"

	"tailpanic/engine/grid"
	"tailpanic/engine/match"
	"tailpanic/engine/textfile"
	"tailpanic/engine/words"
)

// maxDrawingBytes keeps a replay with two sides' drawings well within what can be opened again.
const maxDrawingBytes = 16 << 20

// sketchpad is config.debug. The site has none, so a call must never change how a script plays:
// what cannot be drawn is noted in the console, and nothing is thrown.
type sketchpad struct {
	values
	console *console
	size    grid.Square
	lasting bool // until init is over

	pending      []match.Drawing
	cells, bytes int // on this call, and in the match
	full, told   bool
}

func (p *sketchpad) api() *goja.Object {
	return p.object(
		"cell", p.function("cell", match.DrawCells, 1, func(d *match.Drawing, call goja.FunctionCall) { p.addCell(d, "cell", call.Argument(0)) }),
		"cells", p.function("cells", match.DrawCells, 1, func(d *match.Drawing, call goja.FunctionCall) { p.addCells(d, "cells", call.Argument(0)) }),
		"path", p.function("path", match.DrawPath, 1, func(d *match.Drawing, call goja.FunctionCall) { p.addCells(d, "path", call.Argument(0)) }),
		"label", p.function("label", match.DrawLabel, 2, func(d *match.Drawing, call goja.FunctionCall) {
			p.addCell(d, "label", call.Argument(0))
			d.Text = textfile.OneLine(p.describe(call.Argument(1)), match.MaxLabelRunes)
		}),
		"heat", p.function("heat", match.DrawHeat, 1, func(d *match.Drawing, call goja.FunctionCall) { p.addHeat(d, call.Argument(0)) }),
	)
}

// function gives one of the API's. Like a search that found nothing, null draws nothing.
func (p *sketchpad) function(name string, kind match.DrawingKind, colourAt int, fill func(*match.Drawing, goja.FunctionCall)) func(goja.FunctionCall) goja.Value {
	return func(call goja.FunctionCall) goja.Value {
		if p.bytes > maxDrawingBytes || p.cells > match.MaxDrawnCells || isNothing(call.Argument(0)) {
			return goja.Undefined()
		}
		d := match.Drawing{Kind: kind, Lasting: p.lasting}
		if p.vm.Try(func() {
			d.Colour = p.colour(name, call.Argument(colourAt))
			fill(&d, call)
		}) != nil {
			p.console.note("debug.%s: reading its argument threw, so nothing is drawn", name)
			return goja.Undefined()
		}
		room := match.MaxDrawnCells - p.cells
		p.cells += len(d.Cells)
		d.Cells, d.Values = d.Cells[:min(room, len(d.Cells))], d.Values[:min(room, len(d.Values))]
		if len(d.Cells) > 0 {
			if p.bytes += sizeInReplay(&d); p.bytes <= maxDrawingBytes {
				p.pending = append(p.pending, d)
			}
		}
		p.full = p.full || p.cells > match.MaxDrawnCells || p.bytes > maxDrawingBytes
		return goja.Undefined()
	}
}

// sizeInReplay is at least the length of a drawing's JSON.
func sizeInReplay(d *match.Drawing) int {
	size := 80 + 8*len(d.Cells) + 6*len(d.Text)
	for _, value := range d.Values {
		if size += 12; math.Abs(float64(value)) > 1e9 || math.Abs(float64(value)) < 0.1 {
			size += 12
		}
	}
	return size
}

// drain gives the drawings since it was last called and adds, once, the fault of having drawn too much.
func (p *sketchpad) drain(faults []match.Fault) ([]match.Drawing, []match.Fault) {
	drawings := p.pending
	p.pending, p.cells, p.lasting = nil, 0, false
	if p.full && !p.told {
		p.told = true
		message := words.Keep("it drew too much: what is past %d cells in a frame, or %d MiB in a match, is dropped", match.MaxDrawnCells, maxDrawingBytes>>20)
		faults = append(faults, match.Fault{Kind: match.FloodedLog, Message: message})
	}
	return drawings, faults
}

var hexColour = regexp.MustCompile(`^#([0-9a-f]{3}|[0-9a-f]{6})$`)

func (p *sketchpad) colour(function string, v goja.Value) string {
	if isNothing(v) {
		return ""
	}
	if goja.IsString(v) {
		name := strings.ToLower(strings.TrimSpace(v.String()))
		if c, named := colornames.Map[name]; named {
			return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
		}
		if hexColour.MatchString(name) && len(name) == len("#rgb") {
			return string([]byte{'#', name[1], name[1], name[2], name[2], name[3], name[3]})
		}
		if hexColour.MatchString(name) {
			return name
		}
	}
	p.console.note("debug.%s: %v is no colour: give a CSS name or #rrggbb", function, p.glance(v, nil))
	return ""
}

// addCell reads {gx, gz}, [gx, gz] or "gx,gz", and reports whether that is on the board.
func (p *sketchpad) addCell(d *match.Drawing, function string, v goja.Value) bool {
	x, z := goja.Undefined(), goja.Undefined()
	switch {
	case isNothing(v):
		return false
	case goja.IsString(v):
		gx, gz, _ := strings.Cut(v.String(), ",")
		if a, err := strconv.Atoi(strings.TrimSpace(gx)); err == nil {
			if b, err := strconv.Atoi(strings.TrimSpace(gz)); err == nil {
				x, z = p.vm.ToValue(a), p.vm.ToValue(b)
			}
		}
	case isArray(v):
		x, z = p.element(v, 0), p.element(v, 1)
	default:
		x, z = p.field(v, "gx"), p.field(v, "gz")
	}
	isWhole := func(v goja.Value) bool { return goja.IsNumber(v) && v.ToFloat() == math.Floor(v.ToFloat()) }
	if !isWhole(x) || !isWhole(z) {
		p.console.note(`debug.%s: a cell is {gx, gz}, [gx, gz] or "gx,gz", in whole numbers; anything else is not drawn`, function)
		return false
	}
	c := cellOf(x, z)
	if p.size.Has(c) {
		d.Cells = append(d.Cells, match.SpotOf(c))
	}
	return p.size.Has(c)
}

// each goes through an array, a typed array, a Set or a Map, and reports whether v is one. Any other
// iterable would be used up by it.
func (p *sketchpad) each(v goja.Value, visit func(i int, item goja.Value)) bool {
	o, isObject := v.(*goja.Object)
	if !isObject {
		return false
	}
	if kind := tagOf(o); !isArray(o) && kind != "Set" && kind != "Map" && !strings.HasSuffix(kind, "Array") {
		return false
	}
	i := 0
	p.vm.ForOf(o, func(item goja.Value) bool {
		visit(i, item)
		i++
		return i <= match.MaxDrawnCells
	})
	return true
}

func (p *sketchpad) addCells(d *match.Drawing, function string, list goja.Value) {
	if !p.each(list, func(_ int, item goja.Value) { p.addCell(d, function, item) }) {
		p.console.note("debug.%s: give an array or a Set of cells, not %v", function, p.glance(list, nil))
	}
}

// addHeat reads rows[gz][gx], one flat list of every cell, or a Map or an object by "gx,gz".
func (p *sketchpad) addHeat(d *match.Drawing, heat goja.Value) {
	// Zero, and what stands for "unreachable", is left out.
	add := func(value goja.Value, place func() bool) {
		if !goja.IsNumber(value) {
			if !isNothing(value) {
				p.console.note("debug.heat: a value that is not a number is not drawn")
			}
		} else if v := float32(value.ToFloat()); v != 0 && math.Abs(float64(v)) <= math.MaxFloat32 && place() {
			d.Values = append(d.Values, v)
		}
	}
	byKey := func(key, value goja.Value) { add(value, func() bool { return p.addCell(d, "heat", key) }) }
	at := func(c grid.Cell, value goja.Value) {
		add(value, func() bool {
			if p.size.Has(c) {
				d.Cells = append(d.Cells, match.SpotOf(c))
			}
			return p.size.Has(c)
		})
	}
	o, isObject := heat.(*goja.Object)
	switch {
	case !isObject:
		p.console.note("debug.heat: give rows of numbers, a flat array or a Map, not %v", p.glance(heat, nil))
	case tagOf(o) == "Map":
		p.each(o, func(_ int, entry goja.Value) { byKey(p.element(entry, 0), p.element(entry, 1)) })
	case p.each(o, func(i int, item goja.Value) {
		if !p.each(item, func(x int, value goja.Value) { at(grid.Cell{X: x, Z: i}, value) }) {
			at(grid.Cell{X: i % int(p.size), Z: i / int(p.size)}, item)
		}
	}):
	default:
		for _, key := range o.Keys() {
			byKey(p.vm.ToValue(key), o.Get(key))
		}
	}
}
