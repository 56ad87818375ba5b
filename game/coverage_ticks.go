package game

import (
	"fmt"
	"slices"

	"tailpanic/engine/match"
	"tailpanic/engine/tickgame"
	"tailpanic/engine/words"
	"tailpanic/game/ui"
	"tailpanic/render/scene"
	"tailpanic/render/window"
)

// tickCoverage serves every game of ticks, from what its director gives.
type tickCoverage struct{}

func (s *show) ticks() *tickgame.Match { return s.record.(*tickgame.Match) }

func (s *show) tickFilm() *scene.TickFilm { return s.film().(*scene.TickFilm) }

func (tickCoverage) views(a *app, s *show) []viewOffer {
	offers := []viewOffer{{ViewAll, a.actions.views[0], ui.Button{Label: a.ui.Say("All")}}}
	for seat := 0; seat < s.record.Seats() && s.ticks().Game.Hides; seat++ {
		offers = append(offers, viewOffer{ViewOf(seat), a.actions.seatViews[seat], ui.Button{Art: s.mark(seat)}})
	}
	return offers
}

func (tickCoverage) cards(a *app, s *show, area *window.Rect) {
	const chartHeight, leastLeft = 96, 130
	film, frame := s.tickFilm(), s.playback.Frame()
	drawScoreboard(a.ui, s.ticks(), film, frame, area)
	if area.H > chartHeight+leastLeft {
		drawScoreChart(a.ui, s.ticks(), film, frame, area.CutTop(chartHeight, ui.Gap))
	}
}

func (tickCoverage) benchPanel(a *app, v *viewer, area *window.Rect) {
	s := v.show
	box := area.CutTop(headlineHeight+seatRowHeight+6, ui.Gap)
	a.ui.Box(box, ui.PanelRadius, ui.Panel)
	box = box.Inset(12, 3)
	drawHeadline(a.ui, s.ticks(), s.tickFilm(), s.playback.Frame(), box.CutTop(headlineHeight, 0))
	drawSeatRow(a.ui, s.ticks(), s.tickFilm(), a.inspected(), s.playback.Frame(), box)
}

func (tickCoverage) layers() scene.Layers { return scene.CoordinateLayer | scene.DrawingLayer }

func (tickCoverage) point(a *app, v *viewer, from match.Eyes, touch ui.Touch, place window.Placement, overlay *scene.Overlay) scene.Film {
	film := v.show.tickFilm()
	if cell, pointing := v.pointer.cell(a.ui, touch, place, v.show.ticks().Game.Size); pointing {
		lines := []string{cell.String()}
		for _, line := range film.Explain(v.show.playback.Frame(), cell) {
			lines = append(lines, a.ui.Word(line))
		}
		v.tellOf(a, from, cell, place, overlay, lines)
	}
	return film
}

func (tickCoverage) strips(u *ui.UI, s *show, _ track, pointed int) []string {
	return []string{u.Word(s.tickFilm().Headline(pointed))}
}

func (tickCoverage) fate(s *show, seat int) (words.Phrase, bool) {
	m, frame := s.ticks(), s.playback.Frame()
	if why := scene.Misread(m.Decision(seat, frame)); !why.IsZero() || frame == m.LastFrame() || m.IsImported() {
		return why, true
	}
	return s.tickFilm().Fate(seat, frame, tickgame.Action(slices.Index(m.Game.Actions, m.Decision(seat, frame).Played)))
}

func (tickCoverage) cast(*show) []scene.Point { return nil }

func (tickCoverage) ending(s *show) ending { return endingOf(s.ticks()) }

func endingOf(m *tickgame.Match) ending {
	scores, best := m.Last().Scores(), m.Leaders()[0]
	e := ending{seat: best, title: m.Outcome(), how: words.Verbatim(fmt.Sprintf("%d : %d", scores[0], scores[1]))}
	if m.Game.Together {
		e.how, e.brief = words.Of("%s scores most: %d", m.SeatName(best), scores[best]), true
	}
	if !m.CutShort().IsZero() {
		e.how = m.CutShort()
	}
	return e
}

// commentary is the weightiest entry of the last two seconds, or else the headline.
func (tickCoverage) commentary(s *show) (words.Phrase, *scene.Entry) {
	film, frame := s.tickFilm(), s.playback.Frame()
	var best *scene.Entry
	for _, e := range slices.Backward(scene.UpTo(film.Entries(), frame)) {
		if frame-e.Frame > 2*film.Pace().Rate {
			break
		}
		if !e.IsFault && (best == nil || e.Weight > best.Weight) {
			best = &e
		}
	}
	if best == nil {
		return film.Headline(frame), nil
	}
	return best.Text, best
}
