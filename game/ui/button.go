package ui

import (
	"cmp"

	"github.com/hajimehoshi/ebiten/v2"

	"tailpanic/assets"
	"tailpanic/render/scene"
	"tailpanic/render/window"
)

// Style is how much a button stands out.
type Style uint8

// The styles.
const (
	Plain   Style = iota
	Primary       // the thing to do next
	Quiet         // no face until the mouse is on it
	Chosen        // the current one of several
)

// Button has a label, an icon, or both.
type Button struct {
	ID       string // unique on the screen; the label if empty
	Label    string
	Glyph    string
	Art      *assets.Art // in place of a glyph
	Tip      string
	Keys     string
	Style    Style
	Disabled bool
}

const buttonIcon = 18

func (b *Button) contentWidth(u *UI) (icon, whole float32) {
	if b.Glyph != "" || b.Art != nil {
		icon = buttonIcon
		if b.Label != "" {
			icon += Gap - 1
		}
	}
	return icon, icon + u.Width(b.Label, Label)
}

// ButtonWidth is the width that suits a button.
func (u *UI) ButtonWidth(b Button) float32 {
	_, content := b.contentWidth(u)
	return content + 32
}

// Button lays out a button, and reports whether it was pressed.
func (u *UI) Button(b Button, area window.Rect) bool {
	face, ink := Raised, Ink
	switch b.Style {
	case Primary:
		face, ink = Accent, OnAccent
	case Quiet:
		face, ink = Raised.Faded(0), Faint
	case Chosen:
		face = Raised.Toward(scene.White, 0.1)
	}
	var touch Touch
	if b.Disabled {
		face, ink = face.Faded(0.4), Dim
	} else {
		touch = u.Target(cmp.Or(b.ID, b.Label), area)
	}
	if touch.Hovered {
		face.A = 1
		face = face.Toward(scene.White, 0.09)
		if b.Style == Quiet {
			ink = Ink
		}
	}
	if b.Tip != "" && area.Has(u.In.Cursor) && !u.In.Held {
		u.Tip(area, b.Tip, b.Keys)
	}
	if b.Style == Primary && !b.Disabled {
		u.Box(area.Moved(0, 2), Radius, scene.Hex(0xb9862a))
	}
	if touch.Grabbed {
		area = area.Moved(0, 1)
	}
	u.Box(area, Radius, face)

	icon, width := b.contentWidth(u)
	content := area.Centred(min(width, area.W-Gap), area.H)
	iconArea := content.CutLeft(icon, 0)
	iconArea.W = buttonIcon
	if b.Art != nil {
		u.Art(b.Art, iconArea.Centred(buttonIcon+2, buttonIcon+2), scene.White)
	} else if b.Glyph != "" {
		u.Glyph(b.Glyph, iconArea.Centre(), buttonIcon, 0, ink)
	}
	u.Text(b.Label, content, Label, window.Left, ink)
	return touch.Clicked
}

// Target makes an area a button with no look of its own: it can be clicked, or reached with Tab
// and pressed with Enter or Space.
func (u *UI) Target(id string, area window.Rect) Touch {
	touch := u.Touch(id, area)
	if touch.Hovered {
		u.Cursor = ebiten.CursorShapePointer
	}
	touch.Clicked = u.Reachable(id, area) || touch.Clicked
	return touch
}

// Reachable puts an area in the tab order, and reports whether Enter or Space was pressed on it.
func (u *UI) Reachable(id string, area window.Rect) bool {
	return u.focusable(id, area, Radius) && u.Pressed(Key(ebiten.KeyEnter), Key(ebiten.KeySpace))
}
