package game

import (
	"tailpanic/engine/chase"
	"tailpanic/game/ui"
	"tailpanic/render/scene"
	"tailpanic/render/window"
)

// stage lays out the board, or both sides' boards, and what lies over them.
func (v *viewer) stage(a *app, area window.Rect) {
	bounds := v.show.reel().Bounds()
	whole := window.Fit(bounds, area)
	if v.show.view == ViewSplit {
		v.splitStage(a, bounds, area)
	} else {
		v.board(a, v.show.view.viewpoint(), area)
		if role, isSide := v.show.view.viewpoint().Side(); isSide && !a.bench.open {
			sideCaption(a.ui, role, scene.Point{X: area.Centre().X, Y: whole.Area.Bottom() - 17})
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
		sideCaption(a.ui, role, column.CutTop(captionHeight, 0).Centre())
		v.board(a, role.Eyes(), column.CutTop(board.H, ui.Gap))
		for _, whose := range []chase.Role{role, role.Opponent()}[:cards] {
			drawCard(a.ui, v.reel(role.Eyes()).Card(whose, v.show.playback.Frame()), column.CutTop(cardHeight, ui.Gap))
		}
	}
}

func (v *viewer) board(a *app, from chase.Viewpoint, room window.Rect) {
	touch := a.ui.Touch("board "+from.String(), room)
	touch.Hovered = touch.Hovered && !v.covered.Has(a.ui.In.Cursor)
	panning := touch
	panning.Grabbed = touch.Grabbed && v.pointer.dragging == nil
	place := v.lens.follow(a.ui, panning, v.show.reel().Bounds(), room)
	overlay := scene.Overlay{Calm: a.settings.ReducedMotion}
	if a.bench.open {
		overlay.Ringed = v.point(a, from, touch, place)
		overlay.Layers = a.bench.layers
		for _, role := range chase.Roles {
			if overlay.Layers&scene.CloudLayer != 0 {
				overlay.Clouds[role] = v.cloud(a, from, role)
			}
		}
	}
	a.ui.BoardWithin(v.show.compose(from, v.reel(from), &overlay), place.Area, room)
}

func sideCaption(u *ui.UI, role chase.Role, at scene.Point) {
	u.Art(scene.RoleMark(role), window.Around(caption(u, u.Say("What the %s sees", role), at), 20, 20), scene.White)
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
