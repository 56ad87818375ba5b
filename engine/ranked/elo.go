package ranked

import "math"

// The scores of guide §4.8.
const (
	FirstScore     = 1200
	MatchingWindow = 300 // how far an opponent's score may be from the challenger's
	LeastOpponent  = 800
	upperTier      = 1800
)

// ScoreChange is what a match adds to one player's score.
func ScoreChange(own, other int, won bool) int {
	expected, extra := 1/(1+math.Pow(10, float64(other-own)/400)), 0.0
	if own >= upperTier {
		extra = 2
	}
	if won {
		return int(math.Round((32 + extra) * (1 - expected)))
	}
	return -int(math.Round((18 + extra) * expected))
}
