package game

import (
	"tailpanic/engine/belief"
	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
)

// clouds are a show's belief clouds, worked out in the background once they are wanted.
type clouds struct {
	ready    [2][][]grid.Cell // by the role that is looked for, and by frame
	trackers [2]*belief.Tracker
	busy     [2]bool
}

// cloud gives where a role's opponent can take it to be on the frame on show, or nil for now.
func (a *app) cloud(s *show, role chase.Role) []grid.Cell {
	c := &s.clouds
	if s.begun && !c.busy[role] && len(c.ready[role]) < len(s.chase().Frames) {
		if c.trackers[role] == nil {
			c.trackers[role] = belief.NewTracker(role.Opponent())
		}
		// A few frames at a time, so that the first are not held up by the last.
		const batch = 30
		tracker, m := c.trackers[role], s.chase().Match
		m.Frames, c.busy[role] = m.Frames[:min(len(m.Frames), max(len(c.ready[role]), s.playback.Frame())+batch)], true
		go func() {
			tracker.Follow(&m)
			a.post(func() { c.ready[role], c.busy[role] = tracker.Clouds, false })
		}()
	}
	if frame := s.playback.Frame(); frame < len(c.ready[role]) {
		return c.ready[role][frame]
	}
	return nil
}
