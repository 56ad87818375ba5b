package main

import (
	"fmt"
	"strings"

	"tailpanic/engine/games"
	"tailpanic/engine/lineup"
	"tailpanic/engine/match"
)

type runCommand struct {
	Replay      string `arg:"" optional:"" help:"A match to run scripts inside, or to branch from. Without it, a new one is played."`
	lineupFlags `set:"player=regular, or as a REPLAY recorded"`
	Out         string `placeholder:"FILE" help:"Save the replay."`
	Console     bool   `help:"Print what the scripts log, on standard error."`
	Profile     bool   `help:"Show which of each script's functions take the time."`
	JSON        bool   `help:"Print the result as JSON."`
}

func (c *runCommand) Validate() error {
	if c.Replay != "" && c.areUnset() {
		return fmt.Errorf("%q is taken for a REPLAY, which needs --chaser, --evader, --player or --branch beside it", c.Replay)
	}
	return c.validateWith(c.Replay)
}

func (c *runCommand) Run(env *environment) error {
	l, err := c.lineup(env, c.Replay)
	if err != nil {
		return err
	}
	ready, err := l.Ready(env.ctx, env.pool)
	if err != nil {
		return err
	}
	if ready.Ticks != nil {
		ready.Ticks.Forfeits = true
	}
	m, err := ready.Play(env.ctx, nil)
	if err != nil {
		return err
	}
	if c.Console {
		sayConsole(m)
	}
	sayFaults(m)
	if env.engine.WantsNode(m) {
		suggestNode()
	}
	var costs profile
	if c.Profile {
		if costs, err = profileOf(env, ready, m); err != nil {
			return err
		}
	}
	if err := c.report(l, m, costs); err != nil {
		return err
	}
	if c.Out != "" {
		if err := games.Save(m, c.Out); err != nil {
			return err
		}
	}
	if err := divergenceError(c.Replay, m); err != nil || !isFailure(m) {
		return err
	}
	return errAlreadyTold
}

func (c *runCommand) report(l lineup.Lineup, record games.Record, costs profile) error {
	result := outcomeOf(record)
	result.Profile = costs
	difference := l.FirstDifference(record, 0)
	switch {
	case c.JSON && l.Base == nil:
		return sayJSON(result)
	case c.JSON:
		return sayJSON(struct {
			outcome
			FirstDifference *match.Change `json:"firstDifference"`
			Notes           []string      `json:"notes"`
		}{result, difference, notesOf(record)})
	}
	sayResult(record)
	switch base := l.Replay(); {
	case l.Base == nil || l.OnlyWatches():
	case base != nil:
		say("The original ends in a %s on frame %d.", base.Result().Reason(), base.Result().EndFrame)
	default:
		say("The original: %s", l.Base.Summary())
	}
	if difference != nil {
		say("First difference from the record: on frame %d %s.", difference.Frame, difference)
	} else if l.Base != nil {
		say("Every answer is the one recorded.")
	}
	sayNotes(record)
	costs.say(record)
	return nil
}

func sayConsole(m match.Account) {
	for n := range m.LastFrame() + 1 {
		for seat := range m.Seats() {
			for _, line := range m.Decision(seat, n).Console {
				for text := range strings.SplitSeq(line.Text, "\n") {
					sayAside("[%d %s] %s", n, m.SeatName(seat), text)
				}
			}
		}
	}
}
