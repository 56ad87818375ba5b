package trails

import (
	"slices"
	"testing"

	"tailpanic/engine/tickgame"
)

func TestPilot(t *testing.T) {
	start := Start(1)
	redSentHome := *start
	redSentHome.cancel(Red, Smudged, start.Map.Homes[Red])
	for _, test := range []struct {
		name          string
		state         *State
		seat          int
		presses, want []tickgame.Action
	}{
		{"no press carries on", start, Red, nil, []tickgame.Action{0}},
		{"two presses queue and a third is dropped", start, Red, []tickgame.Action{North, Stop, West}, []tickgame.Action{North, Stop, 0}},
		{"being sent home empties the queue", &redSentHome, Red, []tickgame.Action{North, West}, []tickgame.Action{0, 0}},
		{"the other seat keeps its queue", &redSentHome, Blue, []tickgame.Action{North, West}, []tickgame.Action{North, West}},
	} {
		pilot := Game.NewPilot()
		for _, a := range test.presses {
			pilot.Press(a)
			pilot.Release(a)
		}
		got := []tickgame.Action{pilot.Next(test.state, test.seat)}
		for range test.want[1:] {
			got = append(got, pilot.Next(start, test.seat))
		}
		if !slices.Equal(got, test.want) {
			t.Errorf("%s: got %v, want %v", test.name, got, test.want)
		}
	}
}
