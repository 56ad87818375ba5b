package game

import (
	"github.com/hajimehoshi/ebiten/v2"

	"tailpanic/engine/words"
	"tailpanic/game/ui"
	"tailpanic/render/scene"
	"tailpanic/render/window"
)

// endCard shows the result once the ending has played, on the half of the board that it left free.
func (v *viewer) endCard(a *app, stage window.Rect) {
	const width, padding, fadeIn, mostFaults = 470, 20, 0.2, 3
	u, s := a.ui, v.show
	if !s.playback.Finished() {
		v.ended, v.covered = 0, window.Rect{}
		return
	}
	v.ended += u.In.Seconds
	shown := float32(min(1, v.ended/fadeIn))
	u.Opacity, u.Moving = shown, u.Moving || shown < 1
	defer func() { u.Opacity = 1 }()

	var trouble []string
	faults := s.faults()
	for _, line := range faults[:min(len(faults), mostFaults)] {
		trouble = append(trouble, u.Wrap(u.Word(line), ui.Small, width-2*padding, 3)...)
	}
	if r := s.chase(); r != nil && r.Divergence != nil {
		trouble = append(trouble, u.Say("This is the recorded result. Playing the recorded commands gives another match."))
	}
	e := s.ending(s)
	height := 2*padding + e.height() + 14 + ui.Control + float32(len(trouble))*ui.LineHeight(ui.Small)
	card := clearOfTheCast(s.cast(s), s.film().Bounds(), stage, width, height)
	v.covered = card
	u.Float(card, ui.Backdrop.Faded(0.97))

	area := card.Inset(padding, padding)
	const longestName = 18
	e.detail = words.Verbatim(titleIn(u.Language, shortTitle(s.record, longestName)))
	drawEnding(u, e, s.filmOf(0).Badge(e.seat, s.playback.last), area.CutTop(e.height(), 6))
	u.Lines(trouble, &area, ui.Small, window.Left, ui.Bad)

	row := area.CutBottom(ui.Control, 0)
	third := (row.W - 2*ui.Gap) / 3
	a.button(a.actions.again, ui.Button{Label: u.Say("Again")}, row.CutLeft(third, ui.Gap))
	switch {
	case a.actions.nextMap.possible(a):
		a.button(a.actions.nextMap, ui.Button{Label: u.Say("Next map"), Style: ui.Primary}, row.CutLeft(third, ui.Gap))
	case s.isBranch():
		a.button(a.actions.flip, ui.Button{Label: u.Say("Original")}, row.CutLeft(third, ui.Gap))
	default:
		a.button(a.actions.openFile, ui.Button{Label: u.Say("Open")}, row.CutLeft(third, ui.Gap))
	}
	a.button(a.actions.save, ui.Button{Label: u.Say("Save")}, row)
	if a.actions.nextMap.possible(a) && u.Focused() == "" && u.Pressed(ui.Key(ebiten.KeyEnter)) {
		a.later(a.nextMap)
	}
}

// clearOfTheCast places a card on the half of the stage that the characters have left free.
func clearOfTheCast(cast []scene.Point, board scene.Rect, stage window.Rect, width, height float32) window.Rect {
	card := stage.Centred(width, height)
	if card.Y = stage.Bottom() - stage.H*0.03 - height; len(cast) > 0 && cast[len(cast)-1].Y > board.Size().Y/2 {
		card.Y = stage.Y + stage.H*0.06
	}
	return card
}

func drawEnding(u *ui.UI, e ending, badge scene.Badge, head window.Rect) {
	if badge.Dimmed = false; e.brief {
		head.CutLeft(u.Text(u.Word(e.title), head, ui.Heading, window.Left, ui.Accent), 14)
		u.Text(u.Word(e.how), head, ui.Body, window.Right, ui.Faint)
		return
	}
	drawBadge(u, badge, head.CutLeft(head.H, 18))
	u.Text(u.Word(e.title), head.CutTop(40, 0), ui.Title, window.Left, badge.Colour)
	u.Text(u.Word(e.how), head.CutTop(22, 0), ui.Label, window.Left, ui.Ink)
	u.Text(u.Word(e.detail), head, ui.Body, window.Left, ui.Faint)
}
