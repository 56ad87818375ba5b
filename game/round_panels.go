package game

import (
	"fmt"
	"slices"
	"strings"

	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
	"tailpanic/engine/hotseat"
	"tailpanic/engine/story"
	"tailpanic/engine/words"
	"tailpanic/game/ui"
	"tailpanic/render/scene"
	"tailpanic/render/window"
)

// goals say what each role is playing for.
var goals = [2]words.Format{"Catch the evader: get next to it, and face it.", "Stay free until time is up."}

// topBar has the time that is left, and the evening's score.
func (r *round) topBar(a *app, bar window.Rect) {
	u := a.ui
	if a.playControls(&bar, r.table.Done) {
		a.later(func() { r.pause(a) })
	}
	u.Box(bar, ui.PanelRadius, ui.Panel)
	bar = bar.Inset(16, 0)
	if r.lesson >= 0 {
		r.lessonProgress(a, bar)
		return
	}
	bar.CutRight(u.Text(fmt.Sprintf("%d : %d", r.wins[0], r.wins[1]), bar, ui.Heading, window.Right, ui.Ink), ui.Gap)
	u.Glyph("trophy", bar.CutRight(18, 20).Centre(), 18, 0, ui.Accent)
	if r.evening.hasTwoRounds() {
		label := u.Say("Round 1 of 2")
		if r.toBeat != nil {
			label = u.Say("Round 2 of 2")
		}
		bar.CutLeft(u.Text(label, bar, ui.Label, window.Left, ui.Faint), 18)
	}
	deadline := chase.LastFrame
	if r.toBeat != nil && r.toBeat.Captured {
		deadline = r.toBeat.EndFrame
	}
	if r.frame() > deadline && !r.table.Done {
		skip := ui.Button{Label: u.Say("Skip to the end"), Glyph: "to-end", Tip: u.Say("Stand still for the rest of the round")}
		r.skipping = u.Button(skip, bar.CutRight(u.ButtonWidth(skip), 12).Inset(0, 6)) || r.skipping
		u.Text(u.Say("Too late to beat frame %d: %s has won.", deadline, r.evening.name(r.seats[chase.Evader])), bar, ui.Strong, window.Left, ui.Accent)
		return
	}

	const lastStretch = 10
	left, colour := max(0, deadline-r.frame()), ui.Accent
	text := u.Say("%d frames left", left)
	if !r.evening.rules.Turns {
		pace := r.evening.rules.Pace
		text = u.Say("%d s left", (left+pace-1)/pace)
	}
	if left <= lastStretch {
		colour = ui.Bad
	}
	u.Glyph("clock", bar.CutLeft(18, ui.Gap).Centre(), 18, 0, colour)
	u.Text(text, bar.CutLeft(128, 0), ui.Strong, window.Left, ui.Ink)
	t := track{bar.Centred(bar.W, 10), chase.LastFrame}
	u.Box(t.Rect, 5, ui.Sunken)
	now := t.at(float32(min(r.time, float64(r.last()))))
	u.Box(window.Rect{X: now.X, Y: t.Y, W: t.Right() - now.X, H: t.H}, 5, colour)
	mark := func(frame int, glyph string, colour scene.Colour) {
		u.Box(window.Around(t.at(float32(frame)), 24, 24), 12, ui.Panel)
		u.Glyph(glyph, t.at(float32(frame)), 16, 0, colour)
	}
	for frame := r.frame() + 1; frame < chase.LastFrame; frame++ {
		if _, due := chase.StarSlot(frame); due {
			mark(frame, "star", scene.Gold)
		}
	}
	if r.toBeat != nil && r.toBeat.Captured {
		mark(r.toBeat.EndFrame, "paw", scene.RoleColours[chase.Chaser])
	}
}

// playerCard shows a side as the round's viewpoint has it, with the keys of a person who steers it.
func (r *round) playerCard(a *app, role chase.Role, column window.Rect) {
	u, card, colour := a.ui, r.reel().Card(role, r.frame()), scene.RoleColours[role]
	steered := r.table.Seats(role) && (!r.evening.rules.Turns || r.from == role.Eyes())
	skills := card.Skills
	if r.table.Seats(role) {
		skills = r.table.Match.Setup.Skills[role].List() // picked in plain sight
	}
	const skillHeight, keysHeight = 38, 72
	goal := u.Wrap(u.Say(goals[role]), ui.Small, column.W-24, 3)
	height := 226 + float32(len(goal))*ui.LineHeight(ui.Small) + float32(len(skills))*(skillHeight+4)
	if steered {
		height += keysHeight
	}
	area := column.CutTop(min(height, column.H), 0)
	u.Box(area, ui.PanelRadius, ui.Panel)
	area = area.Inset(12, 12)
	drawFace(u, card, area.CutTop(84, 6).Centred(84, 84))
	u.Text(strings.ToUpper(u.Word(story.Title(role))), area.CutTop(16, 0), ui.Caption, window.Middle, colour)
	u.Text(u.Word(r.evening.name(r.seats[role])), area.CutTop(26, 0), ui.Heading, window.Middle, ui.Ink)
	u.Lines(goal, &area, ui.Small, window.Middle, ui.Faint)
	area.CutTop(ui.Gap, 0)

	row := area.CutTop(26, 0)
	drawStars(u, card, row.Centred(44, row.H))
	row = area.CutTop(22, ui.Gap)
	if hiding := u.Word(r.hiding(card)); hiding != "" {
		row = row.Centred(min(row.W, u.Width(hiding, ui.Small)+20), row.H)
		u.Glyph("eye-off", row.CutLeft(14, 6).Centre(), 14, 0, ui.Good)
		u.Text(hiding, row, ui.Small, window.Left, ui.Good)
	}

	keys := a.settings.Keys[r.seats[role]]
	var pending []hotseat.Intent
	// A key that lit up for a hidden character would give away its route.
	if c, realTime := r.pace.(*clock); realTime && steered && card.Visible && !r.isDecided() {
		taps, held := a.steering(r.controlsOf(role), chase.Skills{})
		pending = slices.Concat(c.pilots[role].Taps(), taps)
		for _, way := range held {
			pending = append(pending, hotseat.Going(way))
		}
		if r.from == chase.SharedEyes {
			pending = pending[:min(len(pending), 1)]
		}
	}
	for i, skill := range skills {
		row := area.CutTop(skillHeight, 4)
		r.skillRow(a, card, skill, &row)
		if steered {
			drawKeyCap(u, ui.Key(keys[firstSkillControl+i]).String(), row.CutRight(28, 0).Centred(28, 26), slices.Contains(pending, hotseat.Intent{Skill: skill}), colour)
		}
	}
	if steered {
		drawWayKeys(u, keys, area.CutTop(keysHeight, 0).Moved(0, 5), pending, colour)
	}
}

func (r *round) hiding(card scene.Card) words.Phrase {
	switch {
	case !card.Visible:
		return words.Of("Out of sight")
	case card.Sight.Visibility == story.Hidden:
		return words.Of("Hidden")
	case card.Sight.Visibility == story.Unsure && r.from != chase.SharedEyes:
		return words.Of("In the grass")
	}
	return words.Phrase{}
}

// skillRow leaves the room for a key in the row. By turns, a click on it plans the skill.
func (r *round) skillRow(a *app, card scene.Card, skill chase.Command, row *window.Rect) {
	u := a.ui
	face, ink, tint, note := ui.Sunken.Faded(0.6), ui.Ink, scene.White, ""
	if card.Stars == 0 {
		ink, tint = ui.Faint, scene.White.Faded(0.45)
		if card.Visible {
			note = u.Say("needs a star")
		}
	}
	for _, effect := range card.Effects {
		if effect.Skill == skill {
			face, ink, tint, note = scene.SkillColours[skill], ui.Sunken, scene.White, u.Word(effect.Text)
		}
	}
	if row.Has(u.In.Cursor) {
		u.Tip(*row, skillTip(u, skill), "")
	}
	if t, byTurns := r.pace.(*turns); byTurns && t.isPlanning() && t.looker == card.Role && u.Target("plan "+skill.String(), *row).Clicked {
		a.later(func() { t.edit(a, r, func(plan *hotseat.Plan) { plan.Add(hotseat.Intent{Skill: skill}) }) })
	}
	u.Box(*row, ui.Radius+2, face)
	*row = row.Inset(4, 3)
	u.Art(scene.SkillIcon(skill), row.CutLeft(row.H-2, 5), tint)
	label := window.Rect{X: row.X, Y: row.Y, W: row.W - 28, H: row.H}
	if note != "" {
		u.Text(note, label.CutBottom(14, 0), ui.Tiny, window.Left, ink)
	}
	u.Text(u.Word(skill), label, ui.Label, window.Left, ink)
}

// drawWayKeys lays the four keys out as they lie on a keyboard.
func drawWayKeys(u *ui.UI, keys controls, area window.Rect, lit []hotseat.Intent, colour scene.Colour) {
	const size, pitch = 30, 34
	for _, way := range grid.Dirs {
		at := area.Centre().Add(float32(way.Vector().X)*pitch, pitch/2)
		if way == grid.North {
			at.Y -= pitch
		}
		drawKeyCap(u, ui.Key(keys[way]).String(), window.Around(at, size, size), slices.Contains(lit, hotseat.Going(way)), colour)
	}
}

func drawKeyCap(u *ui.UI, name string, area window.Rect, lit bool, colour scene.Colour) {
	face, ink := ui.Raised.Toward(scene.White, 0.12), ui.Ink
	u.Box(area.Moved(0, 2), 6, ui.Sunken)
	if lit {
		face, ink, area = colour, ui.Sunken, area.Moved(0, 2)
	}
	u.Box(area, 6, face)
	font := ui.Label
	if u.Width(name, font) > area.W-2 {
		font = ui.Tiny
	}
	u.Text(name, area, font, window.Middle, ink)
}
