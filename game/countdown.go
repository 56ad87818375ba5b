package game

import (
	"fmt"
	"math"

	"tailpanic/game/ui"
	"tailpanic/render/scene"
	"tailpanic/render/window"
)

// countdown comes before play on a clock, and again after a pause.
type countdown struct {
	beats float64 // left; below zero once play is under way
	beat  float64 // seconds
}

const (
	countdownBeats = 3
	openingBeat    = 0.75
	resumingBeat   = 0.4
)

func (c *countdown) isOver() bool { return c.beats <= 0 }

// hold is for an update on which play is paused.
func (c *countdown) hold() {
	if c.isOver() {
		*c = countdown{countdownBeats, resumingBeat}
	}
}

func (c *countdown) count(a *app) {
	before := c.beats
	c.beats = max(-1, before-max(a.ui.In.Seconds, 1e-9)/c.beat)
	switch {
	case before > 0 && c.isOver():
		a.sound(scene.GoSound)
	case c.beats > 0 && (math.Ceil(before) != math.Ceil(c.beats) || before == countdownBeats):
		a.sound(scene.CountSound)
	}
}

// draw shows the count at a point, and has more drawn that fades with it.
func (c *countdown) draw(a *app, at scene.Point, beside func()) {
	u := a.ui
	if c.beats <= -0.8 || a.dialog != nil {
		return
	}
	u.Opacity = float32(min(1, (c.beats+0.8)/0.5))
	defer func() { u.Opacity = 1 }()
	beside()
	word := u.Say("Go!")
	if !c.isOver() {
		word = fmt.Sprint(math.Ceil(c.beats))
	}
	size := float32(98)
	if !a.settings.ReducedMotion {
		size += 14 * float32(math.Pow(c.beats-math.Floor(c.beats-1e-9), 4))
	}
	badge := window.Around(at, size, size)
	u.Shadow(badge, 14, 0.45)
	u.Box(badge, size/2, ui.Backdrop.Faded(0.94))
	u.Outline(badge, size/2, 4, ui.Accent)
	u.Text(word, badge, ui.Huge, window.Middle, ui.Accent)
}

// drawNameTag says who a character is, under its feet.
func drawNameTag(u *ui.UI, name string, colour scene.Colour, feet scene.Point, place window.Placement) {
	tag := window.Around(place.OnScreen(feet.Add(0, 0.8*scene.CellDepth)).Add(0, 12), min(u.Width(name, ui.Label), 160)+20, 24)
	u.Box(tag, 12, colour)
	u.Text(name, tag.Inset(10, 0), ui.Label, window.Middle, ui.Sunken)
}
