package game

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"tailpanic/engine/chase"
	"tailpanic/game/ui"
	"tailpanic/render/scene"
	"tailpanic/render/window"
)

// dialog lies over a screen and takes all its input. Esc closes it.
type dialog interface{ update(a *app) }

const (
	dialogPadding = 24
	dialogHeader  = 44
)

func (a *app) open(d dialog) {
	if busy, ok := a.dialog.(*busyDialog); ok {
		busy.cancel()
	}
	if a.dialog == nil {
		a.focusUnder = a.ui.Focused()
	}
	a.dialog = d
	switch d := d.(type) {
	case nil:
		a.ui.Focus(a.focusUnder)
	case interface{ firstFocus() string }:
		a.ui.Focus(d.firstFocus())
	default:
		a.ui.Focus("")
	}
}

func (a *app) closeDialog() { a.open(nil) }

// escape closes the dialog, or does what it would rather have Esc do.
func (a *app) escape() {
	if d, ok := a.dialog.(interface{ escape(*app) }); ok {
		d.escape(a)
	} else {
		a.closeDialog()
	}
}

// dialogFrame dims the screen and draws a titled panel, and gives the room inside it.
func (a *app) dialogFrame(title string, width, contentHeight float32) window.Rect {
	u := a.ui
	u.Box(u.Area, 0, ui.Sunken.Faded(0.66))
	panel := u.Area.Centred(width, contentHeight+dialogHeader+2*dialogPadding)
	u.Float(panel, ui.Panel)
	inner := panel.Inset(dialogPadding, dialogPadding)
	header := inner.CutTop(28, dialogHeader-28)
	if u.Button(ui.Button{ID: "close", Glyph: "close", Style: ui.Quiet, Tip: u.Say("Close"), Keys: "Esc"}, header.CutRight(28, ui.Gap).Centred(32, 32)) {
		a.later(a.escape)
	}
	u.Text(title, header, ui.Heading, window.Left, ui.Ink)
	return inner
}

// choice is a button at the foot of a dialog.
type choice struct {
	label, glyph string
	role         *chase.Role // to wear its mark
	do           func()
}

// choices lays buttons out at the right of a row, ending with one that only closes the dialog.
// Enter presses the first, unless another has been reached with Tab.
func (a *app) choices(row window.Rect, dismiss string, choices ...choice) {
	u := a.ui
	all := slices.Concat(choices, []choice{{label: dismiss}})
	buttons := make([]ui.Button, len(all))
	var total float32
	for i, c := range all {
		if buttons[i] = (ui.Button{Label: c.label, Glyph: c.glyph}); c.role != nil {
			buttons[i].Art = scene.RoleMark(*c.role)
		} else if i == 0 {
			buttons[i].Style = ui.Primary
		}
		total += u.ButtonWidth(buttons[i]) + ui.Gap
	}
	row = row.CutRight(total-ui.Gap, 0)
	chosen := -1
	for i, button := range buttons {
		if u.Button(button, row.CutLeft(u.ButtonWidth(button), ui.Gap)) {
			chosen = i
		}
	}
	if chosen < 0 && u.Pressed(ui.Key(ebiten.KeyEnter)) {
		chosen = 0
	}
	if chosen >= 0 {
		if do := all[chosen].do; do != nil {
			a.later(a.closeDialog)
			a.later(do)
		} else {
			a.later(a.escape)
		}
	}
}
