package main

import (
	"cmp"
	"fmt"

	"tailpanic/engine/chase"
	"tailpanic/engine/explain"
	"tailpanic/engine/replay"
	"tailpanic/engine/story"
)

type explainCommand struct {
	Replay string `arg:"" help:"A file, a link or a match id."`
	Frame  *frame `placeholder:"N" help:"Explain this frame alone, in full."`
	JSON   bool   `help:"Print every frame as JSON."`
}

func (c *explainCommand) Run(env *environment) error {
	r, err := replay.Open(env.ctx, c.Replay, env.server)
	if err != nil {
		return err
	}
	frames := explain.Match(&r.Match)
	if c.Frame != nil {
		if int(*c.Frame) >= len(frames) {
			return fmt.Errorf("%s: it has no frame %d: the match ends on frame %d", c.Replay, *c.Frame, len(frames)-1)
		}
		frames = []explain.Frame{frames[*c.Frame].InFull(&r.Match)}
	}
	switch {
	case c.JSON:
		err = sayJSON(struct {
			Frames     []explain.Frame    `json:"frames"`
			Rebuilt    bool               `json:"rebuilt"`
			Divergence *replay.Divergence `json:"divergence"`
			Notes      []string           `json:"notes"`
		}{frames, r.Rebuilt(), r.Divergence, r.Notes()})
	case c.Frame != nil:
		sayFrame(r, frames[0])
	default:
		sayChanges(r, frames)
	}
	return cmp.Or(err, divergenceError(c.Replay, r))
}

// sayChanges gives a line for each change of a reason, and for each wasted command.
func sayChanges(r *replay.Replay, frames []explain.Frame) {
	say("frame  side    why")
	for n, f := range frames {
		for _, role := range chase.Roles {
			side, before := f.Side(role), frames[max(n-1, 0)].Side(role)
			if n == 0 || side.Reason != before.Reason {
				say("%5d  %s  %s", n, role, side.Reason)
			}
			if side.Wasted && (n == 0 || side.Outcome != before.Outcome) {
				say("%5d  %s  %s", n, role, side.Outcome)
			}
		}
	}
	sayFaults(r)
	sayResult(r)
	sayNotes(r)
}

func sayFrame(r *replay.Replay, f explain.Frame) {
	say("Frame %d. %s.", f.Frame, f.Summary)
	for _, role := range chase.Roles {
		side := f.Side(role)
		say("%s at %s, facing %s: %s.", story.Title(role), side.Cell, side.Facing, side.Reason)
		if !side.Seen {
			say("  For all the %s knows, it can be on %s.", role.Opponent(), story.Cells(len(side.Possible)))
		}
		say("  It returns %s; %s.", side.Returned, side.Outcome)
		for _, line := range side.Console {
			say("  %s: %s", line.Level, line.Text)
		}
	}
	say("")
	for _, line := range f.Sketch(r.Setup.Map) {
		say("%s", line)
	}
	sayNotes(r)
}
