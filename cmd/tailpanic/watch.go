package main

import (
	"cmp"
	"errors"
	"slices"
	"sync/atomic"

	"tailpanic/engine/match"
	"tailpanic/engine/replay"
	"tailpanic/game"
	"tailpanic/scripts"
)

type watchCommand struct {
	Replay string `arg:"" optional:"" help:"A file, a link or a match id. Without it, a match is played live. A script given with it is run on what its side saw."`
	lineupFlags
	View  string `enum:"all,chaser,evader,split" default:"all" help:"Whose view to show: all, chaser, evader or split."`
	Frame *frame `placeholder:"N" help:"Open paused on this frame."`
}

func (c *watchCommand) Validate() error { return c.validateWith(c.Replay) }

func (c *watchCommand) Run(env *environment) (err error) {
	if c.hasHuman() {
		return (&playCommand{Replay: c.Replay, Chaser: cmp.Or(c.Chaser, scripts.Default), Evader: cmp.Or(c.Evader, scripts.Default), stageFlags: c.stageFlags}).Run(env)
	}
	options := game.Options{View: game.View(slices.Index(game.ViewNames, c.View)), Frame: (*int)(c.Frame), Ref: c.Replay}
	if c.Replay != "" && c.lineupFlags == (lineupFlags{}) {
		return openWindow(env, options)
	}
	if options.Lineup, err = c.lineup(env, c.Replay); err != nil {
		return err
	}
	if options.Fixture, err = options.Lineup.Fixture(env.ctx, env.pool); err != nil {
		return err
	}
	var failed atomic.Bool
	options.Played = func(m *match.Match, err error) {
		if err != nil {
			complain("%v", err)
		} else {
			sayFaults(m)
		}
		failed.Store(err != nil || len(m.Stoppages()) > 0)
	}
	if err = openWindow(env, options); err == nil && failed.Load() {
		return errAlreadyTold
	}
	return err
}

// openWindow shows the options' fixture, or else the replay that they refer to, or else the home screen.
func openWindow(env *environment, options game.Options) (err error) {
	options.Pool, options.Engine, options.Server = env.pool, env.engine, env.server
	if options.Ref != "" && options.Fixture == nil {
		options.Replay, err = replay.Open(env.ctx, options.Ref, env.server)
		if options.Offer, _ = errors.AsType[*replay.Summary](err); err != nil && options.Offer == nil {
			return err
		}
	}
	return game.Run(env.ctx, options, nil)
}
