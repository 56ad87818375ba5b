package game

import (
	"fmt"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"tailpanic/engine/grid"
	"tailpanic/engine/hotseat"
	"tailpanic/engine/words"
	"tailpanic/game/ui"
	"tailpanic/render/scene"
	"tailpanic/render/window"
)

func (p *party) layOut(a *app) {
	const noticeable = 0.5
	u, m, film := a.ui, p.turn.match, p.film()
	frame, area := scene.FrameAt(p.time, m.LastFrame()), u.Area.Inset(margin, margin)
	spare := area.W - margin - window.Fit(film.Bounds(), area).Area.W
	side := area.CutRight(max(300, min(spare, 380)), margin)
	p.topRow(a, side.CutTop(ui.Control+6, ui.Gap))
	p.keys(a, side.CutBottom(108, ui.Gap))
	drawScoreboard(u, m, film, frame, &side)
	if side.H > 70 {
		drawScoreChart(u, m, film, frame, side.CutTop(min(side.H, 120), ui.Gap))
	}
	drawLatest(u, scene.UpTo(film.Entries(), frame), side)

	if len(p.people) == 1 {
		const stiffness = 5
		p.focus = p.focus.Toward(scene.Centre(m.States[frame].Place(p.people[0].seat)), float32(1-math.Exp(-stiffness*u.In.Seconds)))
		p.lens.lookAt(p.focus, film.Bounds())
	}
	place := p.lens.follow(u, u.Touch("board", area), film.Bounds(), area)
	p.scene = film.ComposeWith(p.time, &scene.Overlay{Calm: a.settings.ReducedMotion}, p.scene.Sprites)
	u.BoardWithin(&p.scene, place.Area, area)
	if p.waited > noticeable {
		u.Spinner(caption(u, u.Say("Waiting for a script…"), scene.Point{X: area.Centre().X, Y: area.Y + 22}), 16)
	}
	if p.isOver() {
		p.result(a, area)
		return
	}
	p.countdown.draw(a, area.Centre().Add(0, -area.H/4), func() {
		for _, who := range p.people {
			drawNameTag(u, u.Word(p.lineup.PersonName(who.seat)), film.Badge(who.seat, frame).Colour, scene.Centre(m.States[frame].Place(who.seat)), place)
		}
	})
}

func (p *party) topRow(a *app, bar window.Rect) {
	u := a.ui
	if a.playControls(&bar, p.isOver()) {
		p.pause(a)
	}
	u.Box(bar, ui.PanelRadius, ui.Panel)
	bar = bar.Inset(12, 0)
	if wins := p.wins; wins != [2]int{} || p.ended > 0 && !p.lineup.Game.Together() {
		if p.ended > 0 {
			wins = p.score()
		}
		bar.CutRight(u.Text(fmt.Sprintf("%d : %d", wins[0], wins[1]), bar, ui.Strong, window.Right, ui.Accent), ui.Gap)
	}
	u.Text(u.Word(p.lineup.Game), bar, ui.Label, window.Left, ui.Ink)
}

// keys shows each person's, lit while they are held.
func (p *party) keys(a *app, box window.Rect) {
	u := a.ui
	u.Box(box, ui.PanelRadius, ui.Panel)
	box = box.Inset(ui.Gap, 6)
	width := box.W / 2
	for player := range 2 {
		column, who := box.CutLeft(width, 0), &p.people[min(player, len(p.people)-1)]
		colour, name := p.film().Badge(who.seat, 0).Colour, u.Word(p.lineup.PersonName(who.seat))
		if p.lineup.Game.Rules.Halt != 0 {
			name = u.Say("%s stops", ui.Key(haltKeys[player]).String())
		} else if player == len(p.people) {
			name = u.Say("or")
		}
		u.Text(name, column.CutTop(20, 0), ui.Small, window.Middle, colour)
		var lit []hotseat.Intent
		for _, way := range grid.Dirs {
			if who.held[way] {
				lit = append(lit, hotseat.Going(way))
			}
		}
		drawWayKeys(u, a.settings.Keys[player], column, lit, colour)
	}
}

func (p *party) result(a *app, room window.Rect) {
	const width, padding, fadeIn = 520, 22, 0.25
	u, m, film := a.ui, p.turn.match, p.film()
	if p.time < float64(m.LastFrame()+film.Pace().Epilogue) {
		return
	}
	p.ended += u.In.Seconds
	shown := float32(min(1, p.ended/fadeIn))
	u.Opacity, u.Moving = shown, u.Moving || shown < 1
	defer func() { u.Opacity = 1 }()

	e := endingOf(m)
	card := clearOfTheCast(nil, film.Bounds(), room, width, 2*padding+e.height()+ui.Gap+44+ui.Gap+ui.Control)
	u.Float(card, ui.Backdrop.Faded(0.97))
	area := card.Inset(padding, padding)
	if len(m.Faults) > 0 {
		e.how, e.detail = words.Of("The script threw. Watch the game to see where."), e.how
	}
	drawEnding(u, e, film.Badge(e.seat, m.LastFrame()), area.CutTop(e.height(), ui.Gap))
	lower, upper, listening := area.CutBottom(ui.Control, ui.Gap), area.CutBottom(44, 0), shown == 1
	a.offer(ui.Button{Label: u.Say("Rematch (R)"), Glyph: "again", Style: ui.Primary}, upper.CutLeft(upper.W*0.38, ui.Gap), listening, func() { p.rematch(a) }, ui.Key(ebiten.KeyR))
	a.offer(ui.Button{Label: u.Say("Watch with everything shown"), Glyph: "eye"}, upper, listening, func() { a.watch(a.newShow(m)) }, ui.Key(ebiten.KeyV))
	a.offer(ui.Button{Label: u.Say("Set up"), Glyph: "person"}, lower.CutLeft((lower.W-ui.Gap)/2, ui.Gap), listening, func() {
		l := p.lineup
		l.Seed = nil
		a.askToPlay(l)
	}, ui.Key(ebiten.KeyP))
	a.offer(ui.Button{Label: u.Say("Home"), Glyph: "home"}, lower, listening, a.goHome, ui.Key(ebiten.KeyEscape))
}
