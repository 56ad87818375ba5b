package main

import (
	"cmp"
	"errors"
	"sync/atomic"

	"tailpanic/engine/chase"
	"tailpanic/engine/games"
	"tailpanic/engine/hotseat"
	"tailpanic/engine/lineup"
	"tailpanic/engine/replay"
	"tailpanic/game"
	"tailpanic/scripts"
)

type playCommand struct {
	Replay      string `arg:"" optional:"" help:"A match to take over, on frame 0 or the one that --branch names."`
	lineupFlags `set:"player=human"`
	Turns       bool   `help:"Play by turns, each seeing only what their side can."`
	Out         string `placeholder:"FILE" help:"Save the game here. Later ones are numbered after it."`
}

func (c *playCommand) Validate() error {
	if (c.Chaser != "" && c.Evader != "" || c.Player != nil) && !c.hasHuman() {
		return errors.New("neither player is human; to see two bots play, use tailpanic watch")
	}
	return c.validateWith(c.Replay)
}

func (c *playCommand) Run(env *environment) error { return c.play(env, lineup.Human) }

// play gives the roles of Tail Panic that are not named to a player.
func (c *playCommand) play(env *environment, unnamed string) error {
	if c.Replay != "" && c.Branch == nil {
		c.Branch = new(frame(0))
	}
	l, err := c.lineup(env, c.Replay)
	if err != nil {
		return err
	}
	if c.Player != nil {
		unnamed = scripts.Default
	}
	switch {
	case l.Game == games.Chase:
		l.Players = lineup.Players{cmp.Or(l.Players[0], unnamed), cmp.Or(l.Players[1], unnamed)}
	case c.Turns:
		return usageError{errors.New("--turns is for Tail Panic alone")}
	case c.Player == nil:
		l.Players = game.UsualPeople(l.Game)
	case len(l.PeopleSeats()) > game.MostPeople:
		return usageError{errors.New("there are keys for two people at most")}
	}
	if c.Out != "" {
		err = replay.CheckSavePath(c.Out)
	}
	if err == nil {
		// A mistyped name is better told now than from inside the window.
		trial, table := l, hotseat.NewTable()
		for _, role := range chase.Roles {
			trial.People[role], trial.AtWindow = table.Seat(role, chase.Skills{}), true
		}
		_, err = trial.Ready(env.ctx, env.pool)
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
