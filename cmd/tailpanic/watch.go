package main

import (
	"errors"
	"fmt"
	"slices"
	"sync/atomic"

	"tailpanic/engine/chase"
	"tailpanic/engine/match"
	"tailpanic/engine/replay"
	"tailpanic/game"
)

type watchCommand struct {
	Replay string `arg:"" optional:"" help:"A file, a link or a match id. Without it, a match is played live."`
	lineupFlags
	View  string `enum:"all,chaser,evader" default:"all" help:"Whose view to show: all, chaser or evader."`
	Frame *int   `placeholder:"N" help:"Open paused on this frame."`
}

func (c *watchCommand) Validate() error {
	if c.Replay != "" && c.lineupFlags != (lineupFlags{}) {
		return errors.New("a REPLAY has its own players, seed and map; to play on its map, use --map REPLAY")
	}
	if c.Frame != nil && (*c.Frame < 0 || *c.Frame > chase.LastFrame) {
		return fmt.Errorf("--frame must be from 0 to %d", chase.LastFrame)
	}
	return nil
}

func (c *watchCommand) Run(env *environment) (err error) {
	view := slices.IndexFunc(chase.Viewpoints[:], func(v chase.Viewpoint) bool { return v.String() == c.View })
	options := game.Options{View: chase.Viewpoints[view], Frame: c.Frame}
	if c.Replay != "" {
		return openWindow(env, options, c.Replay)
	}
	options.Lineup = c.lineup(env)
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
	if err = openWindow(env, options, ""); err == nil && failed.Load() {
		return errAlreadyTold
	}
	return err
}

// openWindow shows a replay if ref is not empty, and else what the options say.
func openWindow(env *environment, options game.Options, ref string) (err error) {
	options.Pool, options.Server, options.Ref = env.pool, env.server, ref
	if ref != "" {
		options.Replay, err = replay.Open(env.ctx, ref, env.server)
		if options.Offer, _ = errors.AsType[*replay.Summary](err); err != nil && options.Offer == nil {
			return err
		}
	}
	return game.Run(env.ctx, options, nil)
}
