package game

import (
	"fmt"

	"tailpanic/game/ui"
	"tailpanic/render/window"
)

// transport lays out the timeline, and under it the frame, the playback buttons and the speed.
func (a *app) transport(area window.Rect) {
	const playWidth = 52
	buttonWidth := min(40, area.W/18)
	u, p, x, quiet := a.ui, &a.current().playback, a.actions, ui.Button{Style: ui.Quiet}
	u.Box(area, ui.PanelRadius, ui.Panel)
	area = area.Inset(14, 0)
	line := area.CutTop(timelineHeight, 0).Moved(0, 3)
	line.CutLeft(16, 2) // for a legend
	a.timeline(line, true)
	row := area.CutTop(ui.Control-2, 0).Moved(0, 5)

	buttons := row.Centred(5*(buttonWidth+4)+playWidth+8, row.H)
	a.button(x.toStart, quiet, buttons.CutLeft(buttonWidth, 4))
	a.button(x.stepBack, quiet, buttons.CutLeft(buttonWidth, 4))
	reverse := quiet
	if p.motion == backward {
		reverse.Style = ui.Chosen
	}
	a.button(x.reverse, reverse, buttons.CutLeft(buttonWidth, 8))
	a.playButton(buttons.CutLeft(playWidth, 8))
	a.button(x.stepOn, quiet, buttons.CutLeft(buttonWidth, 4))
	a.button(x.toEnd, quiet, buttons.CutLeft(buttonWidth, 4))

	speed := row.CutRight(2*30+52, 0)
	a.button(x.slower, quiet, speed.CutLeft(30, 0))
	u.Text(speedText(p.speed), speed.CutLeft(52, 0), ui.Strong, window.Middle, ui.Ink)
	a.button(x.faster, quiet, speed)

	row.CutLeft(u.Text(u.Say("Frame"), row, ui.Body, window.Left, ui.Faint), 7)
	row.CutLeft(u.Text(fmt.Sprint(p.Frame()), row, ui.Heading, window.Left, ui.Ink), 6)
	if p.over {
		u.Text(u.Say("of %d", p.last), row, ui.Body, window.Left, ui.Faint)
	}
}

func speedText(speed int) string { return fmt.Sprintf("%g×", speeds[speed]) }

func (a *app) playButton(area window.Rect) {
	look := ui.Button{Style: ui.Primary}
	if a.current().playback.Playing() {
		look.Glyph = "pause"
	}
	a.button(a.actions.toggle, look, area)
}
