package game

import (
	"fmt"

	"tailpanic/engine/chase"
	"tailpanic/engine/match"
	"tailpanic/engine/story"
	"tailpanic/game/ui"
	"tailpanic/render/scene"
	"tailpanic/render/window"
)

// endCard shows the result once the ending has played, on the half of the board that it left free.
func (v *viewer) endCard(a *app, stage window.Rect) {
	const width, padding, fadeIn, mostFaults = 470, 20, 0.2, 2
	u, s := a.ui, v.show
	if !s.playback.Finished() {
		v.ended = 0
		return
	}
	v.ended += u.In.Seconds
	shown := float32(min(1, v.ended/fadeIn))
	u.Opacity, u.Moving = shown, u.Moving || shown < 1
	defer func() { u.Opacity = 1 }()

	m := &s.record.Match
	winner := m.Result().Winner()
	var trouble []string
	faults := match.Summarise(m.Faults)
	for _, line := range append(m.Stoppages(), faults[:min(len(faults), mostFaults)]...) {
		trouble = append(trouble, u.Wrap(line, ui.Small, width-2*padding, 3)...)
	}
	if s.record.Divergence != nil {
		trouble = append(trouble, "This is the recorded result. The rules do not lead to the record.")
	}
	height := 2*padding + 84 + 14 + ui.Control + float32(len(trouble))*ui.LineHeight(ui.Small)
	card := stage.Centred(width, height)
	cast := s.reel().Cast(s.playback.time)
	if cast[len(cast)-1].Y > s.scene.Bounds.Size().Y/2 {
		card.Y = stage.Y + stage.H*0.08
	} else {
		card.Y = stage.Bottom() - stage.H*0.08 - height
	}
	card = card.Moved(0, 10*(1-shown))
	u.Float(card, ui.Backdrop.Faded(0.97))

	area := card.Inset(padding, padding)
	head := area.CutTop(84, 6)
	face := head.CutLeft(head.H, 18)
	u.Box(face, face.H/2, scene.RoleColours[winner].Faded(0.25))
	u.Art(scene.Portrait(winner, m.Players[winner].Animal), face, scene.White)
	title, how := resultWords(m)
	u.Text(title, head.CutTop(40, 0), ui.Title, window.Left, scene.RoleColours[winner])
	u.Lines(u.Wrap(how, ui.Body, head.W, 2), &head, ui.Body, window.Left, ui.Ink)
	u.Lines(trouble, &area, ui.Small, window.Left, ui.Bad)

	row := area.CutBottom(ui.Control, 0)
	third := (row.W - 2*ui.Gap) / 3
	a.button(a.actions.again, ui.Button{Label: "Again"}, row.CutLeft(third, ui.Gap))
	if s.lineup != nil {
		a.button(a.actions.nextMap, ui.Button{Label: "Next map", Style: ui.Primary}, row.CutLeft(third, ui.Gap))
	} else {
		a.button(a.actions.openFile, ui.Button{Label: "Open"}, row.CutLeft(third, ui.Gap))
	}
	a.button(a.actions.save, ui.Button{Label: "Save"}, row)
}

func resultWords(m *match.Match) (title, how string) {
	result := m.Result()
	chaser, evader := m.Players[chase.Chaser].Name, m.Players[chase.Evader].Name
	title = story.Title(result.Winner()) + " wins!"
	if result.Captured {
		return title, fmt.Sprintf("%s caught %s on frame %d.", chaser, evader, result.EndFrame)
	}
	return title, fmt.Sprintf("%s escaped %s until time ran out.", evader, chaser)
}
