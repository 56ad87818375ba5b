package game

import (
	"strings"

	"tailpanic/engine/chase"
	"tailpanic/engine/games"
	"tailpanic/engine/match"
	"tailpanic/engine/replay"
	"tailpanic/engine/words"
	"tailpanic/game/ui"
	"tailpanic/render/scene"
	"tailpanic/render/window"
)

// changeColour marks where a match leaves the one that it is compared with.
var changeColour = scene.Hex(0xf59cf0)

// changes gives the first decision that a save changed, and the first that differs from the record
// or the original, as far as the view may tell.
func (s *show) changes() (bySave, fromBase *match.Change) {
	if !s.begun || s.lineup == nil {
		return nil, nil
	}
	c, from := &s.compared, s.view.eyes()
	if c.record != s.record || c.beforeSave != s.beforeSave || c.from != from {
		*c = comparison{s.record, s.beforeSave, from, nil, s.lineup.FirstDifference(s.record, from)}
		if s.beforeSave != nil {
			c.bySave = match.FirstNewAnswer(s.record, s.beforeSave, from)
		}
	}
	return c.bySave, c.fromBase
}

// comparison is what changes gave, and for what.
type comparison struct {
	record, beforeSave games.Record
	from               match.Eyes
	bySave, fromBase   *match.Change
}

func (s *show) changeList() (list []*match.Change) {
	bySave, fromBase := s.changes()
	for _, change := range []*match.Change{bySave, fromBase} {
		if change != nil {
			list = append(list, change)
		}
	}
	return list
}

// seekChange goes to the first change, or from there to the other.
func (a *app) seekChange() {
	s := a.current()
	changes := s.changeList()
	change := changes[0]
	if change.Frame == s.playback.Frame() {
		change = changes[len(changes)-1]
	}
	s.playback.Seek(change.Frame)
	a.bench.side = change.Seat
}

// flip shows the original in place of the branch or the saved script's match, or the other way round.
func (v *viewer) flip() {
	other := v.original
	if v.show == other {
		other = v.work
	}
	other.takePlaceOf(v.show)
	v.show = other
}

// notice says how the match on show stands to the one that it came from.
func (v *viewer) notice() (glyph string, text words.Phrase, colour scene.Colour) {
	s := v.show
	bySave, fromBase := s.changes()
	at := func(change *match.Change) words.Phrase { return words.Of("on frame %d %s", change.Frame, change) }
	despiteSave := func(difference words.Phrase) words.Phrase {
		if s.beforeSave != nil && s.record.Over() {
			return words.Of("Saved, with no change. %s", difference)
		}
		return difference
	}
	switch {
	case v.pointer.supposing():
		return "eye", v.supposition(), ui.Accent
	case v.saves.isSlow():
		return "script", words.Of("Playing the save…"), ui.Ink
	case s == v.original && v.work.isBranch():
		return "swap", words.Of("The original match"), ui.Ink
	case s == v.original:
		return "swap", words.Of("The match before the last save"), ui.Ink
	case bySave != nil:
		return "flag", words.Of("Saved: %s", at(bySave)), changeColour
	case s.beforeSave != nil && !s.newSkills().IsZero():
		return "flag", words.Of("Saved: %s", s.newSkills()), changeColour
	case s.beforeSave != nil && fromBase == nil && s.record.Over():
		return "check", v.sameAsBeforeSave(), ui.Good
	case fromBase != nil && s.isWatched():
		return "flag", despiteSave(words.Of("First difference: %s", at(fromBase))), changeColour
	case fromBase != nil:
		return "branch", despiteSave(words.Of("Branch: %s", at(fromBase))), changeColour
	case s.isWatched() && s.record.Over():
		return "check", v.sameAsRecord(), ui.Good
	case s.isBranch():
		return "branch", words.Of("Branch from frame %d", s.lineup.From), changeColour
	case v.saves.unwatched != nil:
		return "warning", words.Of("Saves cannot be noticed, so press Again after each: %s", v.saves.unwatched), ui.Bad
	case s.lineup != nil && len(s.lineup.Scripts()) > 0:
		return "script", words.Of("Save %s, and this match is played again", words.Join("%s or %s", shortNames(s.lineup.Scripts()))), ui.Dim
	}
	if s.chase() == nil {
		return "help", words.Of("Point at a cell, to be told what is there or why it cannot be seen."), ui.Dim
	}
	return "help", words.Of("Point at a cell. While paused, drag a character to try another place."), ui.Dim
}

// sameAsBeforeSave is a claim about all decisions, which a side's view can make of its own alone.
func (v *viewer) sameAsBeforeSave() words.Phrase {
	if seat, isOne := v.show.view.eyes().Seat(); isOne {
		return words.Of("Saved: every %s decision is as it was", v.show.record.SeatName(seat))
	}
	return words.Of("Saved: every decision is as it was")
}

func (v *viewer) sameAsRecord() words.Phrase {
	var scripts []string
	for seat, player := range v.show.lineup.Players {
		if player != "" && v.show.view.eyes().Owns(seat) {
			scripts = append(scripts, shortName(player))
		}
	}
	if len(scripts) == 0 {
		return words.Of("The script runs on the other side, which this view keeps from you")
	}
	if len(scripts) == 1 {
		return words.Of("%s: the same answers as the record, on every frame", scripts[0])
	}
	return words.Of("%s and %s: the same answers as the record, on every frame", strings.Join(scripts[:len(scripts)-1], ", "), scripts[len(scripts)-1])
}

func (s *show) newSkills() words.Phrase {
	before, ofChase := s.beforeSave.(*replay.Replay)
	if !ofChase {
		return words.Phrase{}
	}
	for _, role := range chase.Roles {
		if now := s.chase().Setup.Skills[role]; now != before.Setup.Skills[role] && s.view.viewpoint().Owns(role) {
			return words.Of("the %s now chooses %s", role, now)
		}
	}
	return words.Phrase{}
}

func (v *viewer) supposition() words.Phrase {
	var parts []words.Phrase
	for role, cell := range v.pointer.supposed {
		if cell != nil {
			parts = append(parts, words.Of("the %s stood on %s", chase.Role(role), cell))
		}
	}
	places := words.Join("%s, and %s", parts)
	chaser := &v.show.reel().Sighting(v.pointer.frame).Figures[chase.Chaser]
	from, _ := v.standing(chase.Chaser)
	if evader, known := v.standing(chase.Evader); known && chaser.Visible && from.Step(chaser.Dir, 1) == evader {
		return words.Of("What if: %s? A capture.", places)
	}
	return words.Of("What if: %s?", places)
}

func shortNames(paths []string) (names []words.Phrase) {
	for _, path := range paths {
		names = append(names, words.Verbatim(shortName(path)))
	}
	return names
}

// noticeBar cuts its room off the area, unless the user only watches.
func (v *viewer) noticeBar(a *app, area *window.Rect) {
	if !a.bench.open && v.original == nil && !v.show.isWatched() {
		return
	}
	u, x := a.ui, a.actions
	glyph, notice, colour := v.notice()
	text := u.Word(notice)
	bar := area.CutTop(ui.Control, margin)
	u.Box(bar, ui.Radius+2, ui.Panel.Toward(colour, 0.06))
	bar = bar.Inset(4, 4)
	offer := func(act action, label string) {
		if chip := a.chip(act, ui.Chip{Label: label, On: true}); !chip.Disabled {
			a.pressChip(act, chip, bar.CutRight(u.ChipWidth(chip), 4))
		}
	}
	switch {
	case v.pointer.supposing():
		offer(x.putBack, u.Say("Put back"))
	case v.show == v.original:
		offer(x.keepOriginal, u.Say("Drop the branch"))
		offer(x.flip, u.Say("Back"))
	case v.work.isBranch():
		offer(x.flip, u.Say("Original"))
		offer(x.toChange, u.Say("Go"))
	default:
		offer(x.flip, u.Say("Before"))
		offer(x.toChange, u.Say("Go"))
	}
	if icon := bar.CutLeft(30, 2).Centre(); v.saves.isSlow() {
		u.Spinner(icon, 16)
	} else {
		u.Glyph(glyph, icon, 16, 0, colour)
	}
	if colour != ui.Dim {
		colour = ui.Ink
	}
	font := ui.Body
	if u.Width(text, font) > bar.W {
		font = ui.Small
	}
	lines := u.Wrap(text, font, bar.W, 2)
	bar = bar.Centred(bar.W, float32(len(lines))*ui.LineHeight(font))
	u.Lines(lines, &bar, font, window.Left, colour.Toward(ui.Faint, 0.3))
}
