package game

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"tailpanic/engine/arena"
	"tailpanic/engine/chase"
	"tailpanic/engine/games"
	"tailpanic/engine/grid"
	"tailpanic/engine/lineup"
	"tailpanic/game/ui"
	"tailpanic/render/scene"
	"tailpanic/render/window"
)

// openBout plays a match of a result again, in the viewer.
func (a *app) openBout(b arena.Bout) {
	a.later(func() {
		a.arena.listing = a.dialog
		a.play(b.Lineup())
	})
}

// stageText names a stage by its map, if it is not the seed's.
func stageText(u *ui.UI, s lineup.Stage) string {
	if s.Map != "" {
		return shortName(s.Map)
	}
	return u.Say("Seed %d", s.Seed)
}

func boutText(u *ui.UI, b arena.Bout) string {
	text := u.Say("Seed %d", b.Seed)
	if b.Map != "" {
		text += " · " + shortName(b.Map)
	}
	return text + "\n" + boutEnding(u, b)
}

func boutEnding(u *ui.UI, b arena.Bout) string {
	if b.Game == games.Chase {
		return u.Word(howItEnded(b.Result()))
	}
	first, second := b.Halves()
	return fmt.Sprintf("%d : %d", first, second)
}

// boutChip opens a match when it is pressed.
func (a *app) boutChip(id, label string, b arena.Bout, place window.Rect) {
	if a.ui.Chip(ui.Chip{ID: id, Label: label, Tip: boutText(a.ui, b)}, place) {
		a.openBout(b)
	}
}

// trouble cuts a line for each of the first faults off the foot of an area.
func (a *app) trouble(t arena.Trouble, area *window.Rect) {
	const height, most = 22, 2
	if t.Faults == 0 {
		return
	}
	u, mistakes := a.ui, t.Mistakes[:min(len(t.Mistakes), most)]
	box := area.CutBottom(float32(len(mistakes)+1)*height+ui.Gap, ui.Gap)
	u.Box(box, ui.Radius, ui.Panel.Toward(ui.Bad, 0.12))
	box = box.Inset(10, 4)
	u.Text(u.Say("Matches with a fault: %d. Left out because a script was stopped: %d.", t.Faults, t.Stopped), box.CutTop(height, 0), ui.Small, window.Left, ui.Bad)
	for i, m := range mistakes {
		row := box.CutTop(height, 0)
		touch := u.Target(fmt.Sprint("mistake ", i), row)
		if touch.Hovered {
			u.Box(row.Inset(-4, 0), 6, ui.Ink.Faded(0.06))
		}
		if touch.Clicked {
			a.openBout(m.First)
		}
		row.CutRight(u.Text(fmt.Sprintf("×%d", m.Matches), row, ui.Small, window.Right, ui.Faint), ui.Gap)
		u.Text(u.Word(m.Brief()), row, ui.Small, window.Left, ui.Ink)
	}
}

func (s *arenaScreen) batch(a *app, r *arena.BatchReport, area window.Rect) {
	const captionHeight, sidesHeight = 20, 214
	u := a.ui
	a.trouble(r.Trouble, &area)
	size := min((area.H-2*ui.Gap)/3-captionHeight, area.W*0.27)
	maps := area.CutRight(size, 20)
	for i, heat := range []arena.Heat{r.Chaser.Visits, r.Evader.Visits, r.Caught} {
		name := []string{u.Say("The chaser goes"), u.Say("The evader goes"), u.Say("Captures")}[i]
		u.Text(name, maps.CutTop(captionHeight, 0), ui.Small, window.Left, ui.Faint)
		cell, touch := drawHeat(u, name, heat, maps.CutTop(size, ui.Gap), []scene.Colour{scene.RoleColours[0], scene.RoleColours[1], ui.Accent}[i])
		if b, caught := r.CaughtFirst[cell]; touch.Clicked && caught && i == 2 {
			a.openBout(b)
		}
	}

	head := area.CutTop(44, 0)
	head.CutLeft(u.Text(fmt.Sprintf("%.1f%%", 100*r.CaptureRate.Value), head, ui.Title, window.Left, scene.RoleColours[chase.Chaser]), 14)
	u.Text(u.Say("%s catches %s in %d of %d", r.Chaser.Name, r.Evader.Name, r.Captures, r.Captures+r.Escapes), head.CutTop(24, 0), ui.Label, window.Left, ui.Ink)
	u.Text(u.Say("95%% interval: %.1f%% to %.1f%%", 100*r.CaptureRate.Low, 100*r.CaptureRate.High), head.CutTop(16, 0), ui.Small, window.Left, ui.Faint)
	drawInterval(u, area.CutTop(18, ui.Gap), r.CaptureRate, 0, 1, scene.RoleColours[chase.Chaser])
	sides := area.CutBottom(sidesHeight, 12)
	a.histogram(r, area)
	half := (sides.W - margin) / 2
	for _, role := range chase.Roles {
		a.batchSide(r, role, sides.CutLeft(half, margin))
	}
}

// drawHeat shades each cell by its count, and gives the one under the mouse.
func drawHeat(u *ui.UI, id string, heat arena.Heat, area window.Rect, colour scene.Colour) (pointed grid.Cell, touch ui.Touch) {
	u.Box(area, 4, ui.Sunken)
	most, size := 1, area.W/float32(max(len(heat), 1))
	for _, row := range heat {
		most = max(most, slices.Max(row))
	}
	touch = u.Touch(id, area)
	for c := range grid.Square(len(heat)).Cells {
		place, count := window.Rect{X: area.X + float32(c.X)*size, Y: area.Y + float32(c.Z)*size, W: size, H: size}, heat[c.Z][c.X]
		if count > 0 {
			warmth := float32(math.Sqrt(float64(count) / float64(most)))
			u.Box(place, 0, ui.Sunken.Toward(colour, min(1, 0.08+1.15*warmth)).Toward(scene.White, max(0, 2*warmth-1.5)))
		}
		if touch.Hovered && place.Has(u.In.Cursor) {
			pointed = c
			u.TipNow(place, fmt.Sprintf("%s: %d", c, count))
		}
	}
	return pointed, touch
}

func (a *app) histogram(r *arena.BatchReport, area window.Rect) {
	u := a.ui
	title := u.Say("No captures")
	if r.Captures > 0 {
		title = u.Say("Captures by frame, %.0f on average. Click a bar to watch one.", r.MeanCaptureFrame)
	}
	u.Text(title, area.CutTop(20, 4), ui.Small, window.Left, ui.Faint)
	axis, most := area.CutBottom(16, 2), 1
	for _, bin := range r.Histogram {
		most = max(most, bin.Captures)
	}
	u.Box(window.Rect{X: area.X, Y: area.Bottom(), W: area.W, H: 1}, 0, ui.Raised)
	width := area.W / float32(len(r.Histogram))
	for i, bin := range r.Histogram {
		column := area.CutLeft(width, 0)
		if i%3 == 0 {
			u.Text(fmt.Sprint(bin.From), window.Rect{X: column.X, Y: axis.Y, W: 2 * width, H: axis.H}, ui.Small, window.Left, ui.Dim)
		}
		if bin.First == nil {
			continue
		}
		touch, colour := u.Target(fmt.Sprint("bin ", i), column), scene.RoleColours[chase.Chaser]
		if touch.Hovered {
			colour = colour.Toward(scene.White, 0.3)
			u.TipNow(column, u.Say("Frames %d to %d: %d", bin.From, bin.To, bin.Captures))
		}
		if touch.Clicked {
			a.openBout(*bin.First)
		}
		u.Box(column.CutBottom(max(2, column.H*float32(bin.Captures)/float32(most)), 0).Inset(1.5, 0), 3, colour)
	}
}

func (a *app) batchSide(r *arena.BatchReport, role chase.Role, area window.Rect) {
	u, side := a.ui, r.Side(role)
	u.Box(area, ui.Radius, ui.Sunken.Faded(0.45))
	area = area.Inset(10, ui.Gap)
	head := area.CutTop(22, 4)
	u.Art(scene.RoleMark(role), head.CutLeft(18, 6), scene.White)
	u.Text(side.Name, head, ui.Label, window.Left, scene.RoleColours[role])
	row := area.CutTop(22, 4)
	for _, skill := range chase.AllSkills {
		if uses := *side.Uses(skill); uses > 0 {
			place := row.CutLeft(min(row.W, 32+u.Width(fmt.Sprint(uses), ui.Small)), 4)
			if place.Has(u.In.Cursor) {
				u.TipNow(place, u.Word(skill))
			}
			u.Art(scene.SkillIcon(skill), place.CutLeft(20, 4), scene.White)
			u.Text(fmt.Sprint(uses), place, ui.Small, window.Left, ui.Ink)
		}
	}
	if side.Skills == (arena.SideReport{}).Skills {
		u.Text(u.Say("No skill used"), row, ui.Small, window.Left, ui.Dim)
	}
	fact := func(name, value string, colour scene.Colour) {
		row := area.CutTop(17, 0)
		row.CutRight(u.Text(value, row, ui.Small, window.Right, colour), 4)
		u.Text(name, row, ui.Small, window.Left, ui.Faint)
	}
	for i, count := range []int{side.Wasted.NoStar, side.Wasted.NotEquipped, side.Wasted.Blocked, side.Wasted.UnknownWord} {
		name := []string{u.Say("Wasted: no star"), u.Say("Wasted: not equipped"), u.Say("Wasted: blocked"), u.Say("Wasted: unknown word")}[i]
		fact(name, fmt.Sprint(count), []scene.Colour{ui.Dim, ui.Bad}[min(count, 1)])
	}
	fact(u.Say("Thinks, mean / max"), u.Say("%.2f / %.0f ms", side.Think.Mean, math.Ceil(side.Think.Max)), ui.Ink)
	u.Text(u.Say("Worst seeds for the %s", role), area.CutTop(28, 2).Moved(0, 4), ui.Small, window.Left, ui.Faint)
	a.seedChips(fmt.Sprint("worst ", role), side.Worst, area.CutTop(26, 0))
}

// seedChips offers as many matches as fit in a row.
func (a *app) seedChips(id string, bouts []arena.Bout, row window.Rect) {
	u := a.ui
	for i, b := range bouts {
		label := fmt.Sprint(b.Seed)
		if b.Map != "" {
			label, _ = u.Fit(strings.TrimSuffix(shortName(b.Map), ".json"), ui.Small, 80)
		}
		if width := u.ChipWidth(ui.Chip{Label: label}); width <= row.W {
			a.boutChip(fmt.Sprint(id, " ", i), label, b, row.CutLeft(width, 4))
		}
	}
}
