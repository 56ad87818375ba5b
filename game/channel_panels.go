package game

import (
	"fmt"
	"strings"

	"tailpanic/engine/arena"
	"tailpanic/engine/chase"
	"tailpanic/engine/stats"
	"tailpanic/engine/story"
	"tailpanic/engine/words"
	"tailpanic/game/ui"
	"tailpanic/render/scene"
	"tailpanic/render/window"
)

func (c *channel) layOut(a *app) {
	const lineHeight = 56
	u, s := a.ui, c.show
	reel, area := s.reel(), u.Area.Inset(margin, margin)
	line := area.CutBottom(lineHeight, ui.Gap)
	spare := area.W - margin - window.Fit(reel.Bounds(), area).Area.W
	side := area.CutRight(max(280, min(spare, 440)), margin)

	var closeUp lens
	if c.phase == repeating && !a.settings.ReducedMotion {
		closeUp.steps = 4
		closeUp.lookAt(scene.Centre(s.record.Last().Sides[chase.Evader].Cell).Toward(reel.Place(chase.Chaser, s.playback.time), 0.4), reel.Bounds())
	}
	overlay := scene.Overlay{Calm: a.settings.ReducedMotion}
	u.BoardWithin(s.compose(chase.AllSeeing, reel, &overlay), closeUp.place(reel.Bounds(), area).Area, area)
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
	top, title := head.CutTop(26, 2), u.Say("Seed %d", s.record.Seed)
	if c.item.Ranked != nil {
		title = u.Say([]words.Format{"Round 1 of 2", "Round 2 of 2"}[c.item.Round])
	}
	top.CutRight(u.Text(u.Say("Frame %d", s.playback.Frame()), top, ui.Strong, window.Right, ui.Ink), ui.Gap)
	u.Text(title, top, ui.Label, window.Left, ui.Faint)
	t := track{head.CutTop(5, 0), chase.LastFrame}
	u.Box(t.Rect, 3, ui.Sunken)
	u.Box(window.Rect{X: t.X, Y: t.Y, W: t.at(float32(s.playback.Frame())).X - t.X, H: t.H}, 3, ui.Accent)
	if c.hasVerdict() && c.item.Ranked.Rounds[0].Result().Captured {
		u.Glyph("paw", t.at(float32(c.item.Ranked.Rounds[0].Result().EndFrame)), 15, 0, scene.RoleColours[chase.Chaser])
	}
	for _, role := range chase.Roles {
		drawCard(u, s.reel().Card(role, s.playback.Frame()), area.CutTop(cardHeight, ui.Gap))
	}
	inset := window.Fit(s.reel().Bounds(), window.Rect{W: area.W, H: area.H - 28}).Area
	sideCaption(u, chase.Chaser, area.CutTop(28, 0).Centre())
	place := area.CutTop(inset.H, ui.Gap).Centred(inset.W, inset.H)
	u.Board(s.compose(chase.ChaserEyes, s.reelOf(chase.ChaserEyes), &scene.Overlay{Calm: true}), place)
}

func (c *channel) commentary(a *app, bar window.Rect) {
	u, reel, frame := a.ui, c.show.reel(), c.show.playback.Frame()
	line, about := story.Comment(reel.Log(frame), &reel.Sighting(frame).View, c.names())
	text := u.Word(line)
	u.Box(bar, ui.PanelRadius, ui.Panel)
	bar = bar.Centred(min(bar.W-32, u.Width(text, ui.Heading)+40), bar.H)
	glyph, colour := "paw", ui.Dim
	if about != nil {
		glyph, colour = scene.Emblem(*about)
	}
	u.Glyph(glyph, bar.CutLeft(26, 14).Centre(), 26, 0, colour)
	u.Text(text, bar, ui.Heading, window.Left, ui.Ink)
}

func (c *channel) introduction(a *app, stage window.Rect) {
	u := a.ui
	card := stage.Centred(min(stage.W-2*margin, 600), 230)
	u.Float(card, ui.Backdrop.Faded(0.97))
	area := card.Inset(24, 24)
	u.Text("vs", area.Centred(60, 40).Moved(0, -30), ui.Title, window.Middle, ui.Dim)
	for i, half := range []window.Rect{area.CutLeft(area.W/2-30, 60), area} {
		role := chase.Role(i)
		drawFace(u, c.show.reel().Card(role, 0), half.CutTop(116, ui.Gap).Centred(116, 116))
		u.Text(strings.ToUpper(u.Word(story.Title(role))), half.CutTop(18, 0), ui.Caption, window.Middle, scene.RoleColours[role])
		u.Text(u.Word(nameOf(c.show.record.Players[role].Name)), half, ui.Title, window.Middle, ui.Ink)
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
				a.later(func() { c.study(a, a.newShow(*c.item.Ranked.Rounds[i])) })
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
		row, result, colour := area.CutTop(24, 0), u.Word(ending(round.Result())), ui.Faint
		if stoppages := round.Stoppages(); len(stoppages) > 0 {
			result, colour = u.Word(stoppages[0]), ui.Bad
		} else if round.Divergence != nil {
			result, colour = u.Say("Differs from the record on frame %d", round.Divergence.Frame), ui.Bad
		}
		row.CutRight(u.Text(result, row, ui.Body, window.Right, colour), ui.Gap)
		u.Text(u.Say("Round %d: %s chases", i+1, nameOf(names[i])), row, ui.Body, window.Left, ui.Faint)
	}
}

// standingColumns cuts a row into rank, name, the bar of the rating, the rating, and wins and losses.
func standingColumns(row window.Rect) (rank, name, bar, rating, record window.Rect) {
	rank, record, rating = row.CutLeft(30, 10), row.CutRight(84, 0), row.CutRight(104, 10)
	return rank, row.CutLeft(row.W*0.5, 10), row, rating, record
}

// areScores reports whether standings are a league's, which have no interval and no count of wins.
func areScores(rows []arena.Row) bool {
	return len(rows) > 0 && rows[0].Rating.Low == rows[0].Rating.High
}

func drawStandingsHead(u *ui.UI, rows []arena.Row, row window.Rect) {
	_, name, _, rating, record := standingColumns(row)
	if u.Text(u.Say("TEAM"), name, ui.Caption, window.Left, ui.Dim); areScores(rows) {
		u.Text(u.Say("RATING"), record, ui.Caption, window.Right, ui.Dim)
		return
	}
	u.Text(u.Say("RATING"), rating, ui.Caption, window.Right, ui.Dim)
	u.Text(u.Say("WON–LOST"), record, ui.Caption, window.Right, ui.Dim)
}

// drawStanding draws one row, with its rating's interval on the scale of them all.
func drawStanding(u *ui.UI, rows []arena.Row, i int, area window.Rect) {
	row, low, high := rows[i], rows[0].Rating.Low, rows[0].Rating.High
	for _, other := range rows {
		low, high = min(low, other.Rating.Low), max(high, other.Rating.High)
	}
	rank, name, bar, rating, record := standingColumns(area)
	colour := ui.Faint
	if row.Rank == 1 {
		colour = ui.Accent
	}
	u.Text(fmt.Sprint(row.Rank), rank, ui.Strong, window.Right, colour)
	u.Text(u.Word(nameOf(row.Name)), name, ui.Strong, window.Left, ui.Ink)
	drawInterval(u, bar, row.Rating, low, max(high, low+1), colour)
	if areScores(rows) {
		u.Text(fmt.Sprintf("%.0f", row.Rating.Value), record, ui.Strong, window.Right, ui.Ink)
		return
	}
	rating.CutRight(u.Text(fmt.Sprintf("±%.0f", (row.Rating.High-row.Rating.Low)/2), rating, ui.Small, window.Right, ui.Dim), 5)
	u.Text(fmt.Sprintf("%.0f", row.Rating.Value), rating, ui.Strong, window.Right, ui.Ink)
	u.Text(fmt.Sprintf("%d–%d", row.Wins, row.Losses), record, ui.Body, window.Right, ui.Faint)
}

// drawInterval puts an estimate on a scale from low to high.
func drawInterval(u *ui.UI, area window.Rect, e stats.Estimate, low, high float64, colour scene.Colour) {
	line := area.Centred(area.W-12, 8)
	at := func(value float64) float32 { return line.X + line.W*float32(max(0, min((value-low)/(high-low), 1))) }
	u.Box(line, 4, ui.Sunken)
	u.Box(window.Rect{X: at(e.Low), Y: line.Y, W: at(e.High) - at(e.Low), H: line.H}, 4, colour.Faded(0.5))
	u.Box(window.Around(scene.Point{X: at(e.Value), Y: line.Centre().Y}, 12, 12), 6, colour)
}
