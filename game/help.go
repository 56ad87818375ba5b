package game

import (
	"cmp"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"tailpanic/game/ui"
	"tailpanic/render/window"
)

// helpDialog lists the keys, on two pages. A click on a line does what its key does.
type helpDialog struct{ ofBench bool }

func (d *helpDialog) update(a *app) {
	const rowHeight, capWidth, columnGap, rows = 28, 80, 16, 13
	u, groups := a.ui, a.actions.groups()
	if d.ofBench {
		groups = a.actions.benchActions.groups()
	}
	area := a.dialogFrame(u.Say("Keys"), 936, float32(rows+1)*rowHeight+34)
	pages := window.Rect{X: area.X + 80, Y: area.Y - dialogHeader, W: 300, H: 28}
	for _, page := range []ui.Chip{{Label: u.Say("Watching"), Glyph: "play", On: !d.ofBench}, {Label: u.Say("Workbench"), Glyph: "bug", On: d.ofBench}} {
		if u.Chip(page, pages.CutLeft(u.ChipWidth(page), 6)) && !page.On {
			d.ofBench = !d.ofBench
		}
	}
	if u.Pressed(ui.Key(ebiten.KeyArrowLeft), ui.Key(ebiten.KeyArrowRight)) {
		d.ofBench = !d.ofBench
	}
	u.Text(u.Say("Tab moves between controls, and Enter presses one. Drop a replay or a script on the window to open it."),
		area.CutBottom(20, 0), ui.Small, window.Left, ui.Faint)
	columnWidth := (area.W+columnGap)/float32(len(groups)) - columnGap
	for _, group := range groups {
		column := area.CutLeft(columnWidth, columnGap)
		u.Text(strings.ToUpper(u.Say(group.title)), column.CutTop(rowHeight-6, 4), ui.Caption, window.Left, ui.Dim)
		for _, x := range group.actions {
			if x.unlisted || !x.exists(a) {
				continue
			}
			row := column.CutTop(rowHeight, 0)
			if touch := u.Touch(string(x.name), row); touch.Hovered && x.possible(a) {
				u.Box(row.Inset(-4, 0), 6, ui.Ink.Faded(0.06))
				if u.Cursor = ebiten.CursorShapePointer; touch.Clicked {
					a.later(a.closeDialog)
					a.later(func() { x.do(a) })
				}
			}
			keyCap := row.CutLeft(capWidth, 8).Inset(0, 3)
			u.Box(keyCap, 5, ui.Raised)
			u.Text(cmp.Or(u.Word(x.cap), x.keys[0].String()), keyCap, ui.Small, window.Middle, ui.Accent)
			u.Text(u.Say(x.name), row, ui.Small, window.Left, ui.Ink)
		}
	}
	if u.Pressed(a.actions.help.keys...) || u.Pressed(ui.Key(ebiten.KeyEnter)) {
		a.later(a.closeDialog)
	}
}
