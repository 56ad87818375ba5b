package game

import (
	"fmt"

	"tailpanic/engine/chase"
	"tailpanic/engine/match"
	"tailpanic/game/ui"
	"tailpanic/render/scene"
	"tailpanic/render/window"
)

// stage lays out the board, or both sides' boards, and what lies over them.
func (v *viewer) stage(a *app, area window.Rect) {
	bounds := v.show.film().Bounds()
	whole := window.Fit(bounds, area)
	if v.show.view == ViewSplit {
		v.splitStage(a, bounds, area)
	} else {
		v.board(a, v.show.view.eyes(), area)
		if seat, isOne := v.show.view.eyes().Seat(); isOne && !a.bench.open {
			sideCaption(a.ui, v.show, seat, scene.Point{X: area.Centre().X, Y: whole.Area.Bottom() - 17})
		}
	}

	const noticeable = 0.3
	if v.waited += a.ui.In.Seconds; !v.show.playback.Waiting() {
		v.waited = 0
	}
	if v.waited > noticeable {
		a.ui.Spinner(caption(a.ui, a.ui.Say("Waiting for a script…"), scene.Point{X: area.Centre().X, Y: area.Y + 22}), 16)
	}
	v.endCard(a, whole.Area)
	v.brokenSave(a, area)
}

// splitStage gives each side a column: its board, and under it both cards as that side has them.
func (v *viewer) splitStage(a *app, bounds scene.Rect, area window.Rect) {
	const captionHeight = 30
	width := (area.W - ui.Gap) / 2
	board := window.Fit(bounds, window.Rect{W: width, H: area.H - captionHeight - cardHeight - 2*ui.Gap}).Area
	cards := 1
	if area.H >= captionHeight+board.H+2*(cardHeight+ui.Gap)+ui.Gap {
		cards = 2
	}
	area = area.Centred(area.W, captionHeight+board.H+float32(cards)*(cardHeight+ui.Gap))
	for _, role := range chase.Roles {
		column := area.CutLeft(width, ui.Gap)
		sideCaption(a.ui, v.show, int(role), column.CutTop(captionHeight, 0).Centre())
		v.board(a, match.EyesOf(int(role)), column.CutTop(board.H, ui.Gap))
		for _, whose := range []chase.Role{role, role.Opponent()}[:cards] {
			drawCard(a.ui, v.reel(role.Eyes()).Card(whose, v.show.playback.Frame()), column.CutTop(cardHeight, ui.Gap))
		}
	}
}

func (v *viewer) board(a *app, from match.Eyes, room window.Rect) {
	touch := a.ui.Touch(fmt.Sprint("board ", from), room)
	touch.Hovered = touch.Hovered && !v.covered.Has(a.ui.In.Cursor)
	panning := touch
	panning.Grabbed = touch.Grabbed && v.pointer.dragging == nil
	place := v.lens.follow(a.ui, panning, v.show.film().Bounds(), room)
	film, overlay := v.show.filmOf(from), scene.Overlay{Calm: a.settings.ReducedMotion}
	if a.bench.open {
		overlay.Layers = a.bench.layers
		film = v.show.point(a, v, from, touch, place, &overlay)
	}
	a.ui.BoardWithin(v.show.compose(from, film, &overlay), place.Area, room)
}

func sideCaption(u *ui.UI, s *show, seat int, at scene.Point) {
	u.Art(s.mark(seat), window.Around(caption(u, u.Say("What %s sees", match.InSentence(s.record.SeatName(seat))), at), 20, 20), scene.White)
}

// caption says over the board what may not be obvious, and gives the place for its icon.
func caption(u *ui.UI, text string, at scene.Point) scene.Point {
	box := window.Around(at, u.Width(text, ui.Label)+54, 28)
	u.Box(box, box.H/2, ui.Backdrop.Faded(0.92))
	box = box.Inset(13, 0)
	icon := box.CutLeft(20, ui.Gap)
	u.Text(text, box, ui.Label, window.Left, ui.Ink)
	return icon.Centre()
}
