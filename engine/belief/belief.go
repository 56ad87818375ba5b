// Package belief works out where a side's hidden opponent can be, from the rules and from what the
// side's script is given and returns.
//
// It keeps every world that leads to those observations, and steps each with the real rules. So a
// cloud always holds the true cell, and for each of its cells some way of playing leads there.
package belief

import (
	"slices"

	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
	"tailpanic/engine/match"
)

// Tracker follows one side through one match.
type Tracker struct {
	// Clouds holds, by frame, the cells where the opponent can be, row by row.
	Clouds [][]grid.Cell

	side, opponent chase.Role
	rules          chase.Setup // with the stars seen so far, and no skills for the opponent
	setups         map[chase.Skills]*chase.Setup
	skillsSeen     bool
	skillsUnknown  bool // the views may lack some that the side really saw
	unplacedStars  int

	worlds, successors []world // none once a record has broken the rules, until the next sighting
	known              map[worldKey]struct{}
	view               chase.View    // what the successors must agree with
	command            chase.Command // the side's own, that leads to them
}

// world is one way that things can stand. Nobody sees what the opponent has queued, nor its skills
// before it is first seen, so those are chosen only as they come to be used.
type world struct {
	chase.State
	spareStars int // that a site replay does not place, and nobody has spent
}

type worldKey struct {
	sides      [2]uint64
	skills     chase.Skills
	spareStars uint8
}

// NewTracker starts to follow a side.
func NewTracker(side chase.Role) *Tracker {
	return &Tracker{side: side, opponent: side.Opponent(), setups: map[chase.Skills]*chase.Setup{}, known: map[worldKey]struct{}{}}
}

// Clouds gives where a side can take its opponent to be, on each frame of a match.
func Clouds(m *match.Match, side chase.Role) [][]grid.Cell {
	t := NewTracker(side)
	t.Follow(m)
	return t.Clouds
}

// Follow adds the clouds of the frames that the tracker does not have yet.
func (t *Tracker) Follow(m *match.Match) {
	for n := len(t.Clouds); n < len(m.Frames); n++ {
		t.view, t.successors = m.View(n, t.side.Eyes()), t.successors[:0]
		clear(t.known)
		t.noteStar()
		if n == 0 {
			t.rules = chase.Setup{Map: m.Setup.Map, Readings: m.Setup.Readings, Stars: chase.StarPlan{GivenOnly: true}}
			t.rules.Skills[t.side], t.skillsUnknown = m.Setup.Skills[t.side], m.SkillsUnknown
			t.keep(&world{State: chase.Start(t.setupWith(chase.Skills{}))})
		} else if !m.Frames[n].Amended {
			t.step(m.Frames[n-1].Commands[t.side])
		}
		if len(t.successors) == 0 && t.view.Figures[t.opponent].Visible {
			t.resume(m.Frames[n].State)
		}
		t.skillsSeen = t.skillsSeen || t.view.Figures[t.opponent].Visible && !t.skillsUnknown
		t.worlds, t.successors = t.successors, t.worlds
		t.Clouds = append(t.Clouds, t.cloud())
	}
}

func (t *Tracker) setupWith(opponents chase.Skills) *chase.Setup {
	if t.setups[opponents] == nil {
		setup := t.rules
		setup.Skills[t.opponent] = opponents
		t.setups[opponents] = &setup
	}
	return t.setups[opponents]
}

// keep adds a world to the successors, if the side would have seen in it what it did see.
func (t *Tracker) keep(w *world) {
	if w.Captured != t.view.Captured || w.Star != t.view.Star || w.Seen(t.opponent) != t.view.Figures[t.opponent].Visible {
		return
	}
	for role := range w.Sides {
		c, seen := &w.Sides[role], &t.view.Figures[role]
		if seen.Visible && (c.Cell != seen.Cell || c.Dir != seen.Dir || c.Stars != seen.Stars || c.QueueLength() != seen.QueueLength) {
			return
		}
	}
	skills := w.Setup.Skills[t.opponent]
	if seen := &t.view.Figures[t.opponent]; seen.Visible {
		used := skills
		if skills = seen.Skills; t.skillsUnknown && used != skills {
			skills = chase.Equip(t.opponent, append(skills.Names(), used.Names()...))
		}
		if slices.ContainsFunc(used.List(), func(skill chase.Command) bool { return !skills.Has(skill) }) {
			return
		}
		w.Setup = t.setupWith(skills)
	}
	key := worldKey{[2]uint64{w.Sides[0].Essence(), w.Sides[1].Essence()}, skills, uint8(w.spareStars)}
	if _, repeated := t.known[key]; !repeated {
		t.known[key] = struct{}{}
		t.successors = append(t.successors, *w)
	}
}

// resume starts afresh from a sighting, with whatever counters a sighting does not show.
func (t *Tracker) resume(sighted chase.State) {
	skills := t.view.Figures[t.opponent].Skills
	w := world{State: sighted, spareStars: t.unplacedStars}
	for moves := range chase.SpeedMoves + 1 {
		for _, charging := range []bool{false, true} {
			if (moves == 0 || skills.Has(chase.Speed)) && (!charging || skills.Has(chase.Charge)) {
				w.Sides[t.opponent].Counters = chase.Counters{SpeedMoves: moves, Charging: charging}
				t.keep(&w)
			}
		}
	}
}

func (t *Tracker) cloud() []grid.Cell {
	board := t.rules.Map
	possible := make([]bool, board.Size.Area())
	for i := range t.worlds {
		possible[board.Size.Index(t.worlds[i].Sides[t.opponent].Cell)] = true
	}
	var cells []grid.Cell
	for c := range board.Size.Cells {
		// With the trail lost, the rules rule out nothing but obstacles.
		if possible[board.Size.Index(c)] || len(t.worlds) == 0 && board.Tile(c) != chase.Obstacle {
			cells = append(cells, c)
		}
	}
	return cells
}
