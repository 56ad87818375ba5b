package huntscene

import (
	"tailpanic/engine/hunt"
	"tailpanic/engine/words"
	"tailpanic/render/scene"
)

func (d *director) Headline(frame int) words.Phrase {
	s := d.views[frame].state
	if s.Reason() == hunt.NoPlayers {
		return ending(s)
	} else if s.Reason() != "" {
		return words.Of("The hunt is over")
	}
	if s.Phase == hunt.Card {
		round, _ := teamScores(s)
		return words.Of("Round %d: %d points", s.Round, round)
	}
	seconds := secondsIn(s.Left)
	return words.Of("Round %d of %d · %d:%02d left", s.Round, s.Rounds, seconds/60, seconds%60)
}

// secondsIn rounds up, so that 0 shows only when no ticks are left.
func secondsIn(ticks int) int { return (ticks + hunt.Game.Rate - 1) / hunt.Game.Rate }

func (d *director) Badge(seat, frame int) scene.Badge {
	v := &d.views[frame]
	h := &v.state.Hunters[seat]
	b := scene.Badge{Colour: seatColours[seat], Portrait: d.art.hunters[seat].portrait, Status: d.status(v, seat)}
	b.Dimmed = !h.Connected || !v.seen.Has(seat) && v.state.Phase == hunt.Play
	if !h.Connected {
		return b
	}
	if v.knows(seat) {
		b.Gauge, b.Level, b.Top = words.Of("Energy"), int(h.Energy), hunt.MaxEnergy
	}
	if part := partOf(v.state, seat); !part.IsZero() {
		b.Status = words.Of("%s · %s", part, b.Status)
	}
	return b
}

// partOf gives a seat's level or role, in a variant that has them. The rules make both known to all.
func partOf(s *hunt.State, seat int) words.Phrase {
	switch h := &s.Hunters[seat]; {
	case h.Level > 0:
		return words.Of("Level %d", h.Level)
	case h.Role == hunt.Forages:
		return words.Of("Forager")
	case s.Variant == hunt.PredatorPrey:
		return words.Of("Predator")
	}
	return words.Phrase{}
}

func (d *director) status(v *view, seat int) words.Phrase {
	h := &v.state.Hunters[seat]
	switch {
	case !h.Connected:
		return words.Of("Not playing")
	case v.state.Phase == hunt.Card:
		return words.Of("+%d this round", h.Score)
	case v.owns(seat) && h.RespawnIn > 0:
		return words.Of("Tagged, back in %d s", secondsIn(int(h.RespawnIn)))
	case !v.seen.Has(seat):
		return words.Of("Out of sight")
	}
	for _, hold := range v.holds() {
		if hold.Holders().Has(seat) {
			return words.Of("Needs %d more for %s", hold.Needs, nameOf(hold.Kind, hold.Level))
		}
	}
	switch last := d.lastDeed(v, seat); {
	case last != nil && last.Type == hunt.Gored:
		return words.Of("Gored")
	case last != nil && last.Type == hunt.Trampled:
		return words.Of("Trampled")
	case last != nil:
		return words.Of("Took %s", nameOf(last.Kind, last.Level))
	case v.owns(seat) && h.Energy < lowEnergy:
		return words.Of("Low on energy")
	case v.state.IsInCover(seat):
		return words.Of("In tall grass at %s", h.At.Cell())
	}
	return words.Of("At %s", h.At.Cell())
}

// lastDeed gives the latest that a seat still glows from, or nil.
func (d *director) lastDeed(v *view, seat int) *deed {
	for frame := v.frame; frame >= max(v.phaseBegan, v.frame-hunt.GlowTicks+1); frame-- {
		deeds := d.views[frame].deeds
		for i := len(deeds) - 1; i >= 0; i-- {
			if deeds[i].Who.Has(seat) {
				return &deeds[i]
			}
		}
	}
	return nil
}
