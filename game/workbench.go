package game

import (
	"fmt"

	"tailpanic/engine/chase"
	"tailpanic/engine/story"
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
	side   chase.Role // in the inspector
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
	v.sightPanel(a, &area)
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
	perRow := len(layerNames) + 1
	worded := area.H > 560
	if worded {
		perRow /= 2
	}
	var row window.Rect
	place := func(i int, x action, look ui.Chip) {
		if i%perRow == 0 {
			row = area.CutTop(height, gap)
		}
		if !worded {
			look.Label = ""
		}
		a.pressChip(x, a.chip(x, look), row.CutLeft((area.W+gap)/float32(perRow)-gap, gap))
	}
	for i, name := range layerNames {
		place(i, a.actions.layers[i], ui.Chip{Label: a.ui.Say(name), On: a.bench.layers&(1<<i) != 0})
	}
	place(len(layerNames), a.actions.branch, ui.Chip{Label: a.ui.Say("Branch")})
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
		if tab(t) == consoleTab && v.console.hasErrors(v.show.reel()) {
			u.Box(window.Rect{X: place.Right() - 9, Y: place.Y + 3, W: 7, H: 7}, 4, ui.Bad)
		}
	}
}

// sightPanel says who sees whom, and why, for each direction. It cuts its room off the area.
func (v *viewer) sightPanel(a *app, area *window.Rect) {
	const headHeight, rowHeight = 30, 54
	u, from, frame := a.ui, v.show.view.viewpoint(), v.show.playback.Frame()
	reel := v.reel(from)
	box := area.CutTop(headHeight+2*rowHeight+4, ui.Gap)
	u.Box(box, ui.PanelRadius, ui.Panel)
	headline, ink := story.WhoSeesWhom(reel.Sights(frame)), ui.Ink
	if v.pointer.supposing() {
		u.Outline(box, ui.PanelRadius, 1.5, ui.Accent)
		ink = ui.Accent
	}
	box = box.Inset(12, 2)
	u.Text(u.Word(headline), box.CutTop(headHeight, 0), ui.Label, window.Left, ink)
	for _, role := range chase.Roles {
		card, row := reel.Card(role, frame), box.CutTop(rowHeight, 0)
		drawFace(u, card, row.CutLeft(40, 10).Centred(40, 40).Moved(0, -4))
		top := row.CutTop(16, 1)
		top.CutLeft(u.Text(u.Word(story.Title(role)), top, ui.Small, window.Left, scene.RoleColours[role]), 6)
		if card.Visible {
			top.CutRight(u.Text(fmt.Sprint(card.Stars), top, ui.Small, window.Right, ui.Faint), 3)
			u.Glyph("star", top.CutRight(12, ui.Gap).Centre(), 12, 0, ui.Accent.Faded(0.35+0.65*float32(min(card.Stars, 1))))
		}
		figure, where := &reel.Sighting(frame).Figures[role], card.Status
		if card.Visible {
			where = words.Of("%s facing %s", figure.Cell, figure.Dir)
		}
		reason := card.Sight.Reason
		if cells := v.cloud(a, from, role); len(cells) > 0 {
			if !card.Visible {
				reason = story.Narrowed(v.show.record.Setup.Map, reason, cells, reel.Sighting(frame).Figures[role.Opponent()].Cell)
			}
			reason = words.Of("%s · %s possible", reason, story.Cells(len(cells)))
		}
		u.Text(u.Word(where), top, ui.Small, window.Left, ui.Faint)
		glyph, colour := sightEmblem(card.Sight)
		u.Glyph(glyph, scene.Point{X: row.CutLeft(19, 0).X + 7, Y: row.Y + 9}, 14, 0, colour)
		u.Lines(u.Wrap(u.Word(reason), ui.Small, row.W, 2), &row, ui.Small, window.Left, ui.Ink)
	}
}

func sightEmblem(sight story.Sight) (glyph string, colour scene.Colour) {
	switch sight.Visibility {
	case story.Seen:
		return "eye", ui.Accent
	case story.Unsure:
		return "help", ui.Faint
	}
	return "eye-off", ui.Faint
}

// sideChip stands for one side in the inspector and the console.
func sideChip(u *ui.UI, role chase.Role, on, owned bool) ui.Chip {
	chip := ui.Chip{ID: "side", Label: u.Word(role), Art: scene.RoleMark(role), On: on && owned, Disabled: !owned}
	if !owned {
		chip.Tip = u.Say("The %s is told nothing of this script. Choose the view All.", role.Opponent())
	}
	return chip
}
