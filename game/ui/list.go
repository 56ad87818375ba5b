package ui

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"tailpanic/render/scene"
	"tailpanic/render/window"
)

// List is rows of one height, of which only those in view are laid out.
type List struct {
	ID        string
	RowHeight float32
	Inert     bool    // its rows cannot be clicked
	top       float32 // in rows
	wanted    *[2]int // the first and last rows to keep in view, until the user scrolls
}

// Reveal scrolls a row into view.
func (l *List) Reveal(row int) { l.RevealRange(row, row) }

// RevealRange scrolls some rows into view, or as many as fit from the first.
func (l *List) RevealRange(first, last int) { l.wanted = &[2]int{first, last} }

// List lays out the rows in view, and gives the one that was clicked, or -1.
func (u *UI) List(l *List, area window.Rect, count int, row func(i int, area window.Rect)) (clicked int) {
	const rowsPerNotch, barWidth = 2, 10
	visible := max(1, int(area.H/l.RowHeight))
	hidden := float32(max(0, count-visible))
	if l.wanted != nil {
		l.top = min(max(l.top, float32(l.wanted[1]-visible+1)), float32(l.wanted[0]))
	}
	if area.Has(u.In.Cursor) && u.In.Wheel != 0 {
		l.top, l.wanted = l.top-u.In.Wheel*rowsPerNotch, nil
	}
	if hidden > 0 && u.focusable(l.ID, area, Radius) {
		for key, rows := range map[ebiten.Key]int{ebiten.KeyArrowUp: -1, ebiten.KeyArrowDown: 1, ebiten.KeyPageUp: -visible, ebiten.KeyPageDown: visible} {
			if u.Pressed(Key(key)) {
				l.top, l.wanted = l.top+float32(rows), nil
			}
		}
	}
	var track window.Rect
	thumb := max(24, area.H*float32(visible)/float32(max(count, 1)))
	if hidden > 0 {
		if track = area.CutRight(barWidth, 0); u.Touch(l.ID+" bar", track).Grabbed {
			l.top, l.wanted = (u.In.Cursor.Y-track.Y-thumb/2)/max(1, track.H-thumb)*hidden+0.5, nil
		}
	}
	l.top = max(0, min(l.top, hidden))
	if hidden > 0 {
		u.Box(window.Rect{X: track.X + 4, Y: track.Y + (track.H-thumb)*l.top/hidden, W: 4, H: thumb}, 2, Dim.Faded(0.7))
	}

	clicked = -1
	for i := int(l.top); i < min(count, int(l.top)+visible); i++ {
		place := area.CutTop(l.RowHeight, 0)
		if !l.Inert && place.Has(u.In.Cursor) {
			touch := u.Touch(fmt.Sprint(l.ID, i), place)
			if touch.Hovered {
				u.Box(place, 6, scene.White.Faded(0.06))
				u.Cursor = ebiten.CursorShapePointer
			}
			if touch.Clicked {
				clicked = i
			}
		}
		row(i, place)
	}
	return clicked
}
