package game

import (
	"cmp"

	"tailpanic/game/ui"
	"tailpanic/render/window"
)

// linkDialog asks for a link or a match id.
type linkDialog struct {
	field ui.Field
	note  string
}

func newLinkDialog(note string) *linkDialog {
	return &linkDialog{field: ui.Field{ID: "link", Placeholder: "https://tailpanic.com/?replay=…"}, note: note}
}

func (d *linkDialog) firstFocus() string { return d.field.ID }

func (d *linkDialog) update(a *app) {
	u := a.ui
	area := a.dialogFrame("Open a link or a match id", 640, 2*ui.Control+48)
	open := func() {
		if ref := unquoted(d.field.Text()); ref != "" {
			a.openFiles([]string{ref})
		}
	}
	row := area.CutTop(ui.Control, ui.Gap)
	paste := row.CutRight(80, ui.Gap)
	if u.Field(&d.field, row) {
		a.later(open)
	}
	if u.Button(ui.Button{Label: "Paste"}, paste) {
		a.later(a.paste)
	}
	if d.field.PasteFailed {
		d.note = pasteAdvice
	}
	u.Text(cmp.Or(d.note, "A replay link, an API link, or the match id alone."), area.CutTop(20, 0), ui.Small, window.Left, ui.Faint)
	a.choices(area.CutBottom(ui.Control, 0), "Cancel", choice{label: "Open", do: open})
}
