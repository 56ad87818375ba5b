package scene

import (
	"slices"

	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
	"tailpanic/engine/match"
	"tailpanic/engine/story"
	"tailpanic/engine/words"
)

// The Pace of Tail Panic.
const (
	FramesPerSecond = 4
	Epilogue        = 6 // how long the ending plays on after the last frame
)

// Reel is the Film of Tail Panic, as one viewpoint knows it. Every picture and panel is made from a reel,
// and a reel from sightings alone, so nothing hidden can reach the screen.
type Reel struct {
	meadow   *Meadow
	players  [2]match.Player
	animals  [2]animal
	shots    []shot
	events   []story.Event
	entries  []Entry // the events again
	notebook Notebook
}

// shot is one frame of a reel.
type shot struct {
	match.Sighting
	deeds    [2][]chase.Deed
	lastSeen [2]trace
	sights   [2]story.Sight
	stopped  [2]*match.Fault // on this frame or before
	events   int             // how many there have been, this frame's included
}

// trace is where and when a character was last visible.
type trace struct {
	cell   grid.Cell
	frame  int
	known  bool
	skills chase.Skills
}

// NewReel starts an empty reel.
func NewReel(meadow *Meadow, players [2]match.Player) *Reel {
	r := &Reel{meadow: meadow, players: players}
	for _, role := range chase.Roles {
		r.animals[role] = animalFor(role, players[role].Animal)
	}
	return r
}

// Follow adds the frames of a match that the reel does not have yet.
func (r *Reel) Follow(m *match.Match, from chase.Viewpoint) {
	for frame := len(r.shots); frame < len(m.Frames); frame++ {
		r.add(m.Sighting(frame, from))
	}
}

func (r *Reel) add(sighting match.Sighting) {
	now := shot{Sighting: sighting}
	before := &now
	if len(r.shots) > 0 {
		before = &r.shots[len(r.shots)-1]
	}
	for _, role := range chase.Roles {
		now.deeds[role] = slices.Clone(story.Deeds(r.meadow.board, &before.View, &now.View, role))
		now.lastSeen[role] = before.lastSeen[role]
		if figure := &now.Figures[role]; figure.Visible {
			now.lastSeen[role] = trace{figure.Cell, now.Frame, true, figure.Skills}
		}
	}
	r.judgeSight(&now)
	r.events = append(r.events, story.Between(r.meadow.board, &before.View, &now.View)...)
	for _, role := range chase.Roles {
		if why := story.Misread(&now.Sighting, role); !why.IsZero() && (now.Frame == 0 || !why.Equal(story.Misread(&before.Sighting, role))) {
			r.events = append(r.events, story.Event{Frame: now.Frame, Kind: story.Wasted, Role: role, Text: words.Of("%s: %s", story.Title(role), why)})
		}
		now.stopped[role] = before.stopped[role]
		for _, fault := range now.Faults[role] {
			if fault.Stops() {
				now.stopped[role] = &fault
			}
		}
		for _, fault := range r.notebook.add(int(role), now.Frame, &now.Thoughts[role], now.Faults[role]) {
			text := words.Of("%s, %s", story.Title(role), fault.Brief())
			r.events = append(r.events, story.Event{Frame: now.Frame, Kind: story.Fault, Role: role, Text: text})
		}
	}
	for _, event := range r.events[len(r.entries):] {
		r.entries = append(r.entries, EntryOf(event))
	}
	now.events = len(r.events)
	r.shots = append(r.shots, now)
}

func (r *Reel) judgeSight(now *shot) {
	mayStealth := false
	for role, last := range now.lastSeen {
		mayStealth = mayStealth || !now.Figures[role].Visible && (!last.known || last.skills.Has(chase.Stealth))
	}
	for _, role := range chase.Roles {
		now.sights[role] = story.SightOf(r.meadow.board, &now.View, role, mayStealth)
	}
}

// Sights says of each role whether its opponent sees it on a frame, and why.
func (r *Reel) Sights(frame int) [2]story.Sight { return r.shots[frame].sights }

// Sighting gives a frame as the reel has it.
func (r *Reel) Sighting(frame int) *match.Sighting { return &r.shots[frame].Sighting }

// Last is the number of the latest frame.
func (r *Reel) Last() int { return len(r.shots) - 1 }

// Log gives the events up to a frame, oldest first.
func (r *Reel) Log(frame int) []story.Event { return r.events[:r.shots[frame].events] }

// Entries is Film's.
func (r *Reel) Entries() []Entry { return r.entries }

// Pace is Film's.
func (r *Reel) Pace() Pace { return PaceAt(FramesPerSecond) }

// Notes is Film's.
func (r *Reel) Notes() *Notebook { return &r.notebook }
