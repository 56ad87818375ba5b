package main

import (
	"cmp"

	"tailpanic/engine/games"
	"tailpanic/engine/replay"
	"tailpanic/engine/tickgame"
)

type replayCommand struct {
	Replay string `arg:"" help:"A file, a link or a match id."`
	Out    string `placeholder:"FILE" help:"Write it in the full form, with positions on every frame."`
	JSON   bool   `help:"Print the result as JSON."`
}

func (c *replayCommand) Run(env *environment) error {
	r, err := env.open(c.Replay)
	if err != nil {
		return err
	}
	if ofChase, isChase := r.(*replay.Replay); c.JSON {
		err = sayJSON(struct {
			outcome
			Divergence   *replay.Divergence `json:"divergence"`
			StarsUnknown bool               `json:"starsUnknown"`
			Notes        []string           `json:"notes"`
		}{outcomeOf(r), divergenceOf(r), isChase && ofChase.StarsUnknown(), notesOf(r)})
	} else {
		sayReplay(r)
	}
	if err == nil && c.Out != "" {
		err = games.Save(r, c.Out)
	}
	return cmp.Or(err, divergenceError(c.Replay, r))
}

func sayReplay(r games.Record) {
	sayFaults(r)
	sayResult(r)
	if m, ofTicks := r.(*tickgame.Match); ofTicks && m.IsImported() {
		say("It is another program's record of states, which the rules cannot check.")
	} else if divergenceOf(r) == nil {
		say("The rebuilt match agrees with the record.")
	}
	sayNotes(r)
}
