package api

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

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
	console *console
	size    grid.Square
	budget  int  // bytes
	lasting bool // until init is over

	pending      []match.Drawing
	cells, bytes int // on this call, and in the match
	full, told   bool
}

// Debug is config.debug.
var Debug Record = &functions{OfDebug, []string{"cell", "cells", "path", "label", "heat"}}

// pens describe those functions. The last argument of each is a colour.
var pens = map[string]struct {
	kind    match.DrawingKind
	reaches []Reach
}{
	"cell":  {match.DrawCells, []Reach{reachOfCell, reachOfGlance}},
	"cells": {match.DrawCells, []Reach{reachOfCells, reachOfGlance}},
	"path":  {match.DrawPath, []Reach{reachOfCells, reachOfGlance}},
	"label": {match.DrawLabel, []Reach{reachOfCell, reachOfLog, reachOfGlance}},
	"heat":  {match.DrawHeat, []Reach{reachOfHeat, reachOfGlance}},
}

func (p *sketchpad) hasRoom() bool {
	return p.bytes <= p.budget && p.cells <= match.MaxDrawnCells
}

// draw takes one call. Like a search that found nothing, null draws nothing.
func (p *sketchpad) draw(name string, arguments []Datum) {
	subject := argument(arguments, 0)
	if !p.hasRoom() || subject.isNothing() {
		return
	}
	d := match.Drawing{Kind: pens[name].kind, Lasting: p.lasting, Colour: p.colour(name, argument(arguments, len(pens[name].reaches)-1))}
	switch name {
	case "cell":
		p.addCell(&d, name, subject)
	case "label":
		p.addCell(&d, name, subject)
		d.Text = textfile.OneLine(argument(arguments, 1).Describe(), match.MaxLabelRunes)
	case "heat":
		p.addHeat(&d, subject)
	default:
		p.addCells(&d, name, subject)
	}
	room := match.MaxDrawnCells - p.cells
	p.cells += len(d.Cells)
	d.Cells, d.Values = d.Cells[:min(room, len(d.Cells))], d.Values[:min(room, len(d.Values))]
	if len(d.Cells) > 0 {
		if p.bytes += sizeInReplay(&d); p.bytes <= p.budget {
			p.pending = append(p.pending, d)
		}
	}
	p.full = p.full || !p.hasRoom()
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
		message := words.Keep("it drew too much: what is past %d cells in a frame, or %d MiB in a match, is dropped", match.MaxDrawnCells, p.budget>>20)
		faults = append(faults, match.Fault{Kind: match.FloodedLog, Message: message})
	}
	return drawings, faults
}

var hexColour = regexp.MustCompile(`^#([0-9a-f]{3}|[0-9a-f]{6})$`)

func (p *sketchpad) colour(function string, v *Datum) string {
	if v.isNothing() {
		return ""
	}
	if v.Kind == String {
		name := strings.ToLower(strings.TrimSpace(v.Text))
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
	p.console.note("debug.%s: %v is no colour: give a CSS name or #rrggbb", function, v.glance())
	return ""
}

// addCell reads {gx, gz}, [gx, gz] or "gx,gz", and reports whether that is on the board.
func (p *sketchpad) addCell(d *match.Drawing, function string, v *Datum) bool {
	x, z := v.field("gx"), v.field("gz")
	switch v.Kind {
	case Undefined, Null:
		return false
	case String:
		gx, gz, _ := strings.Cut(v.Text, ",")
		if a, err := strconv.Atoi(strings.TrimSpace(gx)); err == nil {
			if b, err := strconv.Atoi(strings.TrimSpace(gz)); err == nil {
				x, z = &Datum{Kind: Number, Number: float64(a)}, &Datum{Kind: Number, Number: float64(b)}
			}
		}
	case Array:
		x, z = v.item(0), v.item(1)
	}
	isWhole := func(v *Datum) bool { return v.Kind == Number && v.Number == math.Floor(v.Number) }
	if !isWhole(x) || !isWhole(z) {
		p.console.note(`debug.%s: a cell is {gx, gz}, [gx, gz] or "gx,gz", in whole numbers; anything else is not drawn`, function)
		return false
	}
	return p.addIfOnBoard(d, CellAt(x.Number, z.Number))
}

func (p *sketchpad) addIfOnBoard(d *match.Drawing, c grid.Cell) bool {
	if p.size.Has(c) {
		d.Cells = append(d.Cells, match.SpotOf(c))
	}
	return p.size.Has(c)
}

func (p *sketchpad) addCells(d *match.Drawing, function string, list *Datum) {
	if !list.isList() {
		p.console.note("debug.%s: give an array or a Set of cells, not %v", function, list.glance())
		return
	}
	for i := range list.Items {
		p.addCell(d, function, &list.Items[i])
	}
}

// addHeat reads rows[gz][gx], one flat list of every cell, or a Map or an object by "gx,gz".
func (p *sketchpad) addHeat(d *match.Drawing, heat *Datum) {
	// Zero, and what stands for "unreachable", is left out.
	add := func(value *Datum, place func() bool) {
		if value.Kind > Endless {
			p.console.note("debug.heat: a value that is not a number is not drawn")
		} else if v := float32(value.Number); v != 0 && math.Abs(float64(v)) <= math.MaxFloat32 && place() {
			d.Values = append(d.Values, v)
		}
	}
	byKey := func(key, value *Datum) { add(value, func() bool { return p.addCell(d, "heat", key) }) }
	at := func(c grid.Cell, value *Datum) { add(value, func() bool { return p.addIfOnBoard(d, c) }) }
	if heat.Kind <= Literal {
		p.console.note("debug.heat: give rows of numbers, a flat array or a Map, not %v", heat.glance())
	}
	for i := range heat.Items {
		switch item := &heat.Items[i]; {
		case heat.Kind == Map:
			byKey(item.item(0), item.item(1))
		case heat.Kind == Object:
			byKey(&Datum{Kind: String, Text: heat.Keys[i]}, item)
		case item.isList():
			for x := range item.Items {
				at(grid.Cell{X: x, Z: i}, &item.Items[x])
			}
		default:
			at(grid.Cell{X: i % int(p.size), Z: i / int(p.size)}, item)
		}
	}
}
