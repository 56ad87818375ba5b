package game

import (
	"fmt"
	"math"

	"tailpanic/engine/arena"
	"tailpanic/engine/games"
	"tailpanic/game/ui"
	"tailpanic/render/scene"
	"tailpanic/render/window"
)

func (s *arenaScreen) comparison(a *app, r *arena.CompareReport, area window.Rect) {
	u, d := a.ui, r.Difference
	a.trouble(r.Trouble, &area)
	word, glyph, colour := u.Say("Cannot tell yet"), "help", ui.Accent
	switch r.Verdict {
	case arena.Better:
		word, glyph, colour = u.Say("Better"), "check", ui.Good
	case arena.Worse:
		word, glyph, colour = u.Say("Worse"), "warning", ui.Bad
	}
	head := area.CutTop(42, 0)
	u.Glyph(glyph, head.CutLeft(30, 12).Centre(), 30, 0, colour)
	u.Text(word, head, ui.Title, window.Left, colour)
	u.Text(u.Word(r.Advice()), area.CutTop(22, 10), ui.Body, window.Left, ui.Ink)

	reach := max(0.1, math.Ceil(max(-d.Low, d.High)*10)/10)
	plot := area.CutTop(26, 0)
	drawInterval(u, plot, d, -reach, reach, colour)
	u.Box(plot.Centred(2, plot.H), 0, ui.Ink)
	scale := area.CutTop(16, 6)
	for i, text := range []string{fmt.Sprintf("%+.0f", -100*reach), "0", fmt.Sprintf("%+.0f", 100*reach)} {
		u.Text(text, scale, ui.Small, window.Align(i)/2, ui.Dim)
	}
	u.Text(u.Say("Difference in score: %+.1f points, 95%% interval %+.1f to %+.1f, after %d seeds", 100*d.Value, 100*d.Low, 100*d.High, r.Seeds),
		area.CutTop(20, 10), ui.Small, window.Left, ui.Faint)

	cards := area.CutTop(58, 12)
	half := (cards.W - margin) / 2
	for i, standing := range []arena.Standing{r.Old, r.New} {
		card := cards.CutLeft(half, margin)
		u.Box(card, ui.Radius, ui.Sunken.Faded(0.45))
		if card.Has(u.In.Cursor) {
			u.Tip(card, u.Say("A capture is worth 50 points to the chaser, and up to 50 more for being quick. The evader has the rest."), "")
		}
		card = card.Inset(12, ui.Gap)
		top := card.CutTop(22, 0)
		top.CutLeft(u.Text([]string{u.Say("Old"), u.Say("New")}[i], top, ui.Label, window.Left, ui.Dim), ui.Gap)
		u.Text(standing.Name, top, ui.Label, window.Left, ui.Ink)
		u.Text(u.Say("Score %.1f, wins %.1f%%", 100*standing.Score, 100*standing.WinRate), card, ui.Body, window.Left, ui.Faint)
	}

	u.Text(u.Say("Matches that got better: %d. Worse: %d.", r.Improved, r.Worsened), area.CutTop(22, 4), ui.Label, window.Left, ui.Ink)
	s.table.ID, s.table.RowHeight, s.table.Inert = "results", 30, true
	u.List(&s.table, area, len(r.Worse), func(i int, row window.Rect) {
		setback := r.Worse[i]
		row = row.Inset(0, 2)
		a.boutChip(fmt.Sprint("new ", i), u.Say("New: %s", shortEnding(u, setback.New)), setback.New, row.CutRight(150, 4))
		a.boutChip(fmt.Sprint("old ", i), u.Say("Old: %s", shortEnding(u, setback.Old)), setback.Old, row.CutRight(150, ui.Gap))
		u.Art(scene.RoleMark(setback.Side), row.CutLeft(16, ui.Gap), scene.White)
		u.Text(u.Say("%s, against %s", stageText(u, setback.New.Stage), setback.Opponent), row, ui.Body, window.Left, ui.Faint)
	})
}

func shortEnding(u *ui.UI, b arena.Bout) string {
	switch {
	case b.Stopped:
		return u.Say("stopped")
	case b.Game != games.Chase:
		return boutEnding(u, b)
	case b.Result().Captured:
		return u.Say("caught on %d", b.EndFrame)
	}
	return u.Say("escaped")
}
