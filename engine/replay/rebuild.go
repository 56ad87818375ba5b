package replay

import (
	"tailpanic/engine/chase"
	"tailpanic/engine/match"
)

// rebuild plays a record through the rules to its recorded end.
func rebuild(rec *record) *Replay {
	g := rec.bestGuess()
	r := &Replay{Match: rec.header, assumed: rec.assumed, logs: rec.logs, Divergence: rec.diverged}
	r.Setup, r.grants, r.SkillsUnknown = g.setup, g.grants, rec.assumed.SkillsUnknown
	r.assumed.CaptureAfterChaser = g.setup.Readings.CaptureAfterChaser
	r.assumed.CommandBeforePortal = g.setup.Readings.CommandBeforePortal
	r.assumed.InjectedWhenActing = r.assumed.InjectedWhenActing || g.injectedWhenActing

	for state := chase.Start(g.setup); ; {
		differs := rec.conform(&state)
		if differs != nil && (r.Divergence == nil || differs.Frame < r.Divergence.Frame) {
			r.Divergence = differs
		}
		r.assumed.StarsUnknown = r.assumed.StarsUnknown || rec.starIsUnknown(&state)
		frame := match.Frame{State: state, Amended: differs != nil}
		if !state.Captured {
			frame.Commands = rec.commands(state.Frame, g.injectedWhenActing)
		}
		for _, role := range chase.Roles {
			frame.Thoughts[role] = rec.thought(state.Frame, role, frame.Commands[role], g.injectedWhenActing)
		}
		r.Frames = append(r.Frames, frame)
		if state.Frame == rec.result.EndFrame {
			return r
		}
		for _, grant := range g.grants {
			if grant.Frame == state.Frame+1 {
				state.Sides[grant.Role].Stars++
			}
		}
		state = state.Step(frame.Commands)
	}
}
