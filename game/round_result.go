package game

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"tailpanic/engine/chase"
	"tailpanic/engine/match"
	"tailpanic/engine/words"
	"tailpanic/game/ui"
	"tailpanic/render/scene"
	"tailpanic/render/window"
)

// result comes up once the ending has had its moment, clear of the characters.
func (r *round) result(a *app, room window.Rect) {
	const width, padding, moment, fadeIn = 520, 22, 4, 0.25
	u, e := a.ui, r.evening
	if !r.isDecided() || r.time < float64(r.last()+moment) {
		return
	}
	if r.lesson >= 0 {
		r.lessonOver(a)
		return
	}
	r.ended, r.wins = r.ended+u.In.Seconds, e.wins
	shown := float32(min(1, r.ended/fadeIn))
	u.Opacity, u.Moving = shown, u.Moving || shown < 1
	defer func() { u.Opacity = 1 }()

	result := r.record.Result()
	var title string
	role, why := result.Winner(), r.outcome.why
	if r.outcome.winner < 0 {
		title, why = u.Say("%s takes round 1", e.name(r.seats[role])), r.target(result)
	} else {
		if r.seats[role] != r.outcome.winner {
			role = role.Opponent()
		}
		title = u.Say("%s wins!", e.name(r.outcome.winner))
	}
	told := append([]words.Phrase{why}, r.record.Stoppages()...)
	if slices.ContainsFunc(r.record.Faults, func(f match.Fault) bool { return f.Kind == match.Threw }) {
		told = append(told, words.Of("The script threw. Watch the game to see where."))
	}
	var notes []string
	for _, note := range told {
		if !note.IsZero() {
			notes = append(notes, u.Wrap(u.Word(note), ui.Body, width-2*padding, 2)...)
		}
	}
	card := clearOfTheCast(r.reel().Cast(r.time), r.reel().Bounds(), room, width, 2*padding+92+float32(len(notes))*ui.LineHeight(ui.Body)+ui.Gap+44+ui.Gap+ui.Control)
	u.Float(card, ui.Backdrop.Faded(0.97))
	area := card.Inset(padding, padding)
	score := words.Of("%s   %d : %d   %s", e.name(0), e.wins[0], e.wins[1], e.name(1))
	drawEnding(u, ending{title: words.Verbatim(title), how: howItEnded(result), detail: score}, scene.RoleBadge(int(role), r.record.Players[role].Animal), area.CutTop(84, ui.Gap))
	u.Lines(notes, &area, ui.Body, window.Left, ui.Accent)
	r.resultButtons(a, area, shown == 1)
}

// target says what the second round's chaser has to do.
func (r *round) target(first chase.Result) words.Phrase {
	next := r.evening.name(r.seats[chase.Evader])
	if first.Captured {
		return words.Of("Now %s chases, and wins with a capture by frame %d.", next, first.EndFrame)
	}
	return words.Of("Now %s chases. Whoever chased first loses a tie, so this round is for pride.", next)
}

// offer is a button of a result. It takes no key until it is listening, since the players may still be hammering theirs.
func (a *app) offer(b ui.Button, place window.Rect, listening bool, do func(), chords ...ui.Chord) {
	b.Keys = chords[0].String()
	if b.Style != ui.Primary { // whose label has its key
		b.Tip = b.Label
	}
	if a.ui.Button(b, place) || listening && !b.Disabled && a.ui.Pressed(chords...) {
		a.later(do)
	}
}

func (r *round) resultButtons(a *app, area window.Rect, listening bool) {
	u, e := a.ui, r.evening
	offer := func(b ui.Button, place window.Rect, do func(), chords ...ui.Chord) {
		a.offer(b, place, listening, do, chords...)
	}
	lower, upper := area.CutBottom(ui.Control, ui.Gap), area.CutBottom(44, 0)
	again := ui.Button{Label: u.Say("Rematch (R)"), Glyph: "again", Style: ui.Primary}
	if e.first != nil {
		again.Label, again.Glyph = u.Say("Round 2 (R)"), "next"
	}
	chords := keys(ebiten.KeyR)
	if u.Focused() == "" {
		chords = append(chords, ui.Key(ebiten.KeyEnter))
	}
	offer(again, upper.CutLeft(upper.W*0.38, ui.Gap), func() { a.rematch(r) }, chords...)
	offer(ui.Button{Label: u.Say("Watch with everything shown"), Glyph: "eye"}, upper, func() { a.watch(a.newShow(r.record)) }, ui.Key(ebiten.KeyV))
	third := (lower.W - 2*ui.Gap) / 3
	offer(ui.Button{Label: u.Say("Swap roles"), Glyph: "swap", Disabled: e.first != nil || e.stage.Base != nil}, lower.CutLeft(third, ui.Gap), func() {
		e.chaser = 1 - e.chaser
		a.rematch(r)
	}, ui.Key(ebiten.KeyX))
	offer(ui.Button{Label: u.Say("Set up"), Glyph: "person", Disabled: e.first != nil}, lower.CutLeft(third, ui.Gap), func() { a.open(newLobby(a, e)) }, ui.Key(ebiten.KeyP))
	offer(ui.Button{Label: u.Say("Home"), Glyph: "home"}, lower, a.goHome, ui.Key(ebiten.KeyEscape))
}
