package game

import (
	"github.com/hajimehoshi/ebiten/v2"

	"tailpanic/engine/hotseat"
	"tailpanic/engine/words"
	"tailpanic/game/ui"
	"tailpanic/render/scene"
	"tailpanic/render/window"
)

// recallText says why the person at the screen has been called.
func (t *turns) recallText() words.Phrase {
	opponent := t.looker.Opponent()
	switch t.called[t.looker] {
	case hotseat.OffCourse:
		return words.Of("Something was in your way.")
	case hotseat.OpponentSpotted:
		return words.Of("The %s is in sight!", opponent)
	case hotseat.OpponentLost:
		return words.Of("The %s is out of sight.", opponent)
	case hotseat.OpponentSkilled:
		return words.Of("The %s has used a skill.", opponent)
	case hotseat.OpponentNear:
		return words.Of("The %s is nearer.", opponent)
	case hotseat.StarAppeared:
		return words.Of("A star has appeared.")
	case hotseat.StarGone:
		return words.Of("The %s has taken the star.", opponent)
	}
	return words.Of("Your turn.")
}

// footer says what is planned, and has the buttons that edit the plan and set it going.
func (t *turns) footer(a *app, r *round, area window.Rect) {
	if r.isDecided() {
		return
	}
	u := a.ui
	u.Box(area, ui.PanelRadius, ui.Panel)
	area = area.Inset(14, 12)
	if !t.isPlanning() {
		u.Text(u.Say("Playing the plans…"), area, ui.Body, window.Left, ui.Faint)
		return
	}
	plan, pads := t.plans[t.looker], u.In.Pads[0].Struck|u.In.Pads[1].Struck
	for _, b := range []struct {
		ui.Button
		key ui.Chord
		pad ui.PadButtons
		do  func()
	}{
		{ui.Button{Label: u.Say("Go"), Glyph: "play", Style: ui.Primary, Tip: u.Say("Play the plan. You are called back when it ends, or when what you see changes.")},
			ui.Key(ebiten.KeyEnter), ui.PadStart, func() { t.commit(r) }},
		{ui.Button{Label: u.Say("Wait for news"), Glyph: "clock", Tip: u.Say("Play the plan, and then stand still until something changes")}, ui.Shift(ebiten.KeyEnter), 0, func() {
			plan.Stays = true
			t.commit(r)
		}},
		{ui.Button{Label: u.Say("Wait a frame"), Glyph: "wait", Tip: u.Say("Add one frame of standing still")}, ui.Key(ebiten.KeySpace), 0, func() {
			t.edit(a, r, func(plan *hotseat.Plan) { plan.Add(hotseat.Intent{}) })
		}},
		{ui.Button{Label: u.Say("Undo"), Glyph: "undo", Tip: u.Say("Take back the last thing planned"), Disabled: plan.Frames() == 0}, ui.Key(ebiten.KeyBackspace), ui.PadX, func() {
			t.leftOver = false
			t.edit(a, r, (*hotseat.Plan).Undo)
		}},
	} {
		b.Keys = b.key.String()
		if u.Button(b.Button, area.CutRight(u.ButtonWidth(b.Button), ui.Gap)) || u.Focused() == "" && u.Pressed(b.key) || pads&b.pad != 0 {
			a.later(b.do)
		}
	}
	hint := u.Say("Click where to go, or plan with your keys. Then press Enter.")
	switch {
	case t.leftOver && plan.Stays && plan.Frames() == 0:
		hint = u.Say("Press Enter to stay on, or make a new plan.")
	case t.leftOver && plan.Frames() > 0:
		hint = u.Say("Press Enter to keep to your plan, or make a new one.")
	case plan.Frames() > 0:
		hint = u.Say("Planned up to frame %d. Press Enter to go.", r.last()+plan.Frames())
	}
	u.Text(u.Word(t.recallText()), area.CutTop(22, 0), ui.Strong, window.Left, scene.RoleColours[t.looker])
	u.Text(hint, area, ui.Small, window.Left, ui.Faint)
}

// drawCurtain covers the hand-over. It is the same whatever has happened.
func (t *turns) drawCurtain(a *app, r *round) {
	const guard = 0.3 // seconds in which the last player's Enter must not lift it
	u, colour := a.ui, scene.RoleColours[t.looker]
	t.drawn += u.In.Seconds
	u.Moving = u.Moving || t.drawn < guard
	drawDrapes(u, ui.Backdrop.Toward(colour, 0.2))
	card := u.Area.Centred(420, 372)
	u.Float(card, ui.Backdrop)
	area := card.Inset(28, 28)
	drawFace(u, scene.Card{Role: t.looker, Visible: true, Portrait: scene.Portrait(t.looker, r.table.Match.Players[t.looker].Animal)}, area.CutTop(132, 14).Centred(132, 132))
	u.Text(u.Say("%s, your turn", playerName(r.seats[t.looker])), area.CutTop(40, 0), ui.Title, window.Middle, colour)
	u.Text(u.Say(goals[t.looker]), area.CutTop(24, 0), ui.Body, window.Middle, ui.Ink)
	u.Text(u.Say("%s, look away.", playerName(r.seats[t.looker.Opponent()])), area.CutTop(24, 0), ui.Body, window.Middle, ui.Faint)
	ready := u.Button(ui.Button{Label: u.Say("Show my view"), Glyph: "eye", Style: ui.Primary, Tip: u.Say("Lift the curtain"), Keys: "Enter"}, area.CutBottom(48, 0))
	if (u.Pressed(ui.Key(ebiten.KeyEnter), ui.Key(ebiten.KeySpace)) || ready) && t.drawn >= guard {
		a.later(func() {
			t.curtain = false
			u.Focus("")
		})
	}
}

// drawDrapes fills the window with folds of cloth under a scalloped valance.
func drawDrapes(u *ui.UI, cloth scene.Colour) {
	const fold, strips = 64, 16
	black := scene.Colour{A: 1}
	u.Box(u.Area, 0, cloth.Toward(black, 0.45))
	for x := float32(0); x < u.Area.W; x += fold {
		for i := range strips / 2 {
			inset := float32(i) * fold / strips
			u.Box(window.Rect{X: x + 1 + inset*0.8, Y: -fold, W: fold - 2 - 2*inset, H: u.Area.H + fold - 14 - inset}, fold/2, cloth.Toward(black, 0.3-0.3*float32(i)/(strips/2-1)*(2-float32(i)/(strips/2-1))))
		}
	}
	u.Shadow(window.Rect{X: -40, Y: -40, W: u.Area.W + 80, H: 90}, 18, 0.5)
	for x := float32(0); x < u.Area.W; x += 2 * fold {
		u.Box(window.Rect{X: x, Y: -fold, W: 2 * fold, H: 2*fold + 6}, fold, ui.Accent.Toward(cloth, 0.45))
		u.Box(window.Rect{X: x + 2, Y: -fold, W: 2*fold - 4, H: 2 * fold}, fold, cloth.Toward(scene.White, 0.05))
	}
}
