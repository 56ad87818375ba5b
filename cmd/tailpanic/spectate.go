package main

import (
	"errors"
	"slices"

	"github.com/alecthomas/kong"

	"tailpanic/engine/arena"
	"tailpanic/engine/client"
	"tailpanic/engine/lineup"
	"tailpanic/game"
	"tailpanic/scripts"
)

type spectateCommand struct {
	What     []string `arg:"" optional:"" name:"dir|team" help:"One folder of replays, or two teams or more (default: the built-in bots, or with --server that league's new matches)."`
	Seed     *seed    `placeholder:"N" help:"The seed of the teams' first match (default: a random one)."`
	Speed    float64  `default:"1" help:"From 0.25 to 16."`
	Windowed bool     `help:"Do not fill the screen."`
}

func (c *spectateCommand) Validate() error {
	if c.Speed >= 0.25 && c.Speed <= 16 {
		return nil
	}
	return errors.New("--speed must be from 0.25 to 16")
}

func (c *spectateCommand) Run(env *environment, line *kong.Context) error {
	programme, err := c.programme(env, line)
	if err != nil {
		return err
	}
	return openWindow(env, game.Options{Channel: &game.Channel{Programme: programme, Speed: c.Speed, FullScreen: !c.Windowed}})
}

func (c *spectateCommand) programme(env *environment, line *kong.Context) (arena.Programme, error) {
	// The flag asks for a league. The variable alone only says where links lead.
	if len(c.What) == 0 && slices.ContainsFunc(line.Path, func(p *kong.Path) bool { return p.Flag != nil && p.Flag.Name == "server" }) {
		server, err := client.New(env.server)
		if err != nil {
			return nil, err
		}
		return arena.Follow(env.ctx, server, arena.FollowInterval)
	}
	if len(c.What) == 0 {
		c.What = scripts.Names()
	}
	first := lineup.RandomSeed()
	if c.Seed != nil {
		first = uint32(*c.Seed)
	}
	return env.venue(1).NewProgramme(env.ctx, env.game, c.What, first)
}
