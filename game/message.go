package game

import (
	"cmp"
	"errors"

	"tailpanic/engine/match"
	"tailpanic/engine/textfile"
	"tailpanic/engine/words"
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
func problem(language words.Language, title words.Format, err error, choices ...choice) *message {
	cause, about := words.Of("%s", err), words.Phrase{}
	if fault, ok := errors.AsType[match.Fault](err); ok {
		cause, about = fault.Cause(), fault.Where()
	} else if named, ok := errors.AsType[*textfile.NamedError](err); ok {
		cause, about = words.Of("%s", named.Cause), named.Name
	}
	return &message{
		title: language.Say(title), paragraphs: []string{language.Sentence(textfile.OneLine(language.Word(cause), 2000))},
		aside: textfile.OneLine(language.Word(about), 2000), choices: choices, dismiss: language.Say("Close"),
	}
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
	a.choices(area.CutBottom(ui.Control, 0), cmp.Or(m.dismiss, u.Say("Cancel")), m.choices...)
}
