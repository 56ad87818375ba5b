package game

import (
	"context"
	"encoding/json"
	"strings"

	"tailpanic/engine/chase"
	"tailpanic/engine/match"
	"tailpanic/engine/script/api"
	"tailpanic/engine/story"
	"tailpanic/engine/words"
	"tailpanic/game/ui"
	"tailpanic/render/scene"
	"tailpanic/render/window"
)

// inspector shows what one side's script was given on the frame on show, and what came of its answer.
type inspector struct {
	list    ui.List
	of      chase.View // that the outline is of
	outline []api.Field
}

// inspectorRow is a term and its value, or a further line of the value.
type inspectorRow struct {
	term, value string
	colour      scene.Colour
	field       *api.Field
}

// stateTerm is what scripts call it, in every language.
var stateTerm = words.Verbatim("state")

// inspected is the side in the inspector: the chosen one, unless the view keeps it from the user.
func (a *app) inspected() chase.Role {
	if role, isSide := a.current().view.viewpoint().Side(); isSide {
		return role
	}
	return a.bench.side
}

func (in *inspector) update(a *app, area window.Rect) {
	const termWidth = 74
	u, s, role := a.ui, a.current(), a.inspected()
	in.controls(a, area.CutTop(26, 6).Inset(2, 0))
	var rows []inspectorRow
	tell := func(term, text words.Phrase, colour scene.Colour) {
		label := u.Word(term)
		for _, line := range u.Wrap(u.Word(text), ui.Small, area.W-termWidth-28, 5) {
			rows, label = append(rows, inspectorRow{term: label, value: line, colour: colour}), ""
		}
	}
	sighting := s.reelOf(role.Eyes()).Sighting(s.playback.Frame())
	in.answer(s, sighting, role, tell)
	switch branch := s.record.BranchFrame; {
	case s.record.StoppedBefore(role, sighting.Frame):
		tell(stateTerm, words.Of("not given, since the script was stopped"), ui.Accent)
	case s.record.Rebuilt() && (branch == nil || sighting.Frame <= *branch):
		tell(stateTerm, words.Of("rebuilt from the record's commands"), ui.Accent)
	default:
		tell(stateTerm, words.Of("as given to onFrame"), ui.Dim)
	}
	if in.outline == nil || in.of != sighting.View {
		in.of, in.outline = sighting.View, api.StateOf(s.record.Setup.Map, &sighting.View).Outline()
	}
	for i := range in.outline {
		rows = append(rows, inspectorRow{field: &in.outline[i]})
	}
	in.list.ID, in.list.RowHeight, in.list.Inert = "inspector", 18, true
	u.List(&in.list, area, len(rows), func(i int, place window.Rect) {
		place = place.Inset(8, 0)
		if f := rows[i].field; f != nil {
			place.CutLeft(float32(f.Depth)*14, 0)
			place.CutLeft(u.Text(f.Key+":", place, ui.Code, window.Left, ui.Faint), 7)
			u.Text(u.Word(words.Recall(f.Value)), place, ui.Code, window.Left, valueColour(f.Value))
			return
		}
		u.Text(rows[i].term, place.CutLeft(termWidth, 0), ui.Small, window.Left, ui.Dim)
		u.Text(rows[i].value, place, ui.Small, window.Left, rows[i].colour)
	})
}

func valueColour(value string) scene.Colour {
	switch {
	case strings.HasPrefix(value, "'"):
		return ui.Good
	case strings.ContainsAny(value, "{["):
		return ui.Ink
	}
	return scene.PortalBlue
}

// answer tells what was returned, how long that took, and what came of it.
func (in *inspector) answer(s *show, sighting *match.Sighting, role chase.Role, tell func(term, text words.Phrase, colour scene.Colour)) {
	thought, played := &sighting.Thoughts[role], sighting.Commands[role]
	tell(words.Of("returned"), words.Recall(thought.ReturnedValue()), ui.Ink)
	if thought.Took > 0 {
		tell(words.Of("took"), words.Of("%.3f ms", thought.Took.Seconds()*1000), ui.Ink)
	} else {
		tell(words.Of("took"), words.Of("not recorded"), ui.Dim)
	}
	for _, fault := range sighting.Faults[role] {
		tell(words.Of("fault"), fault.Brief(), ui.Bad)
	}
	if thought.Answer != played {
		command := played.Phrase()
		if played == chase.Wait {
			command = words.Of("no command")
		}
		tell(words.Of("but played"), words.Of("%s, as recorded", command), ui.Accent)
	}
	fate, colour := story.FateOf(&s.record.Match, sighting.Frame, role), ui.Ink
	if fate.Wasted {
		colour = ui.Bad
	}
	tell(words.Of("outcome"), fate.Text, colour)
}

func (in *inspector) controls(a *app, row window.Rect) {
	u, s := a.ui, a.current()
	for _, role := range chase.Roles {
		chip := sideChip(u, role, role == a.inspected(), s.view.viewpoint().Owns(role))
		if u.Chip(chip, row.CutLeft(u.ChipWidth(chip), 4)) {
			a.bench.side = role
		}
	}
	copyChip := a.chip(a.actions.copyState, ui.Chip{Label: "JSON"})
	a.pressChip(a.actions.copyState, copyChip, row.CutRight(u.ChipWidth(copyChip), 4))
	if inside := a.chip(a.actions.inside, ui.Chip{Label: u.Say("My bot")}); !inside.Disabled {
		a.pressChip(a.actions.inside, inside, row.CutRight(u.ChipWidth(inside), 4))
	}
}

// hasScript reports whether a side's answers come from a player that runs here.
func (s *show) hasScript(role chase.Role) bool {
	return s.isLive() || s.lineup != nil && s.lineup.Players[role] != ""
}

func (a *app) copyState() {
	s, role := a.current(), a.inspected()
	frame := s.playback.Frame()
	text, _ := json.Marshal(api.StateOf(s.record.Setup.Map, new(s.record.View(frame, role.Eyes())))) // plain data always encodes
	await(a, a.ui.Say("Copying…"), func(context.Context) (struct{}, error) { return struct{}{}, ui.Copy(string(text)) }, func(_ struct{}, err error) {
		if err != nil {
			a.open(&message{title: a.ui.Say("Nothing was copied"), dismiss: a.ui.Say("Close"), paragraphs: []string{
				a.ui.Say("The clipboard cannot be written. On Linux that needs xclip, xsel or wl-clipboard."),
				a.ui.Say("For a saved replay, this prints the same state: tailpanic explain FILE --frame %d --json", frame),
			}})
			return
		}
		a.tell("Copied the %s's state on frame %d", role, frame)
	})
}
