package game

import (
	"cmp"
	"fmt"

	"tailpanic/engine/tickgame"
	"tailpanic/game/ui"
	"tailpanic/render/scene"
	"tailpanic/render/window"
)

const headlineHeight, seatRowHeight = 30, 40

// drawScoreboard gives each seat a row, and cuts its room off the area.
func drawScoreboard(u *ui.UI, m *tickgame.Match, film *scene.TickFilm, frame int, area *window.Rect) {
	const tallest = 64
	rowHeight := max(seatRowHeight, min(tallest, area.H*0.36/float32(m.Seats())))
	box := area.CutTop(headlineHeight+float32(m.Seats())*rowHeight+10, ui.Gap)
	u.Box(box, ui.PanelRadius, ui.Panel)
	box = box.Inset(12, 4)
	drawHeadline(u, m, film, frame, box.CutTop(headlineHeight, 0))
	for seat := range m.Seats() {
		drawSeatRow(u, m, film, seat, frame, box.CutTop(rowHeight, 0))
	}
}

// drawHeadline has the party's total too, where there is a party and all its scores are known.
func drawHeadline(u *ui.UI, m *tickgame.Match, film *scene.TickFilm, frame int, row window.Rect) {
	total, allKnown := 0, m.Game.Together
	for seat := range m.Seats() {
		score, known := film.Score(seat, frame)
		total, allKnown = total+score, allKnown && known
	}
	if allKnown {
		row.CutRight(u.Text(fmt.Sprint(total), row, ui.Strong, window.Right, ui.Accent), 6)
		u.Glyph("trophy", row.CutRight(16, ui.Gap).Centre(), 16, 0, ui.Accent)
	}
	u.Glyph("clock", row.CutLeft(16, ui.Gap).Centre(), 16, 0, ui.Faint)
	u.Text(u.Word(film.Headline(frame)), row, ui.Label, window.Left, ui.Ink)
}

func drawSeatRow(u *ui.UI, m *tickgame.Match, film *scene.TickFilm, seat, frame int, row window.Rect) {
	badge, score := film.Badge(seat, frame), "?"
	if known, isKnown := film.Score(seat, frame); isKnown {
		score = fmt.Sprint(known)
	}
	drawBadge(u, badge, row.CutLeft(row.H-6, 10).Centred(row.H-6, row.H-6))
	row = row.Centred(row.W, min(row.H-4, 42))
	figures := row.CutRight(50, ui.Gap)
	if gauge := figures.CutBottom(7, 1); !badge.Gauge.IsZero() {
		const low = 0.2
		share := scene.Clamp01(float32(badge.Level) / float32(badge.Top))
		if gauge.Inset(0, -6).Has(u.In.Cursor) {
			u.TipNow(gauge, fmt.Sprintf("%s %d/%d", u.Word(badge.Gauge), badge.Level, badge.Top))
		}
		if u.Box(gauge, 3, ui.Sunken); share < low {
			u.Outline(gauge.Inset(-2, -2), 5, 1.5, ui.Bad)
		}
		gauge.W *= share
		u.Box(gauge, 3, badge.Colour)
	}
	u.Text(score, figures, ui.Heading, window.Right, ui.Ink)
	top := row.CutTop(row.H/2, 0)
	top.CutLeft(u.Text(u.Word(m.SeatName(seat)), top, ui.Label, window.Left, badge.Colour), 7)
	u.Text(u.Word(nameOf(m.Players[seat].Name)), top, ui.Small, window.Left, ui.Ink)
	if status := u.Word(badge.Status); u.Text(status, row, ui.Small, window.Left, ui.Faint) < u.Width(status, ui.Small) && row.Has(u.In.Cursor) {
		u.TipNow(row, status)
	}
}

// drawScoreChart plots the known scores up to a frame.
func drawScoreChart(u *ui.UI, m *tickgame.Match, film *scene.TickFilm, frame int, box window.Rect) {
	const stroke = 2
	u.Box(box, ui.PanelRadius, ui.Panel)
	box = box.Inset(12, ui.Gap)
	head, length := box.CutTop(14, 4), max(m.Game.Length(m.Variant), m.LastFrame())
	step := max(1, stroke*length/int(max(box.W, 1)))
	each := func(seat int, visit func(frame, score int)) {
		for n := 0; n < frame+step; n += step {
			if score, known := film.Score(seat, min(n, frame)); known {
				visit(min(n, frame), score)
			}
		}
	}
	top := 20
	for seat := range m.Seats() {
		each(seat, func(_, score int) { top = max(top, score) })
	}
	u.Text(u.Say("SCORE"), head, ui.Caption, window.Left, ui.Dim)
	u.Text(fmt.Sprint(top), head, ui.Small, window.Right, ui.Dim)
	for _, y := range []float32{box.Y, box.Bottom()} {
		u.Box(window.Rect{X: box.X, Y: y, W: box.W, H: 1}, 0, ui.Raised)
	}
	for seat := range m.Seats() {
		colour := film.Badge(seat, frame).Colour
		var from, to scene.Point
		level := func() {
			u.Box(window.Rect{X: from.X - 1, Y: from.Y - 1, W: to.X - from.X + stroke, H: stroke}, 0, colour)
		}
		each(seat, func(n, score int) {
			to = scene.Point{X: box.X + box.W*float32(n)/float32(length), Y: box.Bottom() - box.H*float32(score)/float32(top)}
			if from = cmp.Or(from, to); to.Y != from.Y {
				level()
				u.Box(window.Rect{X: to.X - 1, Y: min(from.Y, to.Y), W: stroke, H: max(from.Y-to.Y, to.Y-from.Y)}, 0, colour)
				from = to
			}
		})
		if to != (scene.Point{}) {
			level()
			u.Box(window.Around(to, 7, 7), 4, colour)
		}
	}
}
