package game

import (
	"cmp"
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"tailpanic/engine/match"
	"tailpanic/engine/textfile"
	"tailpanic/game/ui"
	"tailpanic/render/window"
)

// message is some text, and what can be done about it.
type message struct {
	title      string
	paragraphs []string
	aside      string
	choices    []choice
	dismiss    string // "Cancel" if empty
	back       dialog // to return to, or nil
}

func (m *message) escape(a *app) { a.open(m.back) }

// problem gives the cause first, and under it the file, link or line that it is about.
func problem(title string, err error, choices ...choice) *message {
	cause, about := err.Error(), ""
	if fault, ok := errors.AsType[match.Fault](err); ok {
		cause, about = fault.Message, fault.Where()
	} else if named, ok := errors.AsType[*textfile.NamedError](err); ok {
		cause, about = named.Cause.Error(), named.Name
	}
	return &message{title: title, paragraphs: []string{sentence(cause)}, aside: textfile.OneLine(about, 2000), choices: choices, dismiss: "Close"}
}

func sentence(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + strings.TrimSuffix(textfile.OneLine(text[size:], 2000), ".") + "."
}

func (m *message) update(a *app) {
	const width, mostLines = 580, 18
	u := a.ui
	var paragraphs [][]string
	height, room := float32(ui.Control+ui.Gap), mostLines
	for _, paragraph := range m.paragraphs {
		if room <= 0 {
			break
		}
		lines := u.Wrap(paragraph, ui.Body, width-2*dialogPadding, room)
		paragraphs, room = append(paragraphs, lines), room-len(lines)
		height += float32(len(lines))*ui.LineHeight(ui.Body) + ui.Gap
	}
	var aside []string
	if m.aside != "" {
		aside = u.Wrap(m.aside, ui.Small, width-2*dialogPadding, 4)
	}
	area := a.dialogFrame(m.title, width, height+float32(len(aside))*ui.LineHeight(ui.Small))
	for _, lines := range paragraphs {
		u.Lines(lines, &area, ui.Body, window.Left, ui.Ink)
		area.CutTop(ui.Gap, 0)
	}
	u.Lines(aside, &area, ui.Small, window.Left, ui.Faint)
	a.choices(area.CutBottom(ui.Control, 0), cmp.Or(m.dismiss, "Cancel"), m.choices...)
}
