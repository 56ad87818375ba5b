package game

import (
	"fmt"

	"tailpanic/engine/story"
	"tailpanic/game/ui"
	"tailpanic/render/scene"
	"tailpanic/render/window"
)

// eventLog lists what has happened up to the frame on show. A click on a line goes to its frame.
type eventLog struct {
	list  ui.List
	shown int // lines, when it last scrolled to the newest
}

func (l *eventLog) update(a *app, events []story.Event, area window.Rect) {
	const fresh = 4 // frames for which a line stays bright
	u, p := a.ui, &a.current().playback
	u.Box(area, ui.PanelRadius, ui.Panel)
	area = area.Inset(6, 8)
	u.Text("EVENTS", area.CutTop(20, 2).Inset(8, 0), ui.Caption, window.Left, ui.Dim)
	if len(events) == 0 {
		u.Text("Nothing yet.", area.CutTop(24, 0).Inset(8, 0), ui.Small, window.Left, ui.Dim)
	}
	if len(events) != l.shown {
		l.shown = len(events)
		l.list.Reveal(len(events) - 1)
	}
	clicked := u.List(&l.list, area, len(events), func(i int, row window.Rect) {
		event, ink := events[i], ui.Faint
		if p.Frame()-event.Frame < fresh {
			ink = ui.Ink
		}
		if event.Frame == p.Frame() {
			u.Box(row.Inset(0, 1), 6, ui.Raised)
		}
		hovered := row.Has(u.In.Cursor)
		u.Text(fmt.Sprint(event.Frame), row.CutLeft(30, 6), ui.Small, window.Right, ui.Dim)
		glyph, colour := scene.Emblem(event)
		u.Glyph(glyph, row.CutLeft(18, 6).Centre(), 15, 0, colour)
		if event.Kind == story.Fault {
			ink = colour
		}
		u.Text(event.Text, row, ui.Small, window.Left, ink)
		if hovered && u.Width(event.Text, ui.Small) > row.W {
			u.TipNow(row, event.Text)
		}
	})
	if clicked >= 0 {
		p.Seek(events[clicked].Frame)
	}
}
