package trails

import "tailpanic/engine/grid"

// State is one moment of a match. It shares its slices with other states, so none may be written to.
type State struct {
	Map      *Map
	Tick     int // how many have been played
	Painters [2]Painter

	board []tile
}

// Painter is one seat's bot.
type Painter struct {
	At      grid.Cell
	Heading grid.Dir
	Moving  bool
	Paint   int
	Score   int         // tiles owned
	Trail   []grid.Cell // oldest first; it can fork, so a tile need not touch the one before
	Anchor  grid.Cell   // the tile that the trail started from, while there is a trail

	LastClaimed int
	LastCancel  CancelReason
	// Events are what happened to it in the tick that led to this state, in order.
	Events []Event
}

// Start gives the state before the first tick.
func Start(seed uint32) *State {
	m := Generate(seed)
	s := &State{Map: m, board: m.fixed}
	for seat, heading := range [...]grid.Dir{Red: grid.East, Blue: grid.West} {
		s.Painters[seat] = Painter{At: m.Homes[seat], Heading: heading, Paint: StartPaint, Score: len(m.bases[seat])}
	}
	return s
}

// Owner gives the seat whose territory c is, or Nobody.
func (s *State) Owner(c grid.Cell) int { return s.Map.read(s.board, c).owner() }

// Reason is tickgame.State's. A match never ends early.
func (s *State) Reason() string {
	if s.Tick >= Ticks {
		return "time"
	}
	return ""
}

// Scores is tickgame.State's.
func (s *State) Scores() []int { return []int{s.Painters[Red].Score, s.Painters[Blue].Score} }

// HasTrail reports whether the painter is out on a trail.
func (p *Painter) HasTrail() bool { return len(p.Trail) > 0 }

// SentHome reports whether the painter was cancelled in the tick that led to this state.
func (p *Painter) SentHome() bool {
	for i := range p.Events {
		if p.Events[i].Kind == Cancelled {
			return true
		}
	}
	return false
}

// Place is tickgame.State's.
func (s *State) Place(seat int) grid.Cell { return s.Painters[seat].At }
