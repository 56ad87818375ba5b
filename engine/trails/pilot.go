package trails

import "tailpanic/engine/tickgame"

// queueLength lets a quick double tap make a U-turn, without keys running on long after they were pressed.
const queueLength = 2

// pilot plays one press a tick, in order.
type pilot struct{ queue []tickgame.Action }

func (p *pilot) Press(a tickgame.Action) {
	if len(p.queue) < queueLength {
		p.queue = append(p.queue, a)
	}
}

// Release changes nothing, since a painter carries on by itself.
func (*pilot) Release(tickgame.Action) {}

func (p *pilot) Next(s tickgame.State, seat int) (next tickgame.Action) {
	if s.(*State).Painters[seat].SentHome() {
		p.queue = nil
	}
	if len(p.queue) > 0 {
		next, p.queue = p.queue[0], p.queue[1:]
	}
	return next
}
