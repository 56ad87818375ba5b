// Package ranked holds the rule of a ranked match: two rounds on one map, with the roles swapped.
package ranked

import "tailpanic/engine/chase"

// Ground is why a verdict fell.
type Ground int

// The grounds. The last two are ties, which the challenger loses.
const (
	OnlyCapture Ground = iota
	QuickerCapture
	EqualCaptures
	NoCapture
)

// Verdict is the outcome of both rounds.
type Verdict struct {
	ChallengerWins bool
	Ground         Ground
}

// Judge takes the round in which the challenger chased, and the one in which its opponent did.
func Judge(challengers, opponents chase.Result) Verdict {
	switch {
	case challengers.Captured != opponents.Captured:
		return Verdict{challengers.Captured, OnlyCapture}
	case !challengers.Captured:
		return Verdict{false, NoCapture}
	case challengers.EndFrame == opponents.EndFrame:
		return Verdict{false, EqualCaptures}
	}
	return Verdict{challengers.EndFrame < opponents.EndFrame, QuickerCapture}
}
