package game

import (
	"path/filepath"
	"slices"
	"strings"

	"tailpanic/engine/chase"
	"tailpanic/engine/match"
	"tailpanic/engine/textfile"
	"tailpanic/engine/words"
	"tailpanic/game/ui"
	"tailpanic/render/scene"
	"tailpanic/render/window"
)

// verdict says how far the match can be trusted: whether a replay agrees with its record, and
// whether the site would take a live match's scripts. It cuts its room off the area.
func (v *viewer) verdict(a *app, area *window.Rect) {
	u, record := a.ui, v.show.chase()
	if record == nil {
		return
	}
	var title, detail string
	glyph, colour := "warning", ui.Accent
	switch {
	case record.Divergence != nil:
		title, detail, colour = u.Say("Differs from the record on frame %d", record.Divergence.Frame), v.show.difference(u), ui.Bad
	case len(record.Assumptions) > 0 || v.show.isBranch() && record.Rebuilt():
		title, detail = u.Say("Something had to be assumed"), u.Word(v.show.notes()[0])
	case record.Guessed():
		title, detail = u.Say("Agrees with the record, on a guess"), u.Word(words.Recall(record.Notes()[0]))
	case record.PositionsUnknown() && !a.bench.open:
		title, glyph, colour = u.Say("Agrees with the recorded result"), "check", ui.Good
	case v.show.lineup == nil && !a.bench.open:
		title, glyph, colour = u.Say("Agrees with the record"), "check", ui.Good
	case len(record.Warnings) > 0:
		title, detail = u.Say("The site would refuse this script"), u.Word(warning(record.Warnings[0]))
	default:
		return
	}
	const padding, iconRoom = 12, 24
	var lines []string
	if detail != "" && (!a.bench.open || area.H > 380) {
		lines = u.Wrap(detail, ui.Small, area.W-2*padding, 3)
	}
	box := area.CutTop(34+float32(len(lines))*ui.LineHeight(ui.Small)+float32(min(len(lines), 1))*3, ui.Gap)
	touch := u.Target("verdict", box)
	if touch.Clicked {
		a.later(a.showDetails)
	}
	face := ui.Panel
	if touch.Hovered {
		face = ui.Raised
	}
	u.Box(box, ui.PanelRadius, face.Toward(colour, 0.1))
	box = box.Inset(padding, 6)
	head := box.CutTop(22, 0)
	u.Glyph(glyph, scene.Point{X: head.CutLeft(iconRoom, 0).X + 8, Y: head.Centre().Y}, 16, 0, colour)
	u.Text(title, head, ui.Label, window.Left, colour)
	u.Lines(lines, &box, ui.Small, window.Left, ui.Ink)
}

// showDetails tells all that is known about the match on show.
func (a *app) showDetails() {
	s := a.current()
	record := s.chase()
	about := &message{title: a.ui.Say("About this match"), dismiss: a.ui.Say("Close")}
	say := func(lines ...words.Phrase) {
		for _, line := range lines {
			about.paragraphs = append(about.paragraphs, textfile.OneLine(a.ui.Word(line), 2000))
		}
	}
	say(words.Of("%s, seed %d.", titleIn(a.ui.Language, versus(s.record)), s.record.Heading().Seed))
	if s.ref != "" {
		say(words.Of("Rebuilt from %s", s.ref))
	}
	if record == nil {
		say(words.Verbatim(gameName(a.ui, s.game())), rulesOf(s.game()))
		say(s.faults()...)
		a.open(about)
		return
	}
	if differs := record.Divergence; differs != nil {
		say(words.Of("Frame %d differs from the record. %s Wherever the two differ, the record is shown.", differs.Frame, s.difference(a.ui)))
		about.choices = append(about.choices, choice{label: a.ui.Say("Go to frame %d", differs.Frame), do: func() { s.playback.Seek(differs.Frame) }})
	}
	say(s.notes()...)
	for _, text := range record.Warnings {
		say(warning(text))
	}
	say(s.faults()...)
	a.open(about)
}

// notes says what was assumed. A side that has not seen its opponent is not told its skills.
func (s *show) notes() []words.Phrase {
	notes := recalled(s.chase().Notes())
	if viewer, isSide := s.view.viewpoint().Side(); isSide {
		for i, note := range notes {
			if strings.HasPrefix(note.String(), "The "+viewer.Opponent().String()+" ") {
				notes[i] = words.Of("The %s keeps its recorded skills, or is given its own choice where the record has none.", viewer.Opponent())
			}
		}
	}
	return notes
}

func recalled(texts []string) (phrases []words.Phrase) {
	for _, text := range texts {
		phrases = append(phrases, words.Recall(text))
	}
	return phrases
}

// warning words one of a match's, which begins with a place in a script.
func warning(text string) words.Phrase {
	if at := strings.LastIndex(text, ": "); at >= 0 {
		return words.Of("%s: %s", text[:at], words.Recall(text[at+2:]))
	}
	return words.Verbatim(text)
}

// difference words a divergence. Its values may place a hidden character, so a side is not told them.
func (s *show) difference(u *ui.UI) string {
	if s.view.viewpoint() == chase.AllSeeing {
		return u.Sentence(u.Word(s.chase().Divergence.Difference()))
	}
	return u.Sentence(u.Say("the difference is in %s", s.chase().Divergence.Subject()))
}

// faults words the match's faults. A script may throw anything that it knows, so a side is told
// only that its opponent threw.
func (s *show) faults() []words.Phrase {
	faults := slices.Clone(s.record.Heading().Faults)
	viewer, isSide := s.view.eyes().Seat()
	for i := range faults {
		fault := &faults[i]
		if fault.File = filepath.Base(fault.File); isSide && fault.Role != s.record.SeatName(viewer).String() && fault.Kind == match.Threw {
			fault.Line, fault.Message = 0, match.Withheld
		}
	}
	return match.Summarise(faults)
}
