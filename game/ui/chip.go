package ui

import (
	"tailpanic/assets"
	"tailpanic/render/scene"
	"tailpanic/render/window"
)

// Chip is a small button that is on or off.
type Chip struct {
	ID, Label, Glyph string
	Art              *assets.Art // in place of a glyph
	Tip, Keys        string
	On, Disabled     bool
}

const chipIcon = 15

// ChipWidth is the width that suits a chip.
func (u *UI) ChipWidth(c Chip) float32 { return u.chipContent(&c) + 18 }

func (u *UI) chipContent(c *Chip) float32 {
	width := u.Width(c.Label, Small)
	if c.Glyph != "" || c.Art != nil {
		width += chipIcon + min(width, 5)
	}
	return width
}

// Chip lays out a chip, and reports whether it was pressed.
func (u *UI) Chip(c Chip, area window.Rect) bool {
	face, ink, icon := Sunken.Faded(0.55), Faint, Faint
	if c.On {
		face, ink, icon = Raised.Toward(Accent, 0.14), Ink, Accent
	}
	var touch Touch
	if c.Disabled {
		face, ink, icon = face.Faded(0.5), Dim, Dim
	} else if touch = u.Target(c.ID+c.Label, area); touch.Hovered {
		face, ink = Raised.Toward(face, 0.5).Toward(scene.White, 0.06), Ink
	}
	if c.Tip != "" && area.Has(u.In.Cursor) && !u.In.Held {
		u.Tip(area, c.Tip, c.Keys)
	}
	u.Box(area, Radius-1, face)
	content := area.Centred(min(u.chipContent(&c), area.W-2), area.H)
	if c.Art != nil {
		u.Art(c.Art, content.CutLeft(chipIcon, 5).Centred(chipIcon+2, chipIcon+2), scene.White.Faded(min(1, face.A+0.1)))
	} else if c.Glyph != "" {
		u.Glyph(c.Glyph, content.CutLeft(chipIcon, 5).Centre(), chipIcon, 0, icon)
	}
	if c.Label != "" {
		u.Text(c.Label, content, Small, window.Left, ink)
	}
	return touch.Clicked
}
