package game

import (
	"cmp"
	"context"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"tailpanic/engine/chase"
	"tailpanic/engine/textfile"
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
	a.dialog = d
	a.ui.Focus("")
	if f, ok := d.(interface{ firstFocus() string }); ok {
		a.ui.Focus(f.firstFocus())
	}
}

func (a *app) closeDialog() { a.open(nil) }

// dialogFrame dims the screen and draws a titled panel, and gives the room inside it.
func (a *app) dialogFrame(title string, width, contentHeight float32) window.Rect {
	u := a.ui
	u.Box(u.Area, 0, ui.Sunken.Faded(0.66))
	panel := u.Area.Centred(width, contentHeight+dialogHeader+2*dialogPadding)
	u.Float(panel, ui.Panel)
	inner := panel.Inset(dialogPadding, dialogPadding)
	header := inner.CutTop(28, dialogHeader-28)
	if u.Button(ui.Button{ID: "close", Glyph: "close", Style: ui.Quiet, Tip: "Close", Keys: "Esc"}, header.CutRight(28, ui.Gap).Centred(32, 32)) {
		a.later(a.closeDialog)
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

// choices lays buttons out from the right, after one that only closes the dialog.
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
		a.later(a.closeDialog)
		if do := all[chosen].do; do != nil {
			a.later(do)
		}
	}
}

// message is some text, and what can be done about it.
type message struct {
	title      string
	paragraphs []string
	choices    []choice
	dismiss    string // "Cancel" if empty
}

func problem(title string, err error, choices ...choice) *message {
	return &message{title: title, paragraphs: []string{textfile.OneLine(err.Error(), 2000)}, choices: choices, dismiss: "Close"}
}

func (m *message) update(a *app) {
	const width, mostLines = 580, 18
	u := a.ui
	var paragraphs [][]string
	height, room := float32(ui.Control+ui.Gap), mostLines
	for _, paragraph := range m.paragraphs {
		if room <= 0 {
			break
		}
		lines := u.Wrap(paragraph, ui.Body, width-2*dialogPadding, room)
		paragraphs, room = append(paragraphs, lines), room-len(lines)
		height += float32(len(lines))*ui.LineHeight(ui.Body) + ui.Gap
	}
	area := a.dialogFrame(m.title, width, height)
	for _, lines := range paragraphs {
		u.Lines(lines, &area, ui.Body, window.Left, ui.Ink)
		area.CutTop(ui.Gap, 0)
	}
	a.choices(area.CutBottom(ui.Control, 0), cmp.Or(m.dismiss, "Cancel"), m.choices...)
}

// busyDialog stands for work in the background, and cancels it when closed.
type busyDialog struct {
	text    string
	seconds float64
	cancel  context.CancelFunc
}

// await does slow work behind a dialog, and goes on with its result unless the user gave up.
func await[T any](a *app, text string, work func(context.Context) (T, error), then func(T, error)) {
	ctx, cancel := context.WithCancel(a.ctx)
	busy := &busyDialog{text: textfile.OneLine(text, 200), cancel: cancel}
	a.open(busy)
	// Not among the jobs that closing waits for: a system dialog or a dead disk cannot be cancelled.
	go func() {
		result, err := work(ctx)
		a.post(func() {
			if a.dialog == busy {
				a.closeDialog()
				then(result, err)
			}
		})
	}()
}

func (b *busyDialog) update(a *app) {
	const unnoticed = 0.25 // most work is over before a dialog could be read
	u := a.ui
	if b.seconds += u.In.Seconds; b.seconds < unnoticed {
		u.Moving = true
		return
	}
	area := a.dialogFrame("One moment", 520, 32+2*ui.Gap+ui.Control)
	line := area.CutTop(32, 0)
	u.Spinner(line.CutLeft(22, 12).Centre(), 22)
	u.Text(b.text, line, ui.Body, window.Left, ui.Ink)
	a.choices(area.CutBottom(ui.Control, 0), "Cancel")
}
