package main

import (
	"fmt"

	"tailpanic/engine/replay"
)

type replayCommand struct {
	Replay string `arg:"" help:"A file, a link or a match id."`
	Out    string `placeholder:"FILE" help:"Write it in the full form, with positions on every frame."`
	JSON   bool   `help:"Print the result as JSON."`
}

func (c *replayCommand) Run(env *environment) error {
	r, err := replay.Open(env.ctx, c.Replay, env.server)
	if err != nil {
		return err
	}
	if c.JSON {
		err = sayJSON(struct {
			outcome
			Divergence   *replay.Divergence `json:"divergence"`
			StarsUnknown bool               `json:"starsUnknown"`
			Notes        []string           `json:"notes"`
		}{outcomeOf(&r.Match), r.Divergence, r.StarsUnknown(), r.Notes()})
	} else {
		sayReplay(r)
	}
	if err == nil && c.Out != "" {
		err = r.Save(c.Out)
	}
	if err == nil && r.Divergence != nil {
		err = fmt.Errorf("%s: %w", c.Replay, r.Divergence)
	}
	return err
}

func sayReplay(r *replay.Replay) {
	sayFaults(&r.Match)
	sayResult(&r.Match)
	if r.Divergence == nil {
		say("The rebuilt match agrees with the record.")
	}
	sayNotes(r)
}

func sayNotes(r *replay.Replay) {
	for _, note := range r.Notes() {
		say("%s", note)
	}
}
