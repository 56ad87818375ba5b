package game

import (
	"github.com/hajimehoshi/ebiten/v2"

	"tailpanic/engine/words"
	"tailpanic/game/ui"
	"tailpanic/render/window"
)

// pause stops a game's clock for as long as its dialog is open.
func (a *app) pause(again words.Format, restart func()) {
	if a.dialog == nil {
		a.open(&pauseMenu{again, restart})
	}
}

// asksToPause reports whether the window has lost the keys, or a gamepad's start is pressed.
func asksToPause(in *ui.Input) bool {
	return in.LostFocus || (in.Pads[0].Struck|in.Pads[1].Struck)&ui.PadStart != 0
}

type pauseMenu struct {
	again   words.Format
	restart func()
}

func (m *pauseMenu) update(a *app) {
	u := a.ui
	items := []choice{
		{label: u.Say("Play on"), glyph: "play"},
		{label: u.Say(m.again), glyph: "again", do: m.restart},
		{label: u.Say("Settings and keys"), glyph: "gear", do: func() { a.open(&settingsDialog{back: m}) }},
		{label: u.Say("Give up and go home"), glyph: "home", do: a.goHome},
	}
	area := a.dialogFrame(u.Say("Paused"), 340, float32(len(items))*(44+ui.Gap)-ui.Gap)
	for i, item := range items {
		button := ui.Button{Label: item.label, Glyph: item.glyph}
		if i == 0 {
			button.Style = ui.Primary
		}
		if u.Button(button, area.CutTop(44, ui.Gap)) {
			a.later(a.closeDialog)
			if item.do != nil {
				a.later(item.do)
			}
		}
	}
	if u.Pressed(ui.Key(ebiten.KeyEnter), ui.Key(ebiten.KeySpace)) {
		a.later(a.closeDialog)
	}
}

// playControls cuts the buttons for pause and sound off the ends of a bar, and reports whether pause is pressed.
func (a *app) playControls(bar *window.Rect, over bool) bool {
	sound := ui.Button{Glyph: "sound"}
	if a.settings.Muted {
		sound.Glyph = "sound-off"
	}
	pausing := a.ui.Button(ui.Button{ID: "pause", Glyph: "pause", Tip: a.ui.Say("Pause"), Keys: "Esc", Disabled: over}, bar.CutLeft(bar.H, ui.Gap))
	a.button(a.actions.mute, sound, bar.CutRight(bar.H, ui.Gap))
	return pausing
}

// awaitScripts stands in for a game whose scripts have yet to load.
func (a *app) awaitScripts() {
	u := a.ui
	u.Spinner(caption(u, u.Say("Waiting for a script…"), u.Area.Centre()), 16)
	if u.Button(ui.Button{Label: u.Say("Cancel")}, u.Area.Centred(120, ui.Control).Moved(0, 50)) || u.Pressed(ui.Key(ebiten.KeyEscape)) {
		a.later(a.goHome)
	}
}
