package game

import (
	"fmt"
	"math/bits"

	"tailpanic/engine/words"
	"tailpanic/game/ui"
	"tailpanic/render/scene"
	"tailpanic/render/window"
)

// workbench is how the user has set up the debugging tools. It lasts from match to match.
type workbench struct {
	open   bool
	layers scene.Layers
	tab    tab
	side   int // the seat in the inspector
}

type tab int

const (
	inspectorTab tab = iota
	consoleTab
	eventsTab
)

var tabNames = [...]words.Format{"Inspector", "Console", "Events"}

const usualLayers = scene.PatchLayer | scene.CloudLayer | scene.DrawingLayer

// workbench takes the place of the cards and the log.
func (v *viewer) workbench(a *app, area window.Rect) {
	u := a.ui
	a.tools(&area)
	v.show.benchPanel(a, v, &area)
	v.verdict(a, &area)
	u.Box(area, ui.PanelRadius, ui.Panel)
	area = area.Inset(6, 6)
	v.tabs(a, area.CutTop(28, 6))
	switch a.bench.tab {
	case inspectorTab:
		v.inspector.update(a, area)
	case consoleTab:
		v.console.update(a, area)
	case eventsTab:
		v.log.update(a, area)
	}
}

// tools lays out a chip for each layer and one to branch: with words in two rows, if there is room.
func (a *app) tools(area *window.Rect) {
	const gap, height = 4, 28
	const wordedPerRow = 4
	layers := a.current().layers()
	perRow := bits.OnesCount8(uint8(layers)) + 1
	worded := area.H > 560 || perRow <= wordedPerRow
	if worded {
		perRow = min(perRow, wordedPerRow)
	}
	var row window.Rect
	placed := 0
	place := func(x action, look ui.Chip) {
		if placed%perRow == 0 {
			row = area.CutTop(height, gap)
		}
		placed++
		if !worded {
			look.Label = ""
		}
		a.pressChip(x, a.chip(x, look), row.CutLeft((area.W+gap)/float32(perRow)-gap, gap))
	}
	for i, name := range layerNames {
		if layers&(1<<i) != 0 {
			place(a.actions.layers[i], ui.Chip{Label: a.ui.Say(name), On: a.bench.layers&(1<<i) != 0})
		}
	}
	place(a.actions.branch, ui.Chip{Label: a.ui.Say("Branch")})
	area.CutTop(ui.Gap-gap, 0)
}

// layerNames are in the order of the layers' bits.
var layerNames = [...]words.Format{"Patches", "Grid", "Paths", "Capture", "Landing", "Cloud", "Drawn"}

func (v *viewer) tabs(a *app, row window.Rect) {
	u := a.ui
	a.button(a.actions.workbench, ui.Button{Glyph: "close", Style: ui.Quiet}, row.CutRight(row.H, 0))
	for t, label := range tabNames {
		look := ui.Button{Label: u.Say(label), Style: ui.Quiet}
		if tab(t) == a.bench.tab {
			look.Style = ui.Chosen
		}
		place := row.CutLeft(u.ButtonWidth(look)-10, 2)
		a.button(a.actions.tabs[t], look, place)
		if tab(t) == consoleTab && v.console.hasErrors(v.show.film().Notes()) {
			u.Box(window.Rect{X: place.Right() - 9, Y: place.Y + 3, W: 7, H: 7}, 4, ui.Bad)
		}
	}
}

// seatChip stands for one seat in the inspector and the console. Many seats have room only for their marks.
func seatChip(u *ui.UI, s *show, seat int, on bool) ui.Chip {
	owned := s.view.eyes().Owns(seat)
	chip := ui.Chip{ID: fmt.Sprint("seat", seat), Label: u.Word(s.record.SeatName(seat)), Art: s.mark(seat), On: on && owned, Disabled: !owned}
	if s.record.Seats() > 2 {
		chip.Label, chip.Tip = "", chip.Label
	}
	if !owned {
		chip.Tip = u.Say("This view is told nothing of that script. Choose the view All.")
	}
	return chip
}
