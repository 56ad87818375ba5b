package game

import (
	"context"

	"tailpanic/engine/textfile"
	"tailpanic/game/ui"
	"tailpanic/render/window"
)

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
	area := a.dialogFrame(u.Say("One moment"), 520, 32+2*ui.Gap+ui.Control)
	line := area.CutTop(32, 0)
	u.Spinner(line.CutLeft(22, 12).Centre(), 22)
	u.Text(b.text, line, ui.Body, window.Left, ui.Ink)
	a.choices(area.CutBottom(ui.Control, 0), u.Say("Cancel"))
}
