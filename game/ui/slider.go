package ui

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"tailpanic/render/scene"
	"tailpanic/render/window"
)

// Slider lays out a value from 0 to 1, in twentieths, and gives it as the user has left it.
func (u *UI) Slider(id string, value float64, area window.Rect) float64 {
	const steps, knob = 20, 16
	track, at := area.Centred(area.W-knob, 6), math.Round(value*steps)
	moved := at
	if touch := u.Target(id, area); touch.Grabbed {
		moved = math.Round(float64((u.In.Cursor.X - track.X) / track.W * steps))
	}
	for key, step := range map[ebiten.Key]float64{ebiten.KeyArrowLeft: -1, ebiten.KeyArrowRight: 1} {
		if u.focus == id && u.Pressed(Key(key)) {
			moved += step
		}
	}
	if moved != at {
		value = max(0, min(moved, steps)) / steps
	}
	u.Box(track, 3, Sunken)
	track.W *= float32(value)
	u.Box(track, 3, Accent)
	u.Box(window.Around(scene.Point{X: track.Right(), Y: track.Centre().Y}, knob, knob), knob, Ink)
	return value
}
