package hotseat

import (
	"slices"

	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
)

// mostTaps is over three seconds' worth at the fastest pace.
const mostTaps = 16

// Pilot steers a character in real time. Each tap is one command, in order. A way that is held
// fills the frames that no tap does.
type Pilot struct {
	taps []Intent
	held []grid.Dir // the latest last
}

// Tap notes a press.
func (p *Pilot) Tap(intent Intent) {
	if len(p.taps) < mostTaps {
		p.taps = append(p.taps, intent)
	}
}

// Hold says which ways are now held down.
func (p *Pilot) Hold(ways []grid.Dir) {
	p.held = slices.DeleteFunc(p.held, func(way grid.Dir) bool { return !slices.Contains(ways, way) })
	for _, way := range ways {
		if !slices.Contains(p.held, way) {
			p.held = append(p.held, way)
		}
	}
}

// Taps gives those that have yet to act.
func (p *Pilot) Taps() []Intent { return p.taps }

// Next gives the command for a frame.
func (p *Pilot) Next(s chase.State, role chase.Role) chase.Command {
	var intent Intent
	switch {
	case IsCarried(s, role):
	case len(p.taps) > 0:
		intent, p.taps = p.taps[0], p.taps[1:]
	case len(p.held) > 0:
		intent = Going(p.held[len(p.held)-1])
	}
	return intent.command(s.Sides[role].Dir)
}
