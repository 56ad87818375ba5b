package game

import (
	"math"
	"slices"

	"tailpanic/engine/lineup"
	"tailpanic/game/ui"
	"tailpanic/render/scene"
	"tailpanic/render/window"
)

// startBackdrop has the built-in bots begin a match behind the menu.
func (h *home) startBackdrop(a *app) {
	ready, err := lineup.Lineup{Game: a.game}.Ready(a.ctx, a.pool)
	if err != nil {
		panic(err) // it reads no file
	}
	before := h.backdrop
	h.backdrop, h.camera = a.startLive(ready, nil), camera{}
	a.reportIfItFails(h.backdrop)
	if before != nil {
		before.stop()
		if h.backdrop.playback.speed = before.playback.speed; before.game().Rules == a.game.Rules {
			h.backdrop.view = before.view
		}
	}
}

func (a *app) stopBackdrop() {
	if a.home.backdrop != nil {
		a.home.backdrop.stop()
		a.home.backdrop = nil
	}
}

// drawBackdrop fills the window with the board, and keeps the characters in the free area.
func (h *home) drawBackdrop(a *app, free window.Rect) {
	const closeness = 1.16 // near enough to show off the art, and still to keep both animals in view
	u, s := a.ui, h.backdrop
	board := s.compose(s.view.eyes(), s.film(), &scene.Overlay{Calm: a.settings.ReducedMotion})
	size := board.Bounds.Size()
	zoom := closeness * max((u.Area.W-free.X)/size.X, u.Area.H/size.Y)
	var cast []scene.Point
	for _, place := range s.cast(s) {
		cast = append(cast, scene.Point{X: (place.X - board.Bounds.Min.X) * zoom, Y: (place.Y - board.Bounds.Min.Y) * zoom})
	}
	area := window.Rect{W: size.X * zoom, H: size.Y * zoom}
	if cast == nil { // all of the board matters
		area, h.camera = window.Fit(board.Bounds, free.Inset(0, -10)).Area, camera{}
	} else if (!a.settings.ReducedMotion || !h.camera.placed) && h.camera.follow(cast, area, free, u.Area, u.In.Seconds) {
		u.Moving = true
	}
	u.Board(board, area.Moved(h.camera.offset.X, h.camera.offset.Y))

	// One match gives way to the next through a short dip into the dark.
	const dip = 1.5
	if p := &s.playback; p.motion == forward && p.over {
		u.Box(u.Area, 0, ui.Backdrop.Faded(float32(max(0, 1-(p.end()-p.time)/dip))))
	}
	if s.playback.Finished() {
		a.later(func() { h.startBackdrop(a) })
		u.Moving = true
	}
}

func (h *home) backdropControls(a *app, bar window.Rect) {
	s := h.backdrop
	a.ui.Float(bar, ui.Backdrop.Faded(0.95))
	row := bar.Inset(12, (bar.H-ui.Control)/2)
	a.playButton(row.CutLeft(ui.Control+4, 12))
	offers := slices.DeleteFunc(s.views(a, s), func(o viewOffer) bool { return o.view == ViewSplit })
	viewsWidth := min(270, 135*float32(len(offers)-1))
	if bar.W < 760 {
		viewsWidth = min(viewsWidth, 42*float32(len(offers)))
	}
	expand, views := row.CutRight(ui.Control, ui.Gap), row.CutRight(viewsWidth, 12)
	a.timeline(row.Centred(row.W, timelineHeight), false)
	a.viewSwitch(views, offers)
	if a.ui.Button(ui.Button{ID: "expand", Glyph: "next", Tip: a.ui.Say("Watch this match with the whole board, cards and log")}, expand) {
		a.later(func() { a.watch(s) })
	}
}

// camera is how far the board is moved from the window's corner.
type camera struct {
	offset scene.Point
	placed bool
}

// follow drifts toward framing the cast, and the first of it above all. It reports whether it moved.
func (c *camera) follow(cast []scene.Point, board, free, screen window.Rect, seconds float64) bool {
	const margin, stiffness = 110, 3
	axis := func(first, last, freeStart, freeSize, lowest, highest float32) float32 {
		want := freeStart + freeSize/2 - (first+last)/2
		want = max(freeStart+margin-first, min(want, freeStart+freeSize-margin/2-first))
		return max(lowest, min(want, highest))
	}
	first, last := cast[0], cast[len(cast)-1]
	goal := scene.Point{
		X: axis(first.X, last.X, free.X, free.W, screen.W-board.W, free.X-40),
		Y: axis(first.Y, last.Y, free.Y, free.H, screen.H-board.H-40, -board.H*0.012),
	}
	if !c.placed {
		c.offset, c.placed = goal, true
	}
	c.offset = c.offset.Toward(goal, float32(1-math.Exp(-stiffness*seconds)))
	return math.Hypot(float64(goal.X-c.offset.X), float64(goal.Y-c.offset.Y)) > 2
}
