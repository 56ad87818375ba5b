package scene

import (
	"slices"

	"tailpanic/engine/grid"
	"tailpanic/engine/match"
	"tailpanic/engine/tickgame"
	"tailpanic/engine/words"
)

// TickFilm is the Film of a game of ticks: what its director gives, with the scripts' notes.
type TickFilm struct {
	Director
	eyes     match.Eyes
	match    *tickgame.Match
	notebook Notebook
	noted    int     // frames
	mistakes []Entry // faults, and words that are no action
	misread  [match.MaxSeats][]string
	entries  []Entry // the director's and the mistakes
}

const (
	heaviest    = 5 // of a director's entries
	mostMisread = 10
)

// Misread says so if a script returned a word that is no action of its game.
func Misread(d match.Decision) words.Phrase {
	if d.Answered == "" && len(d.Returned) > len("''") && d.Returned[0] == '\'' {
		return words.Of("%s is no action of this game", d.Returned)
	}
	return words.Phrase{}
}

// NewTickFilm starts a film with no frame.
func NewTickFilm(director Director, eyes match.Eyes) *TickFilm {
	return &TickFilm{Director: director, eyes: eyes}
}

// Follow adds the frames of a match that the film does not have yet.
func (f *TickFilm) Follow(m *tickgame.Match) {
	if f.match == m {
		return
	}
	f.match = m
	f.Director.Follow(m.States)
	faults := map[[2]int][]match.Fault{}
	for seat := range m.Seats() {
		for _, fault := range m.Faults {
			if at := [2]int{seat, fault.Frame}; fault.Frame >= f.noted && fault.Role == m.SeatName(seat).String() {
				faults[at] = append(faults[at], fault)
			}
		}
	}
	for ; f.noted < m.Decided(); f.noted++ {
		for seat := range m.Seats() {
			if !f.eyes.Owns(seat) {
				continue
			}
			d := m.Decision(seat, f.noted)
			for _, fault := range f.notebook.add(seat, f.noted, d.Thought, faults[[2]int{seat, f.noted}]) {
				f.mistakes = append(f.mistakes, Entry{f.noted, seat, "warning", Alarm, words.Of("%s, %s", m.SeatName(seat), fault.Brief()), heaviest + 2, true})
			}
			// Each word is told once.
			if why := Misread(d); !why.IsZero() && !slices.Contains(f.misread[seat], d.Returned) && len(f.misread[seat]) < mostMisread {
				f.misread[seat] = append(f.misread[seat], d.Returned)
				f.mistakes = append(f.mistakes, Entry{f.noted, seat, "close", Alarm, words.Of("%s: %s", m.SeatName(seat), why), heaviest + 1, false})
			}
		}
	}
	if f.entries = f.Director.Entries(); len(f.mistakes) > 0 {
		f.entries = slices.Concat(f.entries, f.mistakes)
		slices.SortStableFunc(f.entries, func(a, b Entry) int { return a.Frame - b.Frame })
	}
}

// Last is Film's.
func (f *TickFilm) Last() int { return f.match.LastFrame() }

// Pace is Film's.
func (f *TickFilm) Pace() Pace { return PaceAt(f.match.Game.Rate) }

// Entries is Film's.
func (f *TickFilm) Entries() []Entry { return f.entries }

// Notes is Film's.
func (f *TickFilm) Notes() *Notebook { return &f.notebook }

// ComposeWith is Film's. Of the layers, a game of ticks has the coordinates and the drawings.
func (f *TickFilm) ComposeWith(time float64, o *Overlay, buffer []Sprite) Scene {
	s := f.Compose(time, o.Calm, buffer)
	c, frame := easel{s.Sprites, s.Labels}, FrameAt(time, f.Last())
	if o.Layers&(CoordinateLayer|DrawingLayer) != 0 {
		c.liftAboveLayers()
	}
	if o.Layers&CoordinateLayer != 0 {
		c.coordinates(f.match.Game.Size)
	}
	for seat := 0; seat < f.match.Seats() && o.Layers&DrawingLayer != 0; seat++ {
		for d := range f.notebook.Drawings(seat, frame) {
			c.drawing(d, f.Badge(seat, frame).Colour, seat%2)
		}
	}
	c.rings(o.Ringed)
	if len(c.labels) > len(s.Labels) {
		own := slices.Clone(s.Labels)
		c.labels = c.labels[len(own):]
		c.tidyLabels(func(grid.Cell) bool { return false })
		c.labels = append(c.labels, own...)
	}
	sortByDepth(c.sprites)
	s.Sprites, s.Labels = c.sprites, c.labels
	return s
}
