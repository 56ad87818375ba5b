package replay

import (
	"slices"

	"tailpanic/engine/chase"
	"tailpanic/engine/match"
)

// thought gives what a file says a side made of a frame, on which it is known to have played a command.
func (r *record) thought(frame int, role chase.Role, played chase.Command, injectedWhenActing bool) match.Thought {
	t := match.Thought{Answer: played}
	if injectedWhenActing {
		t.Returned = r.frames[frame+1].sides[role].Inject.unknownWord
		return t
	}
	side := &r.frames[frame].sides[role]
	t.Returned, t.Console = side.Inject.unknownWord, side.Console
	if r.fromSite {
		return t // there, the fields below would mean something else
	}
	if side.Returned != "" {
		t.Returned = string(side.Returned)
	}
	if side.WouldInject != nil {
		t.Answer = side.WouldInject.command
	}
	if millis := r.thinkMillis[sideKeys[role]]; frame < len(millis) {
		t.Took = match.FromMillis(millis[frame])
	}
	t.Drawings = match.Drawable(side.Drawings, r.board.Size)
	return t
}

// thinkMillis gives each timed side's time on each frame. It stays out of the frames, which are
// then the same whenever a match is played again.
func (r *Replay) thinkMillis() map[string][]float64 {
	bySide := map[string][]float64{}
	for role, key := range sideKeys {
		millis := make([]float64, len(r.Frames))
		for n := range r.Frames {
			millis[n] = match.Millis(r.Frames[n].Thoughts[role].Took)
		}
		if slices.Max(millis) > 0 {
			bySide[key] = millis
		}
	}
	return bySide
}
