package ranked

import (
	"testing"

	"tailpanic/engine/chase"
)

func TestJudge(t *testing.T) {
	caught := func(frame int) chase.Result { return chase.Result{Captured: true, EndFrame: frame} }
	escaped := chase.Result{EndFrame: chase.LastFrame}
	for rounds, want := range map[[2]chase.Result]struct {
		wins   bool
		ground Ground
	}{
		{caught(20), caught(21)}: {true, QuickerCapture},
		{caught(21), caught(20)}: {false, QuickerCapture},
		{caught(20), caught(20)}: {false, EqualCaptures},
		{caught(149), escaped}:   {true, OnlyCapture},
		{escaped, caught(149)}:   {false, OnlyCapture},
		{escaped, escaped}:       {false, NoCapture},
	} {
		if got := Judge(rounds[0], rounds[1]); got.ChallengerWins != want.wins || got.Ground != want.ground {
			t.Errorf("%v: got %v", rounds, got)
		}
	}
}
