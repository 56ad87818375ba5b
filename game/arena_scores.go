package game

import (
	"fmt"
	"math"

	"tailpanic/engine/arena"
	"tailpanic/game/ui"
	"tailpanic/render/window"
)

// scores shows a batch of a game of scores.
func (s *arenaScreen) scores(a *app, r *arena.ScoreReport, area window.Rect) {
	u, counted := a.ui, r.Matches-r.Stopped
	a.trouble(r.Trouble, &area)
	head, colour := area.CutTop(44, 14), ui.Accent
	figure, title := fmt.Sprintf("%.0f", r.Total.Value), u.Say("The party's score, on average over %d", counted)
	var interval string
	if r.Total.HasInterval() {
		interval = u.Say("95%% interval: %.0f to %.0f", r.Total.Low, r.Total.High)
	}
	if first := &r.Seats[0]; !r.Game.Together() {
		figure, colour = fmt.Sprintf("%.1f%%", 100*first.WinRate.Value), a.badgeOf(r.Game, 0).Colour
		title = u.Say("%s beats %s in %d of %d, with %d drawn", first.Name, r.Seats[1].Name, first.Wins, counted, r.Draws)
		interval = u.Say("95%% interval: %.1f%% to %.1f%%", 100*first.WinRate.Low, 100*first.WinRate.High)
	}
	head.CutLeft(u.Text(figure, head, ui.Title, window.Left, colour), 14)
	u.Text(title, head.CutTop(24, 0), ui.Label, window.Left, ui.Ink)
	u.Text(interval, head.CutTop(16, 0), ui.Small, window.Left, ui.Faint)

	top := 1.0
	for _, seat := range r.Seats {
		top = max(top, seat.Score.High)
	}
	height := min(96, area.H/float32(len(r.Seats)))
	for i, seat := range r.Seats {
		box, badge := area.CutTop(height-4, 4), a.badgeOf(r.Game, i)
		u.Box(box, ui.Radius, ui.Sunken.Faded(0.45))
		box = box.Inset(10, 0)
		drawBadge(u, badge, box.CutLeft(44, 12).Centred(44, 44))
		box = box.Centred(box.W, min(box.H-4, 56))
		row := box.CutTop(box.H-26, 0)
		u.Text(seat.Name, row.CutLeft(row.W*0.3, ui.Gap), ui.Label, window.Left, badge.Colour)
		u.Text(fmt.Sprintf("%.1f", seat.Score.Value), row.CutRight(56, ui.Gap), ui.Strong, window.Right, ui.Ink)
		drawInterval(u, row, seat.Score, 0, top, badge.Colour)
		box.CutRight(u.Text(u.Say("%.2f / %.0f ms", seat.Think.Mean, math.Ceil(seat.Think.Max)), box, ui.Small, window.Right, ui.Dim), ui.Gap)
		box.CutLeft(u.Text(u.Say("Worst seeds"), box, ui.Small, window.Left, ui.Faint), ui.Gap)
		a.seedChips(fmt.Sprint("worst ", i), seat.Worst, box.Inset(0, 1))
	}
}
