package replay

import (
	"fmt"
	"slices"

	"tailpanic/engine/chase"
	"tailpanic/engine/match"
)

// AsPast gives the match for a new one to begin as, up to a frame.
func (r *Replay) AsPast(until int) *match.Past {
	return &match.Past{Match: &r.Match, Until: until, SkillsUnknown: r.assumed.SkillsUnknown}
}

// Continued gives a match that began as this one, up to a frame, with all that was assumed of
// those frames.
func (r *Replay) Continued(m match.Match, until int) Replay {
	if until >= len(r.Frames) {
		same := *r
		m.ID, m.CreatedAt, m.Assumptions = r.ID, r.CreatedAt, slices.Concat(r.Assumptions, m.Assumptions)
		same.Match = m
		return same
	}
	branch := Replay{Match: m, assumed: r.assumed}
	if r.Divergence != nil && r.Divergence.Frame <= until {
		branch.Divergence = r.Divergence
	}
	branch.assumed.StarsUnknown = slices.ContainsFunc(r.Frames[:until+1], func(f match.Frame) bool { return f.State.StarIsDue() })
	branch.Assumptions = slices.Concat(m.Assumptions, r.assumedOfStars(until))
	return branch
}

// AssumedInBranch says what a branch from a frame would take for granted.
func (r *Replay) AssumedInBranch(frame int) []string {
	notes := r.assumedOfStars(frame)
	if r.assumed.SkillsUnknown {
		notes = append(notes, "The record lists no skills. A side keeps those that it asked for, and a script's own choice fills any slot left.")
	}
	if r.Setup.Readings != (chase.Readings{}) {
		notes = append(notes, "The record follows only under another reading of the rules, which the branch keeps.")
	}
	return notes
}

func (r *Replay) assumedOfStars(frame int) []string {
	if !r.assumed.StarsUnknown {
		return nil
	}
	return []string{fmt.Sprintf("The record places no stars. On frame %d none is taken to lie on the field or to be held unspent, and the seed places later ones.", frame)}
}
