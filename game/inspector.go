package game

import (
	"context"
	"strings"

	"tailpanic/engine/match"
	"tailpanic/engine/script/api"
	"tailpanic/engine/words"
	"tailpanic/game/ui"
	"tailpanic/render/scene"
	"tailpanic/render/window"
)

// inspector shows what one seat's script was given on the frame on show, and what came of its answer.
type inspector struct {
	list    ui.List
	of      inspected // that the outline is of
	outline []api.Field
}

type inspected struct {
	show        *show
	begun       bool
	seat, frame int
}

// inspectorRow is a term and its value, or a further line of the value.
type inspectorRow struct {
	term, value string
	colour      scene.Colour
	field       *api.Field
}

// stateTerm is what scripts call it, in every language.
var stateTerm = words.Verbatim("state")

// inspected is the seat in the inspector: the chosen one, unless the view keeps it from the user.
func (a *app) inspected() int {
	if seat, isOne := a.current().view.eyes().Seat(); isOne {
		return seat
	}
	return a.bench.side % a.current().record.Seats()
}

func (in *inspector) update(a *app, area window.Rect) {
	const termWidth = 74
	u, s, seat := a.ui, a.current(), a.inspected()
	in.controls(a, area.CutTop(26, 6).Inset(2, 0))
	var rows []inspectorRow
	tell := func(term, text words.Phrase, colour scene.Colour) {
		label := u.Word(term)
		for _, line := range u.Wrap(u.Word(text), ui.Small, area.W-termWidth-28, 5) {
			rows, label = append(rows, inspectorRow{term: label, value: line, colour: colour}), ""
		}
	}
	frame, head := s.playback.Frame(), s.record.Heading()
	if of := (inspected{s, s.begun, seat, frame}); in.of != of {
		in.of, in.outline = of, nil
		if given := s.record.Given(seat, frame); given != nil {
			in.outline = api.Outline(given)
		}
	}
	if in.outline != nil {
		in.answer(s, seat, tell)
	}
	switch branch := head.BranchFrame; {
	case in.outline == nil:
		tell(stateTerm, words.Of("not given, since nothing is asked on this frame"), ui.Accent)
	case head.StoppedBefore(s.record.SeatName(seat), frame):
		tell(stateTerm, words.Of("not given, since the script was stopped"), ui.Accent)
	case s.isRebuilt() && (branch == nil || frame <= *branch):
		tell(stateTerm, words.Of("rebuilt from the record's commands"), ui.Accent)
	default:
		tell(stateTerm, words.Of("as given to onFrame"), ui.Dim)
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
func (in *inspector) answer(s *show, seat int, tell func(term, text words.Phrase, colour scene.Colour)) {
	thought := s.record.Decision(seat, s.playback.Frame())
	tell(words.Of("returned"), words.Recall(thought.ReturnedValue()), ui.Ink)
	if thought.Took > 0 {
		tell(words.Of("took"), words.Of("%.3f ms", thought.Took.Seconds()*1000), ui.Ink)
	} else {
		tell(words.Of("took"), words.Of("not recorded"), ui.Dim)
	}
	for _, fault := range s.record.Heading().FaultsOf(s.record.SeatName(seat), s.playback.Frame()) {
		tell(words.Of("fault"), fault.Brief(), ui.Bad)
	}
	if thought.Answered != thought.Played {
		command := words.Verbatim("'" + thought.Played + "'")
		if thought.Played == "" {
			command = words.Of("no command")
		}
		tell(words.Of("but played"), words.Of("%s, as recorded", command), ui.Accent)
	}
	if fate, wasted := s.fate(s, seat); wasted {
		tell(words.Of("outcome"), fate, ui.Bad)
	} else if !fate.IsZero() {
		tell(words.Of("outcome"), fate, ui.Ink)
	}
}

func (in *inspector) controls(a *app, row window.Rect) {
	u, s := a.ui, a.current()
	for seat := range s.record.Seats() {
		chip := seatChip(u, s, seat, seat == a.inspected())
		if u.Chip(chip, row.CutLeft(u.ChipWidth(chip), 4)) {
			a.bench.side = seat
		}
	}
	copyChip := a.chip(a.actions.copyState, ui.Chip{Label: "JSON"})
	a.pressChip(a.actions.copyState, copyChip, row.CutRight(u.ChipWidth(copyChip), 4))
	if inside := a.chip(a.actions.inside, ui.Chip{Label: u.Say("My bot")}); !inside.Disabled && row.W >= u.ChipWidth(inside) {
		a.pressChip(a.actions.inside, inside, row.CutRight(u.ChipWidth(inside), 4))
	}
}

// isRebuilt reports whether the states are not surely those that the scripts were given.
func (s *show) isRebuilt() bool {
	if r := s.chase(); r != nil {
		return r.Rebuilt()
	}
	return s.ticks().IsImported()
}

// hasScript reports whether a side's answers come from a player that runs here.
func (s *show) hasScript(seat int) bool {
	return s.isLive() || s.lineup != nil && s.lineup.Players[seat] != ""
}

func (a *app) copyState() {
	s, seat := a.current(), a.inspected()
	frame := s.playback.Frame()
	text := api.AppendJSON(nil, s.record.Given(seat, frame), nil)
	await(a, a.ui.Say("Copying…"), func(context.Context) (struct{}, error) { return struct{}{}, ui.Copy(string(text)) }, func(_ struct{}, err error) {
		if err != nil {
			why := []string{a.ui.Say("The clipboard cannot be written. On Linux that needs xclip, xsel or wl-clipboard.")}
			if s.chase() != nil {
				why = append(why, a.ui.Say("For a saved replay, this prints the same state: tailpanic explain FILE --frame %d --json", frame))
			}
			a.open(&message{title: a.ui.Say("Nothing was copied"), dismiss: a.ui.Say("Close"), paragraphs: why})
			return
		}
		a.tell("Copied %s's state on frame %d", match.InSentence(s.record.SeatName(seat)), frame)
	})
}
