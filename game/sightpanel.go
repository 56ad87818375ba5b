package game

import (
	"fmt"

	"tailpanic/engine/chase"
	"tailpanic/engine/story"
	"tailpanic/engine/words"
	"tailpanic/game/ui"
	"tailpanic/render/scene"
	"tailpanic/render/window"
)

// sightPanel says who sees whom, and why, for each direction. It cuts its room off the area.
func (v *viewer) sightPanel(a *app, area *window.Rect) {
	const headHeight, rowHeight = 30, 54
	u, from, frame := a.ui, v.show.view.viewpoint(), v.show.playback.Frame()
	reel := v.reel(from)
	box := area.CutTop(headHeight+2*rowHeight+4, ui.Gap)
	u.Box(box, ui.PanelRadius, ui.Panel)
	headline, ink := story.WhoSeesWhom(reel.Sights(frame)), ui.Ink
	if v.pointer.supposing() {
		u.Outline(box, ui.PanelRadius, 1.5, ui.Accent)
		ink = ui.Accent
	}
	box = box.Inset(12, 2)
	u.Text(u.Word(headline), box.CutTop(headHeight, 0), ui.Label, window.Left, ink)
	for _, role := range chase.Roles {
		card, row := reel.Card(role, frame), box.CutTop(rowHeight, 0)
		drawFace(u, card, row.CutLeft(40, 10).Centred(40, 40).Moved(0, -4))
		top := row.CutTop(16, 1)
		top.CutLeft(u.Text(u.Word(story.Title(role)), top, ui.Small, window.Left, scene.RoleColours[role]), 6)
		if card.Visible {
			top.CutRight(u.Text(fmt.Sprint(card.Stars), top, ui.Small, window.Right, ui.Faint), 3)
			u.Glyph("star", top.CutRight(12, ui.Gap).Centre(), 12, 0, ui.Accent.Faded(0.35+0.65*float32(min(card.Stars, 1))))
		}
		figure, where := &reel.Sighting(frame).Figures[role], card.Status
		if card.Visible {
			where = words.Of("%s facing %s", figure.Cell, figure.Dir)
		}
		reason := card.Sight.Reason
		if cells := v.cloud(a, from, role); len(cells) > 0 {
			if !card.Visible {
				reason = story.Narrowed(v.show.chase().Setup.Map, reason, cells, reel.Sighting(frame).Figures[role.Opponent()].Cell)
			}
			reason = words.Of("%s · %s possible", reason, story.Cells(len(cells)))
		}
		u.Text(u.Word(where), top, ui.Small, window.Left, ui.Faint)
		glyph, colour := sightEmblem(card.Sight)
		u.Glyph(glyph, scene.Point{X: row.CutLeft(19, 0).X + 7, Y: row.Y + 9}, 14, 0, colour)
		u.Lines(u.Wrap(u.Word(reason), ui.Small, row.W, 2), &row, ui.Small, window.Left, ui.Ink)
	}
}

func sightEmblem(sight story.Sight) (glyph string, colour scene.Colour) {
	switch sight.Visibility {
	case story.Seen:
		return "eye", ui.Accent
	case story.Unsure:
		return "help", ui.Faint
	}
	return "eye-off", ui.Faint
}
