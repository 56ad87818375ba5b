package trails

import (
	"slices"

	"tailpanic/engine/grid"
	"tailpanic/engine/tickgame"
)

// Step is tickgame.State's. Each phase judges both painters before it changes either, or else
// looks at nothing that the other's turn could change, so the seat never matters.
func (s *State) Step(actions []tickgame.Action) tickgame.State {
	next := *s
	next.Tick++
	var targets [2]grid.Cell
	for seat := range next.Painters {
		next.Painters[seat].Events = nil
		targets[seat] = next.aim(seat, actions[seat])
	}
	if !next.collide(targets) {
		onGround := next.move(targets)
		next.complete(next.paint(onGround, s))
	}
	next.fillOver()
	next.land()
	next.refill(s)
	return &next
}

// aim applies an action, and gives the tile that the painter would end the tick on.
func (s *State) aim(seat int, action tickgame.Action) grid.Cell {
	p := &s.Painters[seat]
	switch action {
	case North, East, South, West:
		p.Heading, p.Moving = grid.Dir(action-North), true
	case Forward:
		p.Moving = true
	case Right:
		p.Heading, p.Moving = p.Heading.Turned(1), true
	case Back:
		p.Heading, p.Moving = p.Heading.Turned(2), true
	case Left:
		p.Heading, p.Moving = p.Heading.Turned(3), true
	case Stop:
		p.Moving = false
	}
	if !p.Moving {
		return p.At
	}
	ahead := p.At.Step(p.Heading, 1)
	if !s.Map.Has(ahead) || s.Map.IsWall(ahead) {
		p.bonk(ahead)
		return p.At
	}
	return ahead
}

func (p *Painter) bonk(into grid.Cell) {
	p.Moving = false
	p.Events = append(p.Events, Event{Kind: Bonked, At: into})
}

// collide reports whether the painters meet, in which case neither moves.
func (s *State) collide(targets [2]grid.Cell) bool {
	swap := targets[Red] == s.Painters[Blue].At && targets[Blue] == s.Painters[Red].At
	if !swap && targets[Red] != targets[Blue] {
		return false
	}
	for seat, target := range targets {
		if p := &s.Painters[seat]; p.HasTrail() {
			s.cancel(seat, Collision, target)
		} else if p.Moving {
			p.bonk(target)
		}
	}
	return true
}

// move judges the trails that the painters drive into. It reports which of them entered a tile
// outside its own trail and was not sent home.
func (s *State) move(targets [2]grid.Cell) (onGround [2]bool) {
	var hitsOwn, smudges [2]bool
	for seat, target := range targets {
		p := &s.Painters[seat]
		if !p.Moving {
			continue
		}
		p.At = target
		if place := slices.Index(p.Trail, target); place >= 0 {
			hitsOwn[seat] = place < len(p.Trail)-FreshTiles
		} else {
			onGround[seat], smudges[seat] = true, slices.Contains(s.Painters[opponent(seat)].Trail, target)
		}
	}
	for seat := range targets {
		if hitsOwn[seat] {
			s.cancel(seat, HitOwnTrail, targets[seat])
		} else if smudges[opponent(seat)] {
			s.cancel(seat, Smudged, targets[opponent(seat)])
			onGround[seat] = false
		}
	}
	return onGround
}

// paint lays trails, and gives the seats that have brought one back to their territory.
func (s *State) paint(onGround [2]bool, before *State) (closing []int) {
	for seat := range s.Painters {
		switch p := &s.Painters[seat]; {
		case !onGround[seat]:
		case s.Owner(p.At) == seat:
			if p.HasTrail() {
				closing = append(closing, seat)
			}
		case p.Paint == 0:
			s.cancel(seat, OutOfPaint, p.At)
		default:
			if !p.HasTrail() {
				p.Anchor = before.Painters[seat].At
			}
			p.Paint--
			// A copy, since another branch of the match may go on from the same trail.
			p.Trail = slices.Concat(p.Trail, []grid.Cell{p.At})
		}
	}
	return closing
}

// fillOver sends home a painter that has lost its footing.
func (s *State) fillOver() {
	for seat := range s.Painters {
		p := &s.Painters[seat]
		footing := p.At
		if p.HasTrail() {
			footing = p.Anchor
		}
		if s.Owner(footing) != seat {
			s.cancel(seat, FilledOver, footing)
		}
	}
}

// land drops a painter that was sent home on whoever intrudes there.
func (s *State) land() {
	for seat, home := range s.Map.Homes {
		switch intruder := &s.Painters[opponent(seat)]; {
		case !s.Painters[seat].SentHome():
		case intruder.At == home:
			s.cancel(opponent(seat), Collision, home)
		case slices.Contains(intruder.Trail, home):
			s.cancel(opponent(seat), Smudged, home)
		}
	}
}

func (s *State) refill(before *State) {
	for seat := range s.Painters {
		if p := &s.Painters[seat]; !before.Painters[seat].HasTrail() && !p.HasTrail() && !p.SentHome() {
			p.Paint = min(p.Paint+PaintRefill, PaintCap)
		}
	}
}

func (s *State) cancel(seat int, reason CancelReason, at grid.Cell) {
	p := &s.Painters[seat]
	p.Events = append(p.Events, Event{Kind: Cancelled, Reason: reason, At: at, From: p.At, Trail: p.dropTrail()})
	p.At, p.Moving, p.LastCancel = s.Map.Homes[seat], false, reason
}

func (p *Painter) dropTrail() []grid.Cell {
	trail := p.Trail
	p.Trail, p.Anchor = nil, grid.Cell{}
	return trail
}
