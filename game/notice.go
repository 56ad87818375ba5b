package game

import (
	"fmt"
	"strings"

	"tailpanic/engine/chase"
	"tailpanic/engine/match"
	"tailpanic/game/ui"
	"tailpanic/render/scene"
	"tailpanic/render/window"
)

// changeColour marks where a match leaves the one that it is compared with.
var changeColour = scene.Hex(0xf59cf0)

// changes gives the first decision that a save changed, and the first that differs from the record
// or the original, as far as the view may tell.
func (s *show) changes() (bySave, fromBase *match.Change) {
	from := s.view.viewpoint()
	if !s.begun || s.lineup == nil {
		return nil, nil
	}
	if s.beforeSave != nil {
		bySave = s.record.FirstNewAnswer(s.beforeSave, from)
	}
	return bySave, s.lineup.FirstDifference(&s.record.Match, from)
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
	a.bench.side = change.Role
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
func (v *viewer) notice() (glyph, text string, colour scene.Colour) {
	s := v.show
	bySave, fromBase := s.changes()
	at := func(change *match.Change) string { return fmt.Sprintf("on frame %d %s", change.Frame, change) }
	unchanged := ""
	if s.beforeSave != nil && s.record.Over() {
		unchanged = "Saved, with no change. "
	}
	switch {
	case v.pointer.supposing():
		return "eye", "What if: " + v.supposition(), ui.Accent
	case v.saves.isSlow():
		return "script", "Playing the save…", ui.Ink
	case s == v.original && v.work.isBranch():
		return "swap", "The original match", ui.Ink
	case s == v.original:
		return "swap", "The match before the last save", ui.Ink
	case bySave != nil:
		return "flag", "Saved: " + at(bySave), changeColour
	case s.beforeSave != nil && s.newSkills() != "":
		return "flag", "Saved: " + s.newSkills(), changeColour
	case s.beforeSave != nil && fromBase == nil && s.record.Over():
		return "check", "Saved: " + v.whose() + "decision is as it was", ui.Good
	case fromBase != nil && s.isWatched():
		return "flag", unchanged + "First difference: " + at(fromBase), changeColour
	case fromBase != nil:
		return "branch", unchanged + "Branch: " + at(fromBase), changeColour
	case s.isWatched() && s.record.Over():
		return "check", v.sameAsRecord(), ui.Good
	case s.isBranch():
		return "branch", fmt.Sprintf("Branch from frame %d", s.lineup.From), changeColour
	case v.saves.unwatched != nil:
		return "warning", "Saves cannot be noticed, so press Again after each: " + v.saves.unwatched.Error(), ui.Bad
	case s.lineup != nil && len(s.lineup.Scripts()) > 0:
		return "script", fmt.Sprintf("Save %s, and this match is played again", strings.Join(shortNames(s.lineup.Scripts()), " or ")), ui.Dim
	}
	return "help", "Point at a cell. While paused, drag a character to try another place.", ui.Dim
}

// whose begins a claim about all decisions, which a side's view can make of its own alone.
func (v *viewer) whose() string {
	if role, isSide := v.show.view.viewpoint().Side(); isSide {
		return fmt.Sprintf("every %s ", role)
	}
	return "every "
}

func (v *viewer) sameAsRecord() string {
	var scripts []string
	for _, role := range chase.Roles {
		if player := v.show.lineup.Players[role]; player != "" && v.show.view.viewpoint().Owns(role) {
			scripts = append(scripts, shortName(player))
		}
	}
	if len(scripts) == 0 {
		return "The script runs on the other side, which this view keeps from you"
	}
	return strings.Join(scripts, " and ") + ": the same answers as the record, on every frame"
}

func (s *show) newSkills() string {
	for _, role := range chase.Roles {
		if now := s.record.Setup.Skills[role]; now != s.beforeSave.Setup.Skills[role] && s.view.viewpoint().Owns(role) {
			return fmt.Sprintf("the %s now chooses %s", role, now)
		}
	}
	return ""
}

func (v *viewer) supposition() string {
	var parts []string
	for role, cell := range v.pointer.supposed {
		if cell != nil {
			parts = append(parts, fmt.Sprintf("the %s stood on %s", chase.Role(role), cell))
		}
	}
	text := strings.Join(parts, ", and ") + "?"
	chaser := &v.show.reel().Sighting(v.pointer.frame).Figures[chase.Chaser]
	from, _ := v.standing(chase.Chaser)
	if evader, known := v.standing(chase.Evader); known && chaser.Visible && from.Step(chaser.Dir, 1) == evader {
		text += " A capture."
	}
	return text
}

func shortNames(paths []string) (names []string) {
	for _, path := range paths {
		names = append(names, shortName(path))
	}
	return names
}

// noticeBar cuts its room off the area, unless the user only watches.
func (v *viewer) noticeBar(a *app, area *window.Rect) {
	if !a.bench.open && v.original == nil && !v.show.isWatched() {
		return
	}
	u, x := a.ui, a.actions
	glyph, text, colour := v.notice()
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
		offer(x.putBack, "Put back")
	case v.show == v.original:
		offer(x.keepOriginal, "Drop the branch")
		offer(x.flip, "Back")
	case v.work.isBranch():
		offer(x.flip, "Original")
		offer(x.toChange, "Go")
	default:
		offer(x.flip, "Before")
		offer(x.toChange, "Go")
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
