// Package ui has the window's controls. A screen is a function that lays them out on every update:
// each call adds to a canvas and answers what the user did. None of it needs a display, so tests
// drive whole screens, and an update with no input and no motion can be skipped.
package ui

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"tailpanic/render/scene"
	"tailpanic/render/window"
)

// UI is a canvas, this update's input, and the little that controls remember between updates.
type UI struct {
	*window.Canvas
	In Input

	// Moving is set by whatever will look different on the next update.
	Moving bool
	// Cursor is the pointer's shape.
	Cursor ebiten.CursorShapeType
	// Clock counts the seconds in which something has been moving.
	Clock float64

	// PressedAt is where the button last went down.
	PressedAt scene.Point

	live      Input
	listening bool
	focus     string // the control that keys go to
	grabbed   string // the control that the held button went down on
	tabOrder  []string
	tip       tooltip
}

// New gives a UI with nothing on it.
func New() *UI { return &UI{Canvas: window.NewCanvas()} }

// Start begins an update, once the canvas is begun.
func (u *UI) Start(in Input) {
	u.live, u.Moving, u.Cursor, u.tip.text = in, false, ebiten.CursorShapeDefault, ""
	u.Clock += in.Seconds
	if in.Press {
		u.focus, u.grabbed, u.PressedAt = "", "", in.Cursor
	}
	u.Listen(true)
}

// Listen says whether the controls that follow get the input. Those under a dialog do not.
func (u *UI) Listen(listening bool) {
	u.In, u.listening, u.tabOrder = u.live, listening, u.tabOrder[:0]
	if !listening {
		u.In = Input{Seconds: u.live.Seconds, Cursor: scene.Point{X: -1, Y: -1}}
	}
}

// Finish ends an update.
func (u *UI) Finish() {
	at := slices.Index(u.tabOrder, u.focus)
	if count := len(u.tabOrder); count > 0 && u.Pressed(Key(ebiten.KeyTab)) {
		u.focus = u.tabOrder[(at+1)%count]
	} else if count > 0 && u.Pressed(Shift(ebiten.KeyTab)) {
		u.focus = u.tabOrder[(max(at, 0)+count-1)%count]
	}
	if !u.live.Held {
		u.grabbed = ""
	}
	u.drawTooltip()
}

// Pressed reports whether one of some chords was pressed, and keeps it from later askers.
func (u *UI) Pressed(chords ...Chord) bool {
	i := slices.IndexFunc(u.In.Keys, func(c Chord) bool { return slices.Contains(chords, c) })
	if i >= 0 {
		u.In.Keys = slices.Delete(slices.Clone(u.In.Keys), i, i+1)
	}
	return i >= 0
}

// Focus gives the keys to a control, or to none.
func (u *UI) Focus(id string) { u.focus = id }

// Focused gives the control that has the keys, if any.
func (u *UI) Focused() string { return u.focus }

// Touch is how the mouse stands toward a control.
type Touch struct{ Hovered, Grabbed, Clicked bool }

// Touch follows the mouse over an area. A click is a press and a release both inside it.
func (u *UI) Touch(id string, area window.Rect) Touch {
	inside := area.Has(u.In.Cursor)
	if inside && u.In.Press {
		u.grabbed = id
	}
	mine := u.grabbed == id
	return Touch{Hovered: inside && (mine || u.grabbed == ""), Grabbed: mine && u.In.Held, Clicked: mine && inside && !u.In.Held}
}

// focusable puts a control in the tab order, rings it if it has the keys, and reports whether it has.
func (u *UI) focusable(id string, area window.Rect, radius float32) bool {
	u.tabOrder = append(u.tabOrder, id)
	if u.focus != id || !u.listening {
		return false
	}
	u.Outline(area.Inset(-3, -3), radius+3, 2, Accent.Faded(0.85))
	return true
}

// Float draws a panel that lies over the rest.
func (u *UI) Float(area window.Rect, colour scene.Colour) {
	u.Shadow(area, 18, 0.5)
	u.Box(area, PanelRadius, colour)
	u.Outline(area, PanelRadius, 1, scene.White.Faded(0.08))
}

// LineHeight is the distance between lines of a font.
func LineHeight(font window.Font) float32 { return float32(int(font.Size * 1.42)) }

// Lines draws lines from the top of an area, and cuts them off it.
func (u *UI) Lines(lines []string, area *window.Rect, font window.Font, align window.Align, colour scene.Colour) {
	for _, line := range lines {
		u.Text(line, area.CutTop(LineHeight(font), 0), font, align, colour)
	}
}

// Spinner shows that something is under way.
func (u *UI) Spinner(at scene.Point, size float32) {
	u.Glyph("spinner", at, size, float32(u.Clock*6), Accent)
	u.Moving = true
}
