package hunt

import (
	"slices"

	"tailpanic/engine/tickgame"
)

// pilot steers by the newest key that is held. A press waits out the cooldown, so that no tap is lost.
type pilot struct {
	held []tickgame.Action // the newest last
	tap  tickgame.Action
}

func (p *pilot) Press(action tickgame.Action) {
	p.Release(action)
	p.held, p.tap = append(p.held, action), action
}

func (p *pilot) Release(action tickgame.Action) {
	p.held = slices.DeleteFunc(p.held, func(held tickgame.Action) bool { return held == action })
}

func (p *pilot) Next(state tickgame.State, seat int) (action tickgame.Action) {
	s := state.(*State)
	switch h := &s.Hunters[seat]; {
	case s.Phase == Card || !h.OnBoard():
		p.tap = 0
	case h.Cooldown > 0:
	case p.tap != 0:
		action, p.tap = p.tap, 0
	case len(p.held) > 0:
		action = p.held[len(p.held)-1]
	}
	return action
}
