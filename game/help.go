package game

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"tailpanic/game/ui"
	"tailpanic/render/window"
)

// helpDialog lists the keys. A click on a line does what its key does.
type helpDialog struct{}

func (helpDialog) update(a *app) {
	const rowHeight, capWidth, columnGap = 28, 74, 28
	u, groups := a.ui, a.actions.groups()
	rows := 0
	for _, group := range groups {
		rows = max(rows, len(group.actions))
	}
	area := a.dialogFrame("Keys", 720, float32(rows+1)*rowHeight+34)
	u.Text("Tab moves between controls, and Enter presses one. Drop a replay or a script on the window to open it.",
		area.CutBottom(20, 0), ui.Small, window.Left, ui.Faint)
	columnWidth := (area.W - columnGap) / float32(len(groups))
	for _, group := range groups {
		column := area.CutLeft(columnWidth, columnGap)
		u.Text(strings.ToUpper(group.title), column.CutTop(rowHeight-6, 4), ui.Caption, window.Left, ui.Dim)
		for _, x := range group.actions {
			row := column.CutTop(rowHeight, 0)
			if touch := u.Touch(x.name, row); touch.Hovered && x.possible(a) {
				u.Box(row.Inset(-4, 0), 6, ui.Ink.Faded(0.06))
				if u.Cursor = ebiten.CursorShapePointer; touch.Clicked {
					a.later(a.closeDialog)
					a.later(func() { x.do(a) })
				}
			}
			keyCap := row.CutLeft(capWidth, 12).Inset(0, 3)
			u.Box(keyCap, 5, ui.Raised)
			u.Text(x.keys[0].String(), keyCap, ui.Small, window.Middle, ui.Accent)
			u.Text(x.name, row, ui.Body, window.Left, ui.Ink)
		}
	}
	if u.Pressed(a.actions.help.keys...) || u.Pressed(ui.Key(ebiten.KeyEnter)) {
		a.later(a.closeDialog)
	}
}
