package replay

import (
	"fmt"

	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
	"tailpanic/engine/words"
)

// conform makes a rebuilt state agree with all that is recorded of its frame, since the record
// wins, and gives the first thing that differed.
func (r *record) conform(s *chase.State) (first *Divergence) {
	differs := func(field string, recorded, rebuilt any) {
		if first == nil {
			first = &Divergence{s.Frame, field, fmt.Sprint(recorded), fmt.Sprint(rebuilt)}
		}
	}
	frame := &r.frames[s.Frame]
	for role := range frame.sides {
		recorded, c := &frame.sides[role], &s.Sides[role]
		if cell, ok := recorded.cell(); ok && cell != c.Cell {
			differs(sideKeys[role]+".position", cell, c.Cell)
			from := c.Cell
			if deeds := c.Deeds.List(); len(deeds) > 0 {
				from = deeds[0].From
			}
			c.Cell, c.Deeds = cell, chase.Deeds{{Kind: chase.Displaced, From: from, To: cell, Dir: c.Dir}}
		}
		if recorded.Facing != nil && grid.DirOfFacing(*recorded.Facing) != c.Dir {
			differs(sideKeys[role]+".facing", grid.DirOfFacing(*recorded.Facing), c.Dir)
			c.Dir = grid.DirOfFacing(*recorded.Facing)
		}
		if recorded.Stars != nil && int(*recorded.Stars) != c.Stars {
			differs(sideKeys[role]+".stars", *recorded.Stars, c.Stars)
			c.Stars = int(*recorded.Stars)
		}
	}
	for _, role := range chase.Roles {
		if seen := frame.sides[role].Seen; seen != nil && *seen != s.Seen(role) {
			differs(sideKeys[role]+".seen", *seen, s.Seen(role))
		}
	}
	if frame.star.recorded && frame.star.Star != s.Star {
		differs("star", frame.star.Star, s.Star)
		s.Star = frame.star.Star
	}
	if s.StarIsDue() && !r.starIsUnknown(s) {
		differs("star", s.Star, words.Keep("a new one"))
	}

	isLast := s.Frame == r.result.EndFrame
	if captured := isLast && r.result.Captured; captured != s.Captured || isLast && !s.Over() {
		rebuilt := words.Keep("no capture on this frame")
		if s.Over() {
			rebuilt = describeResult(s.Result())
		}
		differs("result", describeResult(r.result), rebuilt)
		s.Captured, s.TimeUp = captured, isLast && !captured
	}
	if isLast && r.reason != "" && r.reason != r.result.Reason() {
		differs("endReason", r.reason, r.result.Reason())
	}
	if isLast && !r.fromSite && r.has(s.Frame+1) {
		differs("the next frame", words.Keep("played"), words.Keep("none after the end"))
	}
	return first
}

// starIsUnknown reports whether a star is due on this frame that the record says nothing about.
func (r *record) starIsUnknown(s *chase.State) bool {
	if !s.StarIsDue() {
		return false
	}
	slot, _ := chase.StarSlot(s.Frame)
	return !r.stars.Given[slot].Present && (!r.frames[s.Frame].star.recorded || r.assumed.StarsUnknown)
}

func describeResult(r chase.Result) string {
	return words.Keep("a %v on frame %d", r.Reason(), r.EndFrame)
}
