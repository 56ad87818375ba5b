package main

import (
	"fmt"
	"strings"

	"tailpanic/engine/chase"
	"tailpanic/engine/lineup"
	"tailpanic/engine/match"
	"tailpanic/engine/replay"
)

type runCommand struct {
	Replay string `arg:"" optional:"" help:"A match to run scripts inside, or to branch from. Without it, a new one is played."`
	lineupFlags
	Out     string `placeholder:"FILE" help:"Save the replay."`
	Console bool   `help:"Print what the scripts log, on standard error."`
	Profile bool   `help:"Show which of each script's functions take the time."`
	JSON    bool   `help:"Print the result as JSON."`
}

func (c *runCommand) Validate() error {
	if c.Replay != "" && c.lineupFlags == (lineupFlags{}) {
		return fmt.Errorf("%q is taken for a REPLAY, which needs --chaser, --evader or --branch beside it", c.Replay)
	}
	return c.validateWith(c.Replay)
}

func (c *runCommand) Run(env *environment) error {
	l, err := c.lineup(env, c.Replay)
	if err != nil {
		return err
	}
	fixture, err := l.Fixture(env.ctx, env.pool)
	if err != nil {
		return err
	}
	m, err := fixture.Play(env.ctx, nil)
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
		if costs, err = profileOf(env, fixture, m); err != nil {
			return err
		}
	}
	record := l.Record(*m)
	if err := c.report(l, &record, costs); err != nil {
		return err
	}
	if c.Out != "" {
		if err := record.Save(c.Out); err != nil {
			return err
		}
	}
	if record.Divergence != nil {
		return fmt.Errorf("%s: %w", c.Replay, record.Divergence)
	}
	if len(m.Stoppages()) > 0 {
		return errAlreadyTold
	}
	return nil
}

func (c *runCommand) report(l lineup.Lineup, record *replay.Replay, costs profile) error {
	result := outcomeOf(&record.Match)
	result.Profile = costs
	difference := l.FirstDifference(&record.Match, chase.AllSeeing)
	switch {
	case c.JSON && l.Base == nil:
		return sayJSON(result)
	case c.JSON:
		return sayJSON(struct {
			outcome
			FirstDifference *match.Change `json:"firstDifference"`
			Notes           []string      `json:"notes"`
		}{result, difference, record.Notes()})
	}
	sayResult(&record.Match)
	if l.Base != nil && !l.OnlyWatches() {
		say("The original ends in a %s on frame %d.", l.Base.Result().Reason(), l.Base.Result().EndFrame)
	}
	if difference != nil {
		say("First difference from the record: on frame %d %s.", difference.Frame, difference)
	} else if l.Base != nil {
		say("Every answer is the one recorded.")
	}
	sayNotes(record)
	costs.say(&record.Match)
	return nil
}

func sayConsole(m *match.Match) {
	for n, frame := range m.Frames {
		for _, role := range chase.Roles {
			for _, line := range frame.Thoughts[role].Console {
				for text := range strings.SplitSeq(line.Text, "\n") {
					sayAside("[%d %s] %s", n, role, text)
				}
			}
		}
	}
}
