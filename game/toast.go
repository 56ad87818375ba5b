package game

import (
	"tailpanic/engine/textfile"
	"tailpanic/engine/words"
	"tailpanic/game/ui"
	"tailpanic/render/scene"
	"tailpanic/render/window"
)

// toast is a line of news that goes away by itself.
type toast struct {
	text    words.Phrase
	seconds float64 // left
	glyph   string
	colour  scene.Colour
}

func (a *app) tell(format words.Format, arguments ...any) {
	a.toast = toast{words.Of(format, arguments...), 3.5, "check", ui.Good}
}
func (a *app) warn(format words.Format, arguments ...any) {
	a.toast = toast{words.Of(format, arguments...), 8, "warning", ui.Bad}
}

func (t *toast) update(u *ui.UI) {
	if t.seconds -= u.In.Seconds; t.seconds <= 0 {
		return
	}
	u.Moving, u.Opacity = true, float32(min(1, t.seconds*3))
	text := u.FitEnd(textfile.OneLine(u.Word(t.text), 500), ui.Label, u.Area.W-200)
	box := u.Area.Centred(u.Width(text, ui.Label)+62, 40)
	box.Y = u.Area.H - 170
	u.Float(box, ui.Sunken)
	box = box.Inset(16, 0)
	u.Glyph(t.glyph, box.CutLeft(18, 10).Centre(), 18, 0, t.colour)
	u.Text(text, box, ui.Label, window.Left, ui.Ink)
	u.Opacity = 1
}
