package game

import (
	"fmt"

	"tailpanic/engine/arena"
	"tailpanic/engine/stats"
	"tailpanic/game/ui"
	"tailpanic/render/scene"
	"tailpanic/render/window"
)

// standingColumns cuts a row into rank, name, the bar of the rating, the rating, and wins and losses.
func standingColumns(row window.Rect) (rank, name, bar, rating, record window.Rect) {
	rank, record, rating = row.CutLeft(30, 10), row.CutRight(84, 0), row.CutRight(104, 10)
	return rank, row.CutLeft(row.W*0.5, 10), row, rating, record
}

// areScores reports whether standings are a league's, which have no interval and no count of wins.
func areScores(rows []arena.Row) bool {
	return len(rows) > 0 && !rows[0].Rating.HasInterval()
}

func drawStandingsHead(u *ui.UI, rows []arena.Row, row window.Rect) {
	_, name, _, rating, record := standingColumns(row)
	if u.Text(u.Say("TEAM"), name, ui.Caption, window.Left, ui.Dim); areScores(rows) {
		u.Text(u.Say("RATING"), record, ui.Caption, window.Right, ui.Dim)
		return
	}
	measure := u.Say("RATING")
	if len(rows) > 0 && rows[0].MeanScore != nil {
		measure = u.Say("MEAN SCORE")
	}
	u.Text(measure, rating, ui.Caption, window.Right, ui.Dim)
	u.Text(u.Say("WON–LOST"), record, ui.Caption, window.Right, ui.Dim)
}

// drawStanding draws one row, with its rating's interval on the scale of them all.
func drawStanding(u *ui.UI, rows []arena.Row, i int, area window.Rect) {
	row, low, high := rows[i], rows[0].Measure().Low, rows[0].Measure().High
	for _, other := range rows {
		low, high = min(low, other.Measure().Low), max(high, other.Measure().High)
	}
	rank, name, bar, rating, record := standingColumns(area)
	colour := ui.Faint
	if row.Rank == 1 {
		colour = ui.Accent
	}
	u.Text(fmt.Sprint(row.Rank), rank, ui.Strong, window.Right, colour)
	u.Text(u.Word(nameOf(row.Name)), name, ui.Strong, window.Left, ui.Ink)
	drawInterval(u, bar, row.Measure(), low, max(high, low+1), colour)
	if areScores(rows) {
		u.Text(fmt.Sprintf("%.0f", row.Rating.Value), record, ui.Strong, window.Right, ui.Ink)
		return
	}
	if e := row.Measure(); e.HasInterval() {
		rating.CutRight(u.Text(fmt.Sprintf("±%.0f", e.High-e.Value), rating, ui.Small, window.Right, ui.Dim), 5)
	}
	u.Text(fmt.Sprintf("%.0f", row.Measure().Value), rating, ui.Strong, window.Right, ui.Ink)
	u.Text(fmt.Sprintf("%d–%d", row.Wins, row.Losses), record, ui.Body, window.Right, ui.Faint)
}

// drawInterval puts an estimate on a scale from low to high.
func drawInterval(u *ui.UI, area window.Rect, e stats.Estimate, low, high float64, colour scene.Colour) {
	line := area.Centred(area.W-12, 8)
	at := func(value float64) float32 { return line.X + line.W*float32(max(0, min((value-low)/(high-low), 1))) }
	u.Box(line, 4, ui.Sunken)
	u.Box(window.Rect{X: at(e.Low), Y: line.Y, W: at(e.High) - at(e.Low), H: line.H}, 4, colour.Faded(0.5))
	u.Box(window.Around(scene.Point{X: at(e.Value), Y: line.Centre().Y}, 12, 12), 6, colour)
}
