package game

import (
	"cmp"
	"fmt"

	"tailpanic/game/ui"
	"tailpanic/render/scene"
	"tailpanic/render/window"
)

// eventLog lists what has happened up to the frame on show. A click on a line goes to its frame.
type eventLog struct {
	list  ui.List
	shown int // lines, when it last scrolled to the newest
}

func (l *eventLog) update(a *app, area window.Rect) {
	const indent = 60
	u, p := a.ui, &a.current().playback
	events := scene.UpTo(a.current().film().Entries(), p.Frame())
	l.list.ID, l.list.RowHeight = "log", 24
	if len(events) == 0 {
		u.Text(u.Say("Nothing yet."), area.CutTop(24, 0).Inset(8, 0), ui.Small, window.Left, ui.Dim)
	}
	// A fault is worth reading whole, so it may take more lines than one.
	type line struct {
		event *scene.Entry
		text  string // empty for the whole
		first bool
	}
	var lines []line
	for i := range events {
		if !events[i].IsFault {
			lines = append(lines, line{&events[i], "", true})
			continue
		}
		for n, text := range u.Wrap(u.Word(events[i].Text), ui.Small, area.W-indent-12, 3) {
			lines = append(lines, line{&events[i], text, n == 0})
		}
	}
	if len(lines) != l.shown {
		l.shown = len(lines)
		l.list.Reveal(len(lines) - 1)
	}
	clicked := u.List(&l.list, area, len(lines), func(i int, row window.Rect) {
		event, ink := lines[i].event, ui.Faint
		glyph, colour, text := event.Glyph, event.Colour, cmp.Or(lines[i].text, u.Word(event.Text))
		if event.IsFault {
			ink = colour
		} else if p.Frame()-event.Frame < p.pace.Rate {
			ink = ui.Ink
		}
		if event.Frame == p.Frame() {
			u.Box(row.Inset(0, 1), 6, ui.Raised)
		}
		if margin := row.CutLeft(indent, 0); lines[i].first {
			u.Text(fmt.Sprint(event.Frame), margin.CutLeft(34, 0), ui.Small, window.Right, ui.Dim)
			u.Glyph(glyph, margin.Centre(), 15, 0, colour)
		}
		u.Text(text, row, ui.Small, window.Left, ink)
		if row.Has(u.In.Cursor) && u.Width(text, ui.Small) > row.W {
			u.TipNow(row, u.Word(event.Text))
		}
	})
	if clicked >= 0 {
		p.Seek(lines[clicked].event.Frame)
	}
}

// drawLatest lists as many of the newest entries as fit.
func drawLatest(u *ui.UI, entries []scene.Entry, area window.Rect) {
	const rowHeight = 22
	if area.H < rowHeight+2*ui.Gap {
		return
	}
	u.Box(area, ui.PanelRadius, ui.Panel)
	area = area.Inset(12, ui.Gap)
	for _, e := range entries[max(0, len(entries)-int(area.H/rowHeight)):] {
		row := area.CutTop(rowHeight, 0)
		u.Glyph(e.Glyph, row.CutLeft(16, ui.Gap).Centre(), 15, 0, e.Colour)
		u.Text(u.Word(e.Text), row, ui.Small, window.Left, ui.Faint)
	}
}
