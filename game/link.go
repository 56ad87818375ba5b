package game

import (
	"cmp"
	"context"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"tailpanic/engine/replay"
	"tailpanic/engine/textfile"
	"tailpanic/engine/words"
	"tailpanic/game/ui"
	"tailpanic/render/window"
)

// linkDialog asks for a link or a match id.
type linkDialog struct {
	field ui.Field
	note  string
}

func newLinkDialog(note string) *linkDialog {
	return &linkDialog{field: ui.Field{ID: "link", Placeholder: words.Verbatim("https://tailpanic.com/?replay=…")}, note: note}
}

func (d *linkDialog) firstFocus() string { return d.field.ID }

func (d *linkDialog) update(a *app) {
	u := a.ui
	area := a.dialogFrame(u.Say("Open a link or a match id"), 640, 2*ui.Control+48)
	open := func() { a.openTyped(d.field.Text()) }
	row := area.CutTop(ui.Control, ui.Gap)
	paste := row.CutRight(80, ui.Gap)
	if u.Field(&d.field, row) {
		a.later(open)
	}
	if u.Button(ui.Button{Label: u.Say("Paste")}, paste) {
		a.later(a.paste)
	}
	if d.field.PasteFailed {
		d.note = u.Say(pasteAdvice)
	}
	colour := ui.Faint
	if d.note != "" {
		colour = ui.Bad
	}
	u.Text(cmp.Or(d.note, u.Say("A replay link, an API link, or the match id alone.")), area.CutTop(20, 0), ui.Small, window.Left, colour)
	a.choices(area.CutBottom(ui.Control, 0), u.Say("Cancel"), choice{label: u.Say("Open"), do: open})
}

// unquoted undoes what "copy as path", or copying a file, adds to its name.
func unquoted(text string) string {
	text = strings.Trim(strings.TrimSpace(text), `"'<>`)
	if link, err := url.Parse(text); err == nil && link.Scheme == "file" {
		if filepath.VolumeName(strings.TrimPrefix(link.Path, "/")) != "" {
			return link.Path[1:]
		}
		return link.Path
	}
	return text
}

// openTyped opens a link, an id or a file, or else leaves the text in the dialog to be mended.
func (a *app) openTyped(text string) {
	const longest = 2048
	ref := unquoted(text)
	address, _ := replay.Address(ref, "")
	if _, err := os.Stat(ref); err == nil || address != "" {
		a.openFiles([]string{ref})
		return
	}
	d := newLinkDialog(a.ui.Say("That is not a match id, a file, or a link like https://tailpanic.com/?replay=ID."))
	d.field.Set(textfile.OneLine(ref, longest))
	a.open(d)
}

const pasteAdvice = "Pasting needs xclip, xsel or wl-clipboard on Linux."

func (a *app) paste() {
	await(a, a.ui.Say("Reading the clipboard…"), func(context.Context) (string, error) { return ui.Paste() }, func(text string, err error) {
		if err != nil {
			a.open(newLinkDialog(a.ui.Say("The clipboard is empty, or cannot be read. %s", words.Of(pasteAdvice))))
			return
		}
		a.openTyped(text)
	})
}
