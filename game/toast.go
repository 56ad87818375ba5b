package game

import (
	"tailpanic/game/ui"
	"tailpanic/render/window"
)

// toast is a line of good news that goes away by itself.
type toast struct {
	text    string
	seconds float64 // left
}

func (a *app) tell(text string) { a.toast = toast{text, 3.5} }

func (t *toast) update(u *ui.UI) {
	if t.seconds -= u.In.Seconds; t.seconds <= 0 {
		return
	}
	u.Moving, u.Opacity = true, float32(min(1, t.seconds*3))
	text := u.FitEnd(t.text, ui.Label, u.Area.W-200)
	box := u.Area.Centred(u.Width(text, ui.Label)+62, 40)
	box.Y = u.Area.H - 170
	u.Float(box, ui.Sunken)
	box = box.Inset(16, 0)
	u.Glyph("check", box.CutLeft(18, 10).Centre(), 18, 0, ui.Good)
	u.Text(text, box, ui.Label, window.Left, ui.Ink)
	u.Opacity = 1
}
