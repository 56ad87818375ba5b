package game

import (
	"strings"

	"tailpanic/engine/arena"
	"tailpanic/engine/chase"
	"tailpanic/engine/match"
	"tailpanic/engine/words"
	"tailpanic/game/ui"
	"tailpanic/render/scene"
	"tailpanic/render/window"
)

func (c *channel) layOut(a *app) {
	const lineHeight = 56
	u, s := a.ui, c.show
	film, area := s.film(), u.Area.Inset(margin, margin)
	line := area.CutBottom(lineHeight, ui.Gap)
	spare := area.W - margin - window.Fit(film.Bounds(), area).Area.W
	side := area.CutRight(max(280, min(spare, 440)), margin)

	var closeUp lens
	if c.phase == repeating && !a.settings.ReducedMotion {
		closeUp.steps = 4
		closeUp.lookAt(scene.Centre(s.chase().Last().Sides[chase.Evader].Cell).Toward(s.reel().Place(chase.Chaser, s.playback.time), 0.4), film.Bounds())
	}
	overlay := scene.Overlay{Calm: a.settings.ReducedMotion}
	u.BoardWithin(s.compose(0, film, &overlay), closeUp.place(film.Bounds(), area).Area, area)
	c.sidebar(a, side)
	c.commentary(a, line)
	switch {
	case c.phase == introducing:
		c.introduction(a, area)
	case c.phase == repeating:
		u.Glyph("again", caption(u, u.Say("Slow motion"), scene.Point{X: area.Centre().X, Y: area.Y + 30}), 16, 0, ui.Accent)
	case c.phase == summingUp && (c.hasVerdict() || c.item.Standings != nil):
		c.summary(a, area)
	}
}

func (c *channel) sidebar(a *app, area window.Rect) {
	u, s := a.ui, c.show
	head := area.CutTop(48, ui.Gap)
	u.Box(head, ui.PanelRadius, ui.Panel)
	head = head.Inset(14, 6)
	top, title := head.CutTop(26, 2), u.Say("Seed %d", s.record.Heading().Seed)
	if c.item.Ranked != nil {
		title = u.Say([]words.Format{"Round 1 of 2", "Round 2 of 2"}[c.item.Round])
	}
	top.CutRight(u.Text(u.Say("Frame %d", s.playback.Frame()), top, ui.Strong, window.Right, ui.Ink), ui.Gap)
	u.Text(title, top, ui.Label, window.Left, ui.Faint)
	t := track{head.CutTop(5, 0), float32(s.game().LastFrame())}
	u.Box(t.Rect, 3, ui.Sunken)
	u.Box(window.Rect{X: t.X, Y: t.Y, W: t.at(float32(s.playback.Frame())).X - t.X, H: t.H}, 3, ui.Accent)
	if c.hasVerdict() && c.item.Ranked.Rounds[0].Result().Captured {
		u.Glyph("paw", t.at(float32(c.item.Ranked.Rounds[0].Result().EndFrame)), 15, 0, scene.RoleColours[chase.Chaser])
	}
	const leastInset = 140
	if s.cards(a, s, &area); area.H < leastInset || len(s.views(a, s)) < 2 {
		drawLatest(u, scene.UpTo(s.film().Entries(), s.playback.Frame()), area)
		return
	}
	inset, eyes := window.Fit(s.film().Bounds(), window.Rect{W: area.W, H: area.H - 28}).Area, match.EyesOf(0)
	sideCaption(u, s, 0, area.CutTop(28, 0).Centre())
	place := area.CutTop(inset.H, ui.Gap).Centred(inset.W, inset.H)
	u.Board(s.compose(eyes, s.filmOf(eyes), &scene.Overlay{Calm: true}), place)
}

func (c *channel) commentary(a *app, bar window.Rect) {
	u := a.ui
	line, about := c.show.commentary(c.show)
	text := u.Word(line)
	u.Box(bar, ui.PanelRadius, ui.Panel)
	bar = bar.Centred(min(bar.W-32, u.Width(text, ui.Heading)+40), bar.H)
	glyph, colour := "paw", ui.Dim
	if about != nil {
		glyph, colour = about.Glyph, about.Colour
	}
	u.Glyph(glyph, bar.CutLeft(26, 14).Centre(), 26, 0, colour)
	u.Text(text, bar, ui.Heading, window.Left, ui.Ink)
}

func (c *channel) introduction(a *app, stage window.Rect) {
	u := a.ui
	card := stage.Centred(min(stage.W-2*margin, 600), 230)
	u.Float(card, ui.Backdrop.Faded(0.97))
	area := card.Inset(24, 24)
	s, between := c.show, "vs"
	if s.game().Together() {
		between = "+"
	}
	u.Text(between, area.Centred(60, 40).Moved(0, -30), ui.Title, window.Middle, ui.Dim)
	for i, half := range []window.Rect{area.CutLeft(area.W/2-30, 60), area} {
		seat := i * (s.record.Seats() - 1)
		badge := s.film().Badge(seat, 0)
		drawBadge(u, badge, half.CutTop(116, ui.Gap).Centred(116, 116))
		u.Text(strings.ToUpper(u.Word(s.game().SeatTitle(seat))), half.CutTop(18, 0), ui.Caption, window.Middle, badge.Colour)
		u.Text(u.Word(nameOf(s.record.Player(seat).Name)), half, ui.Title, window.Middle, ui.Ink)
	}
}

// summary gives the verdict of a ranked match, and the standings.
func (c *channel) summary(a *app, stage window.Rect) {
	const padding, verdictHeight, rowHeight, buttons = 24, 148, 30, ui.Control + 12
	u := a.ui
	height := float32(2 * padding)
	if c.hasVerdict() {
		height += verdictHeight
	}
	if c.item.Standings == nil {
		height += buttons
	}
	rows := c.item.Standings[:max(0, min(len(c.item.Standings), int((stage.H-height-60)/rowHeight)))]
	if len(rows) > 0 {
		height += float32(len(rows)+1) * rowHeight
	}
	card := stage.Centred(min(stage.W-2*margin, 620), height)
	u.Float(card, ui.Backdrop.Faded(0.97))
	area := card.Inset(padding, padding)
	if c.hasVerdict() {
		drawVerdict(u, c.item.Ranked, area.CutTop(verdictHeight, 0))
	}
	if len(rows) > 0 {
		drawStandingsHead(u, rows, area.CutTop(rowHeight, 0))
		for i := range rows {
			drawStanding(u, c.item.Standings, i, area.CutTop(rowHeight, 0))
		}
	}
	if c.item.Standings == nil {
		row := area.CutBottom(ui.Control, 0)
		third := (row.W - 2*ui.Gap) / 3
		for i, label := range []string{u.Say("Study round 1"), u.Say("Study round 2")} {
			if u.Button(ui.Button{Label: label, Glyph: "bug"}, row.CutLeft(third, ui.Gap)) {
				a.later(func() { c.study(a, a.newShow(c.item.Ranked.Rounds[i])) })
			}
		}
		if u.Button(ui.Button{Label: u.Say("Close"), Style: ui.Primary}, row) {
			a.later(a.closeChannel)
		}
	}
}

func drawVerdict(u *ui.UI, r *arena.RankedMatch, area window.Rect) {
	names := r.Names()
	head := area.CutTop(76, 6)
	role := chase.Role(r.Winner()) // in the first round
	u.Art(scene.Portrait(role, r.Rounds[0].Players[role].Animal), head.CutLeft(head.H, 16), scene.White)
	u.Text(u.Say("%s wins!", nameOf(names[r.Winner()])), head.CutTop(40, 0), ui.Title, window.Left, ui.Accent)
	u.Lines(u.Wrap(u.Word(r.Why()), ui.Body, head.W, 2), &head, ui.Body, window.Left, ui.Ink)
	for i, round := range r.Rounds {
		row, result, colour := area.CutTop(24, 0), u.Word(howItEnded(round.Result())), ui.Faint
		if stoppages := round.Stoppages(); len(stoppages) > 0 {
			result, colour = u.Word(stoppages[0]), ui.Bad
		} else if round.Divergence != nil {
			result, colour = u.Say("Differs from the record on frame %d", round.Divergence.Frame), ui.Bad
		}
		row.CutRight(u.Text(result, row, ui.Body, window.Right, colour), ui.Gap)
		u.Text(u.Say("Round %d: %s chases", i+1, nameOf(names[i])), row, ui.Body, window.Left, ui.Faint)
	}
}
