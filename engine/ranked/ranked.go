// Package ranked holds the rule of a ranked match: two rounds on one map, with the roles swapped.
package ranked

import (
	"tailpanic/engine/chase"
	"tailpanic/engine/words"
)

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
	frames         [2]int // on which the rounds ended, the earlier first
}

// Phrase says why it fell.
func (v Verdict) Phrase() words.Phrase {
	switch v.Ground {
	case OnlyCapture:
		return words.Of("The only capture of the two rounds.")
	case QuickerCapture:
		return words.Of("The quicker capture: frame %d against frame %d.", v.frames[0], v.frames[1])
	case EqualCaptures:
		return words.Of("Both captures took as long. Whoever chased first loses a tie.")
	}
	return words.Of("Nobody was caught. Whoever chased first loses a tie.")
}

// Judge takes the round in which the challenger chased, and the one in which its opponent did.
func Judge(challengers, opponents chase.Result) Verdict {
	v := Verdict{frames: [2]int{min(challengers.EndFrame, opponents.EndFrame), max(challengers.EndFrame, opponents.EndFrame)}}
	switch {
	case challengers.Captured != opponents.Captured:
		v.ChallengerWins, v.Ground = challengers.Captured, OnlyCapture
	case !challengers.Captured:
		v.Ground = NoCapture
	case challengers.EndFrame == opponents.EndFrame:
		v.Ground = EqualCaptures
	default:
		v.ChallengerWins, v.Ground = challengers.EndFrame < opponents.EndFrame, QuickerCapture
	}
	return v
}
