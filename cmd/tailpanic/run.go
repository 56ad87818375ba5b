package main

import (
	"strings"

	"tailpanic/engine/chase"
	"tailpanic/engine/match"
	"tailpanic/engine/replay"
)

type runCommand struct {
	lineupFlags
	Out     string `placeholder:"FILE" help:"Save the replay."`
	Console bool   `help:"Print what the scripts log, on standard error."`
	JSON    bool   `help:"Print the result as JSON."`
}

func (c *runCommand) Run(env *environment) error {
	fixture, err := c.lineup(env).Fixture(env.ctx, env.pool)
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
	if !c.JSON {
		sayResult(m)
	} else if err := sayJSON(outcomeOf(m)); err != nil {
		return err
	}
	if c.Out != "" {
		if err := (&replay.Replay{Match: *m}).Save(c.Out); err != nil {
			return err
		}
	}
	if len(m.Stoppages()) > 0 {
		return errAlreadyTold
	}
	return nil
}

func sayConsole(m *match.Match) {
	for n, frame := range m.Frames {
		for _, role := range chase.Roles {
			for _, line := range frame.Console[role] {
				for text := range strings.SplitSeq(line.Text, "\n") {
					sayAside("[%d %s] %s", n, role, text)
				}
			}
		}
	}
}
