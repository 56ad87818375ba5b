package game

import (
	"cmp"
	"fmt"
	"strings"

	"tailpanic/assets"
	"tailpanic/engine/chase"
	"tailpanic/engine/story"
	"tailpanic/engine/words"
	"tailpanic/game/ui"
	"tailpanic/render/scene"
	"tailpanic/render/window"
)

const cardHeight = 116

func drawCard(u *ui.UI, card scene.Card, area window.Rect) {
	colour := scene.RoleColours[card.Role]
	u.Box(area, ui.PanelRadius, ui.Panel)
	area = area.Inset(12, 10)
	drawSkills(u, card, area.CutBottom(28, ui.Gap))

	drawFace(u, card, area.CutLeft(area.H, 12))

	top := area.CutTop(16, 1)
	drawCommand(u, card, top)
	u.Text(strings.ToUpper(u.Word(story.Title(card.Role))), top, ui.Caption, window.Left, colour)
	name := area.CutTop(24, 1)
	drawStars(u, card, name.CutRight(40, ui.Gap))
	u.Text(u.Word(nameOf(card.Name)), name, ui.Strong, window.Left, ui.Ink)
	if area.Has(u.In.Cursor) {
		u.Tip(area, u.Sentence(u.Word(card.Sight.Reason)), "")
	}
	if card.Unseen || !card.Visible {
		u.Glyph("eye-off", area.CutLeft(14, 6).Centre(), 14, 0, ui.Faint)
	}
	u.Text(u.Word(card.Status), area, ui.Small, window.Left, ui.Faint)
}

func drawFace(u *ui.UI, card scene.Card, face window.Rect) {
	drawBadge(u, scene.Badge{Colour: scene.RoleColours[card.Role], Portrait: card.Portrait, Mark: scene.RoleMark(card.Role), Dimmed: !card.Visible}, face)
}

func drawBadge(u *ui.UI, badge scene.Badge, face window.Rect) {
	u.Box(face, face.H/2, badge.Colour.Faded(0.2))
	tint := scene.White
	if badge.Dimmed {
		tint = scene.OutOfView
	}
	if u.Art(badge.Portrait, face.Inset(1, 1), tint); badge.Mark != nil {
		u.Art(badge.Mark, window.Around(scene.Point{X: face.Right() - face.W/12, Y: face.Bottom() - face.H/8}, face.W*0.43, face.H*0.37), scene.White)
	}
}

func markOf(badge scene.Badge) *assets.Art { return cmp.Or(badge.Mark, badge.Portrait) }

func drawStars(u *ui.UI, card scene.Card, area window.Rect) {
	count := "?"
	if card.Visible {
		count = fmt.Sprint(card.Stars)
	}
	u.Text(count, area.CutRight(16, 2), ui.Strong, window.Right, ui.Ink)
	if card.Stars > 0 {
		u.Art(assets.Still("effects/star.spin"), area.Centred(21, 21), scene.White)
	} else {
		u.Glyph("star", area.Centre(), 20, 0, ui.Raised.Toward(ui.Dim, 0.5))
	}
}

// drawCommand shows what the side answered on this frame.
func drawCommand(u *ui.UI, card scene.Card, area window.Rect) {
	if !card.Owned {
		return
	}
	word, glyph, colour := u.Word(card.Command), card.Command.String(), ui.Faint
	switch {
	case !card.Stopped.IsZero():
		word, glyph, colour = u.Word(card.Stopped), "warning", ui.Bad
	case card.Command == chase.Wait:
		word, glyph, colour = u.Say("no command"), "wait", ui.Dim
	case card.Command.IsSkill():
		colour = scene.SkillColours[card.Command]
	}
	if area.Has(u.In.Cursor) {
		u.Tip(area, u.Say("The command returned on this frame. It acts on the next."), "")
	}
	area.CutRight(u.Text(word, area, ui.Small, window.Right, colour), 5)
	u.Glyph(glyph, area.CutRight(13, 0).Centre(), 13, 0, colour)
}

var skillTips = map[chase.Command]words.Format{
	chase.Blink:   "Blink: jump to the farthest free cell within 6, over anything",
	chase.Speed:   "Speed: the next 3 forwards go 2 cells each",
	chase.Charge:  "Charge: dash 3 cells a frame until blocked",
	chase.Stealth: "Stealth: unseen for 5 steps",
}

func skillTip(u *ui.UI, skill chase.Command) string {
	return u.Say("%s. It costs a star.", words.Of(skillTips[skill]))
}

func drawSkills(u *ui.UI, card scene.Card, row window.Rect) {
	if len(card.Skills) == 0 {
		text := u.Say("No skills known")
		if !card.Visible {
			text = u.Say("Out of sight")
		}
		u.Text(text, row, ui.Small, window.Left, ui.Dim)
	}
	for _, skill := range card.Skills {
		text, face, ink, tint := u.Word(skill), ui.Sunken.Faded(0.6), ui.Ink, scene.White
		if card.Stars == 0 {
			ink, tint = ui.Faint, scene.White.Faded(0.5)
		}
		for _, effect := range card.Effects {
			if effect.Skill == skill {
				text, face, ink, tint = u.Say("%s: %s", skill, effect.Text), scene.SkillColours[skill], ui.Sunken, scene.White
			}
		}
		chip := row.CutLeft(min(row.W, u.Width(text, ui.Small)+44), 6)
		if chip.Has(u.In.Cursor) {
			u.Tip(chip, skillTip(u, skill), "")
		}
		u.Box(chip, chip.H/2, face)
		u.Art(scene.SkillIcon(skill), chip.CutLeft(chip.H, 5).Inset(1, 1), tint)
		u.Text(text, chip, ui.Small, window.Left, ink)
	}
}
