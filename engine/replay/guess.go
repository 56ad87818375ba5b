package replay

import (
	"slices"

	"tailpanic/engine/chase"
	"tailpanic/engine/match"
)

// guess is one way to fill in what a record leaves out.
type guess struct {
	setup              *chase.Setup
	injectedWhenActing bool
	grants             []match.UnplacedStar // each handed over just before the frame that spends it
	unknownStars       int                  // how many may have been picked up so far

	agreesFor int // how many frames agree with the record
	released  int // how many skill commands succeed in them
}

func (g *guess) betterThan(other *guess) bool {
	return g.agreesFor > other.agreesFor || g.agreesFor == other.agreesFor && g.released > other.released
}

// How many frames the search for unknown stars may play, under our reading and under each other.
// Only a record with no stars, in which skills are asked for on most frames, comes near.
const (
	ourSteps   = 600_000
	otherSteps = 60_000
)

// bestGuess tries our reading of the rules, and the others only if ours cannot lead to the record.
func (r *record) bestGuess() guess {
	search := guessSearch{record: r, steps: ourSteps}
	ours := search.under(chase.Readings{CaptureAfterChaser: r.assumed.CaptureAfterChaser, CommandBeforePortal: r.assumed.CommandBeforePortal}, false)
	if r.fits(&ours) || !r.fromSite {
		return ours
	}
	const capture, portal, inject = 1, 2, 4
	for _, mix := range []int{inject, capture, portal, inject | capture, inject | portal, capture | portal, inject | capture | portal} {
		// Nobody acts on frame 0, so a command there was recorded when it was returned.
		if mix&inject != 0 && r.commands(0, false) != [2]chase.Command{} {
			continue
		}
		readings := chase.Readings{CaptureAfterChaser: mix&capture != 0, CommandBeforePortal: mix&portal != 0}
		search.steps = otherSteps
		if other := search.under(readings, mix&inject != 0); r.fits(&other) {
			return other
		}
	}
	return ours
}

func (r *record) fits(g *guess) bool { return g.agreesFor > r.result.EndFrame }

type guessSearch struct {
	*record
	best  guess
	steps int // left
}

// under gives the best guess at skills and stars under one reading.
func (s *guessSearch) under(readings chase.Readings, injectedWhenActing bool) guess {
	s.best = guess{agreesFor: -1}
	for _, chaser := range s.skillSets(chase.Chaser) {
		for _, evader := range s.skillSets(chase.Evader) {
			setup := &chase.Setup{Map: s.board, Skills: [2]chase.Skills{chaser, evader}, Stars: s.stars, Readings: readings}
			s.follow(guess{setup: setup, injectedWhenActing: injectedWhenActing}, chase.Start(setup))
		}
	}
	return s.best
}

// follow plays on from a state for as long as it agrees with the record.
func (s *guessSearch) follow(g guess, state chase.State) {
	for s.conform(&state) == nil {
		g.agreesFor = state.Frame + 1
		for _, side := range &state.Sides {
			g.released += countDeeds(side, chase.Deed.SpentStar)
		}
		if s.fits(&g) {
			break
		}
		next := s.advance(g, state)
		// Counted only now, since a star needs a frame to be picked up in before it can be spent.
		if s.starIsUnknown(&state) {
			g.unknownStars++
		}
		state = next
	}
	if g.betterThan(&s.best) {
		s.best = g
	}
}

// advance gives the next state. Where a skill then fails for want of a star, and an unknown one
// is to spare, it first follows the match in which that skill succeeds.
func (s *guessSearch) advance(g guess, state chase.State) chase.State {
	s.steps--
	next := state.Step(s.commands(state.Frame, g.injectedWhenActing))
	for _, role := range chase.Roles {
		if len(g.grants) < g.unknownStars && s.steps > 0 && !s.isUnbeatable() && countDeeds(next.Sides[role], chase.Deed.LackedStar) > 0 {
			richer, funded := g, state
			richer.grants = append(slices.Clip(g.grants), match.UnplacedStar{Frame: next.Frame, Role: role})
			funded.Sides[role].Stars++
			following := s.advance(richer, funded)
			if s.starIsUnknown(&state) {
				richer.unknownStars++
			}
			s.follow(richer, following)
		}
	}
	return next
}

// isUnbeatable reports whether the best guess so far fits, and spends every star there could be.
func (s *guessSearch) isUnbeatable() bool {
	stars := chase.Chaser.InitialStars()
	for frame := range s.result.EndFrame - 1 {
		if _, due := chase.StarSlot(frame); due {
			stars++
		}
	}
	return s.fits(&s.best) && s.best.released == stars
}

func countDeeds(c chase.Character, counts func(chase.Deed) bool) (n int) {
	for _, deed := range c.Deeds {
		if counts(deed) {
			n++
		}
	}
	return n
}
