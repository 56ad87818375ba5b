package game

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"tailpanic/game/ui"
	"tailpanic/render/scene"
	"tailpanic/render/window"
)

// settingsDialog puts each change into effect at once.
type settingsDialog struct {
	back    dialog  // to return to, or nil
	binding *[2]int // the player and the control that the next key goes to
}

func (a *app) openSettings() { a.open(&settingsDialog{back: a.dialog}) }

func (d *settingsDialog) escape(a *app) {
	if d.binding != nil {
		d.binding = nil
	} else {
		a.open(d.back)
	}
}

const optionHeight = 32

// optionRow cuts a row off an area, names it, and gives the room for its controls.
func optionRow(u *ui.UI, area *window.Rect, name string) window.Rect {
	row := area.CutTop(optionHeight, ui.Gap)
	u.Text(name, row.CutLeft(120, 0), ui.Body, window.Left, ui.Faint)
	return row
}

// pickOne lays out chips from the left of a row, and gives the one that was pressed, or -1.
func pickOne(u *ui.UI, row *window.Rect, id string, chosen int, chips ...ui.Chip) int {
	pressed, spare := -1, row.W
	for _, chip := range chips {
		spare -= u.ChipWidth(chip) + 4
	}
	padding := min(10, spare/float32(len(chips)))
	for i, chip := range chips {
		if chip.ID, chip.On = id+chip.Tip, i == chosen; u.Chip(chip, row.CutLeft(u.ChipWidth(chip)+padding, 4)) {
			pressed = i
		}
	}
	return pressed
}

// pickSwitch is pickOne for a choice of two.
func pickSwitch(u *ui.UI, row *window.Rect, id string, on bool, off, onChip ui.Chip) (flipped bool) {
	chosen := 0
	if on {
		chosen = 1
	}
	return pickOne(u, row, id, chosen, off, onChip) == 1-chosen
}

func (d *settingsDialog) update(a *app) {
	u, s := a.ui, &a.settings
	if d.binding != nil {
		d.takeKey(a)
	}
	area := a.dialogFrame(u.Say("Settings"), 640, 9*(optionHeight+ui.Gap)+ui.Control)

	row := optionRow(u, &area, u.Say("Language"))
	languages := []string{"", "en", "zh"}
	if i := pickOne(u, &row, "language", max(0, slices.Index(languages, s.Language)), ui.Chip{Label: u.Say("As the system")}, ui.Chip{Label: "English"}, ui.Chip{Label: "简体中文"}); i >= 0 {
		a.change(func(s *settings) { s.Language = languages[i] })
	}
	d.sound(a, optionRow(u, &area, u.Say("Sound")))
	row = optionRow(u, &area, u.Say("Window"))
	if pickSwitch(u, &row, "screen", s.FullScreen, ui.Chip{Label: u.Say("In a window")}, ui.Chip{Label: u.Say("Full screen"), Keys: "F11"}) {
		a.toggleFullScreen()
	}
	row = optionRow(u, &area, u.Say("Motion"))
	if pickSwitch(u, &row, "motion", s.ReducedMotion, ui.Chip{Label: u.Say("Full")}, ui.Chip{Label: u.Say("Reduced"), Tip: u.Say("Stills the grass, the sparks and the camera")}) {
		a.change(func(s *settings) { s.ReducedMotion = !s.ReducedMotion })
	}
	a.engineOption(optionRow(u, &area, u.Say("Run scripts on")))
	d.keys(a, &area)
	foot := area.CutBottom(ui.Control, 0)
	if u.Button(ui.Button{Label: u.Say("Done"), Style: ui.Primary}, foot.CutRight(96, ui.Gap)) || u.Pressed(ui.Key(ebiten.KeyEnter)) {
		a.later(func() { a.open(d.back) })
	}
	reset := ui.Button{Label: u.Say("Reset the keys"), Disabled: s.Keys == defaultControls}
	if u.Button(reset, foot.CutRight(u.ButtonWidth(reset), 0)) {
		a.change(func(s *settings) { s.Keys = defaultControls })
	}
}

func (d *settingsDialog) sound(a *app, row window.Rect) {
	u, s := a.ui, &a.settings
	mute := ui.Chip{ID: "mute", Label: u.Say("Mute"), Glyph: "sound-off", On: s.Muted, Tip: u.Say(a.actions.mute.name), Keys: a.actions.mute.keys[0].String()}
	if u.Chip(mute, row.CutLeft(u.ChipWidth(mute)+10, 16)) {
		a.actions.mute.do(a)
	}
	if volume := u.Slider("volume", s.Volume, row.CutLeft(240, 14)); volume != s.Volume {
		a.change(func(s *settings) { s.Volume, s.Muted = volume, false })
		a.sound(scene.ClickSound)
	}
	u.Text(fmt.Sprintf("%.0f%%", 100*s.Volume), row, ui.Body, window.Left, ui.Faint)
}

func (d *settingsDialog) keys(a *app, area *window.Rect) {
	u := a.ui
	head := optionRow(u, area, "")
	width := (head.W+4)/float32(len(controlNames)) - 4
	for _, name := range controlNames {
		u.Text(strings.ToUpper(u.Say(name)), head.CutLeft(width, 4).Moved(0, 10), ui.Caption, window.Middle, ui.Dim)
	}
	for player, keys := range a.settings.Keys {
		row := optionRow(u, area, u.Word(playerName(player)))
		for control, key := range keys {
			chip := ui.Chip{ID: fmt.Sprint("key", player, control), Label: ui.Key(key).String(), On: d.binding != nil && *d.binding == [2]int{player, control}}
			if chip.On {
				chip.Label = "?"
			}
			if u.Chip(chip, row.CutLeft(width, 4)) {
				d.binding = &[2]int{player, control}
			}
		}
	}
	hint := u.Say("Click a key to change it. Gamepads need no setting up.")
	if d.binding != nil {
		hint = u.Say("Press the new key (not Enter, Space or Shift), or Esc to keep the old one.")
	}
	u.Text(hint, optionRow(u, area, "").Moved(0, -8), ui.Small, window.Left, ui.Dim)
}

// takeKey binds the key that is pressed. If another control has it, the two change places.
func (d *settingsDialog) takeKey(a *app) {
	for _, key := range a.ui.In.Struck {
		if isReserved(key) || d.binding == nil {
			continue
		}
		a.change(func(s *settings) {
			target := &s.Keys[d.binding[0]][d.binding[1]]
			for player := range s.Keys {
				if i := slices.Index(s.Keys[player][:], key); i >= 0 {
					s.Keys[player][i] = *target
				}
			}
			*target = key
		})
		d.binding, a.ui.In.Keys = nil, nil
	}
}
