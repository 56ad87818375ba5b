package main

import (
	"cmp"
	"errors"
	"sync/atomic"

	"tailpanic/engine/games"
	"tailpanic/engine/replay"
	"tailpanic/game"
	"tailpanic/scripts"
)

type watchCommand struct {
	Replay      string `arg:"" optional:"" help:"A file, a link or a match id. Without it, a match is played live. A script given with it is run on what its side saw."`
	lineupFlags `set:"player=regular, or as a REPLAY recorded"`
	View        string `default:"all" placeholder:"VIEW" help:"Whose view to show: all, chaser, evader or split; in the other games, a seat's number from 0."`
	Frame       *frame `placeholder:"N" help:"Open paused on this frame."`
}

func (c *watchCommand) Validate() error { return c.validateWith(c.Replay) }

func (c *watchCommand) Run(env *environment) (err error) {
	if c.hasHuman() {
		return (&playCommand{Replay: c.Replay, lineupFlags: c.lineupFlags}).play(env, scripts.Default)
	}
	options := game.Options{Frame: (*int)(c.Frame), Ref: c.Replay}
	if c.Replay != "" && c.areUnset() {
		err = openReplay(env, &options)
	} else {
		err = c.makeReady(env, &options)
	}
	if err != nil {
		return err
	}
	if options.View, err = game.ParseView(options.Game, c.View); err != nil {
		return usageError{err}
	}
	if err := c.Frame.check(options.Game); err != nil {
		return err
	}
	var failed atomic.Bool
	options.Played = func(m games.Record, err error) {
		if err != nil {
			complain("%v", err)
		} else {
			sayFaults(m)
		}
		failed.Store(err != nil || isFailure(m))
	}
	if err = openWindow(env, options); err == nil && failed.Load() {
		return errAlreadyTold
	}
	return err
}

func (c *watchCommand) makeReady(env *environment, options *game.Options) error {
	l, err := c.lineup(env, c.Replay)
	if options.Game = l.Game; err == nil {
		options.Ready, err = l.Ready(env.ctx, env.pool)
	}
	return err
}

// openReplay fills in what the options refer to: a replay, or an offer to fetch one.
func openReplay(env *environment, options *game.Options) error {
	record, err := env.open(options.Ref)
	if summary, isSummary := errors.AsType[*replay.Summary](err); isSummary {
		options.Offer, err = summary, nil
	} else if err == nil {
		options.Replay, options.Game = record, games.Of(record)
	}
	return err
}

func openWindow(env *environment, options game.Options) error {
	options.Pool, options.Engine, options.Server, options.Game = env.pool, env.engine, env.server, cmp.Or(options.Game, env.game)
	return game.Run(env.ctx, options, nil)
}

// watchReplay opens the window on a file, a link or a match id.
func watchReplay(env *environment, ref string) error {
	options := game.Options{Ref: ref}
	if err := openReplay(env, &options); err != nil {
		return err
	}
	return openWindow(env, options)
}
