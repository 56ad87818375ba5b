package game

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"tailpanic/game/ui"
	"tailpanic/render/scene"
	"tailpanic/render/window"
)

// lens is how far the user has zoomed into the board, and where. The zero value shows it whole.
type lens struct {
	steps  float32     // of zoom
	offset scene.Point // of the middle of the view from that of the board, in art units
	held   scene.Point // the mouse, on the last update of a drag
}

const (
	zoomStep  = 1.25
	mostSteps = 6
)

func (l *lens) zoom(steps float32) { l.steps = max(0, min(l.steps+steps, mostSteps)) }

func (l *lens) pan(cellsEast, cellsSouth float32) {
	l.offset = l.offset.Add(cellsEast*scene.CellWidth, cellsSouth*scene.CellDepth)
}

func (l *lens) lookAt(p scene.Point, bounds scene.Rect) {
	middle := bounds.Min.Toward(bounds.Max, 0.5)
	l.offset = p.Add(-middle.X, -middle.Y)
}

// place gives where the board lies, of which only what is inside the room is to be shown.
func (l *lens) place(bounds scene.Rect, room window.Rect) window.Placement {
	place := window.Fit(bounds, room)
	larger := float32(math.Pow(zoomStep, float64(l.steps)))
	place.Area = room.Centred(place.Area.W*larger, place.Area.H*larger)
	zoom := place.Zoom()
	within := func(offset, spare float32) float32 { return max(-max(spare, 0), min(offset, max(spare, 0))) }
	l.offset = scene.Point{X: within(l.offset.X, (place.Area.W-room.W)/2/zoom), Y: within(l.offset.Y, (place.Area.H-room.H)/2/zoom)}
	place.Area = place.Area.Moved(-l.offset.X*zoom, -l.offset.Y*zoom)
	return place
}

// follow zooms about the mouse with the wheel, and pans with a drag.
func (l *lens) follow(u *ui.UI, touch ui.Touch, bounds scene.Rect, room window.Rect) window.Placement {
	anchor := l.place(bounds, room).InScene(u.In.Cursor)
	switch {
	case touch.Hovered && u.In.Wheel != 0:
		l.zoom(u.In.Wheel)
	case touch.Grabbed && l.steps > 0 && !u.In.Press:
		anchor, u.Cursor = l.place(bounds, room).InScene(l.held), ebiten.CursorShapeMove
	}
	if touch.Grabbed {
		l.held = u.In.Cursor
	}
	if under := l.place(bounds, room).InScene(u.In.Cursor); under != anchor {
		l.offset = l.offset.Add(anchor.X-under.X, anchor.Y-under.Y)
	}
	return l.place(bounds, room)
}
