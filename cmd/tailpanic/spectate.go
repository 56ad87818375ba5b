package main

import (
	"errors"

	"tailpanic/engine/lineup"
	"tailpanic/game"
	"tailpanic/scripts"
)

type spectateCommand struct {
	What     []string `arg:"" optional:"" name:"dir|team" help:"One folder of replays, or two teams or more (default: the built-in bots)."`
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

func (c *spectateCommand) Run(env *environment) error {
	if len(c.What) == 0 {
		c.What = scripts.Names()
	}
	first := lineup.RandomSeed()
	if c.Seed != nil {
		first = uint32(*c.Seed)
	}
	programme, err := env.venue(1).NewProgramme(env.ctx, c.What, first)
	if err != nil {
		return err
	}
	return openWindow(env, game.Options{Channel: &game.Channel{Programme: programme, Speed: c.Speed, FullScreen: !c.Windowed}})
}
