package main

import (
	"cmp"
	"errors"
	"sync/atomic"

	"tailpanic/engine/chase"
	"tailpanic/engine/hotseat"
	"tailpanic/engine/lineup"
	"tailpanic/engine/replay"
	"tailpanic/game"
)

type playCommand struct {
	Replay string `arg:"" optional:"" help:"A match to take over, on frame 0 or the one that --branch names."`
	Chaser string `placeholder:"PLAYER" help:"Who chases (default: human)."`
	Evader string `placeholder:"PLAYER" help:"Who runs (default: human)."`
	stageFlags
	Turns bool   `help:"Play by turns, each seeing only what their side can."`
	Out   string `placeholder:"FILE" help:"Save the game here. Later ones are numbered after it."`
}

func (c *playCommand) players() lineupFlags {
	return lineupFlags{cmp.Or(c.Chaser, lineup.Human), cmp.Or(c.Evader, lineup.Human), c.stageFlags}
}

func (c *playCommand) Validate() error {
	if !c.players().hasHuman() {
		return errors.New("neither player is human; to see two bots play, use tailpanic watch")
	}
	return c.players().validateWith(c.Replay)
}

func (c *playCommand) Run(env *environment) error {
	flags := c.players()
	if c.Replay != "" && flags.Branch == nil {
		flags.Branch = new(frame(0))
	}
	l, err := flags.lineup(env, c.Replay)
	if err == nil && c.Out != "" {
		err = replay.CheckSavePath(c.Out)
	}
	if err == nil {
		// A mistyped name is better told now than from inside the window.
		trial, table := l, hotseat.NewTable()
		for _, role := range chase.Roles {
			trial.People[role] = table.Seat(role, chase.Skills{})
		}
		_, err = trial.Fixture(env.ctx, env.pool)
	}
	if err != nil {
		return err
	}
	var failed atomic.Bool
	err = openWindow(env, game.Options{Play: &game.Play{Lineup: l, Turns: c.Turns, Out: c.Out, Wrote: func(path string, err error) {
		if err != nil {
			failed.Store(true)
			complain("%v", err)
		} else {
			say("Wrote %s", path)
		}
	}}})
	if err == nil && failed.Load() {
		return errAlreadyTold
	}
	return err
}
