package hunt

import (
	"testing"

	"tailpanic/engine/tickgame"
)

func TestThePilotFollowsTheKeys(t *testing.T) {
	type keys = map[int][]tickgame.Action // by the tick that they come before
	for _, test := range []struct {
		name           string
		press, release keys
		want           []tickgame.Action
	}{
		{"a held key repeats", keys{0: {Up}}, nil, []tickgame.Action{Up, Up, Up}},
		{"a tap is one step", keys{0: {Up}}, keys{0: {Up}}, []tickgame.Action{Up}},
		{"a key let go during the cooldown is one step", keys{0: {Up}}, keys{4: {Up}}, []tickgame.Action{Up}},
		{"the newest key wins while it is held", keys{0: {Up}, 2: {Left}}, keys{8: {Left}}, []tickgame.Action{Up, Left, Up}},
		{"a tap during the cooldown is kept", keys{0: {Up}, 2: {Left}}, keys{3: {Left}}, []tickgame.Action{Up, Left, Up}},
		{"only the last tap is kept", keys{0: {Up}, 1: {Left}, 2: {Right}}, keys{3: {Up, Left, Right}}, []tickgame.Action{Up, Right}},
	} {
		t.Run(test.name, func(t *testing.T) {
			s, p := field(StagHunt, middle), Game.NewPilot()
			var steps []tickgame.Action
			for tick := range 18 {
				for _, key := range test.press[tick] {
					p.Press(key)
				}
				for _, key := range test.release[tick] {
					p.Release(key)
				}
				action := p.Next(s, 0)
				if s = s.play(1, action); action != 0 {
					steps = append(steps, action)
				}
			}
			expect(t, "steps", steps, test.want)
		})
	}
}

func TestATapDuringACardIsForgotten(t *testing.T) {
	s, p := field(StagHunt, middle).play(999), Game.NewPilot()
	p.Press(Up)
	p.Release(Up)
	expect(t, "actions", []tickgame.Action{p.Next(s, 0), p.Next(s.play(1), 0)}, []tickgame.Action{0, 0})
}
