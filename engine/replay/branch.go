package replay

import (
	"slices"

	"tailpanic/engine/chase"
	"tailpanic/engine/match"
	"tailpanic/engine/words"
)

// AsPast gives the match for a new one to begin as, up to a frame.
func (r *Replay) AsPast(until int) *match.Past {
	return &match.Past{Match: &r.Match, Until: until, Held: r.heldOn(until)}
}

// heldOn gives the unplaced stars that were due by a frame, and that the record spends after it.
func (r *Replay) heldOn(frame int) []match.UnplacedStar {
	return slices.DeleteFunc(slices.Clone(r.grants[:min(r.unplacedBy(frame), len(r.grants))]), func(g match.UnplacedStar) bool { return g.Frame <= frame })
}

func (r *Replay) unplacedBy(frame int) (due int) {
	for _, f := range r.Frames[:min(frame+1, len(r.Frames))] {
		if f.State.StarIsDue() {
			due++
		}
	}
	return due
}

// Continued gives a match that began as this one, up to a frame, with all that was assumed of
// those frames.
func (r *Replay) Continued(m match.Match, until int) Replay {
	m.SkillsUnknown = r.SkillsUnknown
	if until >= len(r.Frames) {
		m.ID, m.CreatedAt, m.BranchFrame = r.ID, r.CreatedAt, r.BranchFrame
		if r.BranchFrame != nil {
			m.Assumptions = slices.Concat(m.Assumptions, r.assumedOfPast(*r.BranchFrame))
		}
		if r.assumed.StarsUnknown {
			m.Assumptions = append(slices.Clip(m.Assumptions),
				words.Keep("The script is given no state.star where the record places none, and too few me.stars, so from frame 29 it may answer differently for that reason alone."))
		}
		same := *r
		same.Match = m
		return same
	}
	branch := Replay{Match: m, assumed: r.assumed, grants: r.grants}
	branch.BranchFrame = &until
	if r.Divergence != nil && r.Divergence.Frame <= until {
		branch.Divergence = r.Divergence
	}
	branch.assumed.StarsUnknown = r.assumed.StarsUnknown && r.unplacedBy(until) > 0
	branch.Assumptions = slices.Concat(m.Assumptions, r.assumedOfPast(until))
	return branch
}

// AssumedInBranch says what a branch from a frame would take for granted.
func (r *Replay) AssumedInBranch(frame int) []string {
	notes := r.assumedOfPast(frame)
	if r.assumed.SkillsUnknown {
		notes = append(notes, words.Keep("The record lists no skills. A side keeps those that it asked for, and a script's own choice fills any slot left."))
	}
	if r.Setup.Readings != (chase.Readings{}) {
		notes = append(notes, words.Keep("The record follows only under another reading of the rules, which the branch keeps."))
	}
	return notes
}

func (r *Replay) assumedOfPast(frame int) (notes []string) {
	switch {
	case !r.assumed.StarsUnknown:
	case r.unplacedBy(frame) > 0:
		notes = append(notes, words.Keep("The record does not place its stars. One that was due by frame %d is not drawn, and pays only for a skill "+
			"that it seems to have paid for. The seed places later ones.", frame))
	default:
		notes = append(notes, words.Keep("The record does not place its stars, so the seed does."))
	}
	if r.Divergence != nil && r.Divergence.Frame > frame {
		notes = append(notes, words.Keep("The original parts from the rules on frame %d, so even its own commands lead elsewhere.", r.Divergence.Frame))
	}
	return notes
}
