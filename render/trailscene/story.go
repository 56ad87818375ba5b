package trailscene

import (
	"slices"

	"tailpanic/engine/grid"
	"tailpanic/engine/trails"
	"tailpanic/engine/words"
	"tailpanic/render/scene"
)

// Claims of these sizes are marked on the timeline, and marked heavily.
const (
	fairClaim  = 15
	greatClaim = 50
)

var reasonGlyphs = [...]string{
	trails.OutOfPaint: "minus", trails.HitOwnTrail: "again", trails.Smudged: "route", trails.Collision: "bump", trails.FilledOver: "flag",
}

func name(seat int) words.Phrase { return trails.Game.SeatName(seat) }

func tiles(n int) words.Phrase { return words.Count(n, "%d tile", "%d tiles") }

func (d *director) Entries() []scene.Entry { return d.entries }

// entriesOf tells the tick that leads to a frame. Claims come first, since they cause the rest.
func entriesOf(s *trails.State, frame int) (entries []scene.Entry) {
	for _, kind := range [...]trails.EventKind{trails.Claimed, trails.Released, trails.Cancelled} {
		for seat, p := range s.Painters {
			for _, event := range p.Events {
				if event.Kind == kind && (kind == trails.Cancelled || event.Tiles > 0) {
					entry := entryOf(seat, event)
					entry.Frame, entry.Seat, entry.Colour = frame, seat, dryPaint[seat]
					entries = append(entries, entry)
				}
			}
		}
	}
	if s.Reason() != "" {
		entries = append(entries, verdict(s, frame))
	}
	return entries
}

func entryOf(seat int, event trails.Event) scene.Entry {
	weight := 0
	if event.Tiles >= greatClaim {
		weight = 4
	} else if event.Tiles >= fairClaim {
		weight = 1
	}
	switch event.Kind {
	case trails.Claimed:
		return scene.Entry{Glyph: "grid", Weight: weight, Text: words.Of("%s claims %s", name(seat), tiles(event.Tiles))}
	case trails.Released:
		return scene.Entry{Glyph: "split", Weight: weight, Text: words.Of("%s loses %s cut off from its base", name(seat), tiles(event.Tiles))}
	}
	format := [...]words.Format{
		trails.OutOfPaint:  "%s runs out of paint at %s",
		trails.HitOwnTrail: "%s hits its own trail at %s",
		trails.Smudged:     "%s has its trail smudged at %s",
		trails.Collision:   "%s is sent home by a collision at %s",
		trails.FilledOver:  "%s is filled over at %s",
	}[event.Reason]
	return scene.Entry{Glyph: reasonGlyphs[event.Reason], Weight: 2, Text: words.Of(format, name(seat), event.At)}
}

func verdict(s *trails.State, frame int) scene.Entry {
	entry := scene.Entry{Frame: frame, Seat: leader(s), Glyph: "trophy", Colour: scene.Gold, Weight: 5}
	if winner := entry.Seat; winner == trails.Nobody {
		entry.Glyph, entry.Text = "clock", words.Of("A draw, with %s each", tiles(s.Painters[trails.Red].Score))
	} else {
		entry.Text = words.Of("%s wins by %d tiles to %d", name(winner), s.Painters[winner].Score, s.Painters[1-winner].Score)
	}
	return entry
}

func (d *director) Badge(seat, frame int) scene.Badge {
	return scene.Badge{
		Colour: dryPaint[seat], Portrait: d.art.costumes[seat].portrait, Status: d.status(seat, frame),
		Gauge: words.Of("Paint"), Level: d.shots[frame].Painters[seat].Paint, Top: trails.PaintCap,
	}
}

func (d *director) status(seat, frame int) words.Phrase {
	p := &d.shots[frame].Painters[seat]
	if p.HasTrail() {
		return words.Of("Trail of %s", tiles(len(p.Trail)))
	}
	// The reason stays long enough to be read, unless the painter is off again.
	for earlier := frame; !p.Moving && earlier >= max(0, frame-noticeTicks); earlier-- {
		if d.shots[earlier].Painters[seat].SentHome() {
			return words.Of("Sent home: %s", p.LastCancel)
		}
	}
	switch {
	case p.Paint < trails.PaintCap:
		return words.Of("Refilling")
	case p.Moving:
		return words.Of("Driving on its own ground")
	}
	return words.Of("Waiting, with full paint")
}

func (d *director) Headline(frame int) words.Phrase {
	left, rate := trails.Ticks-d.shots[frame].Tick, trails.Game.Rate
	if left == 0 {
		return words.Of("Time is up")
	}
	return words.Of("%d s left", (left+rate-1)/rate)
}

func (d *director) Explain(frame int, cell grid.Cell) []words.Phrase {
	s := d.shots[frame]
	if !s.Map.Has(cell) {
		return nil
	}
	lines := []words.Phrase{groundAt(s.State, cell)}
	for seat, p := range s.Painters {
		place := slices.Index(p.Trail, cell)
		switch {
		case p.At == cell:
			lines = append(lines, words.Of("%s is here, with %d paint.", name(seat), p.Paint))
		case p.HasTrail() && p.Anchor == cell:
			lines = append(lines, words.Of("%s's anchor: if this tile is lost, so is the trail.", name(seat)))
		case place >= max(0, len(p.Trail)-trails.FreshTiles):
			lines = append(lines, words.Of("%s's trail, fresh enough to back over.", name(seat)))
		case place >= 0:
			lines = append(lines, words.Of("%s's trail: it is lost if either painter enters here.", name(seat)))
		}
	}
	return lines
}

func groundAt(s *trails.State, cell grid.Cell) words.Phrase {
	switch owner := s.Owner(cell); {
	case s.Map.IsWall(cell):
		return words.Of("A wall. It stops painters, but closes no loop.")
	case owner == trails.Nobody:
		return words.Of("Nobody's ground.")
	case s.Map.Base(cell) == owner:
		return words.Of("%s's base, which can never be taken.", name(owner))
	default:
		return words.Of("%s's territory.", name(owner))
	}
}
