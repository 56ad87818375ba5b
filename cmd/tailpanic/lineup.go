package main

import (
	"errors"
	"fmt"
	"strconv"

	"tailpanic/engine/chase"
	"tailpanic/engine/lineup"
	"tailpanic/engine/replay"
)

// lineupFlags name a match to play.
type lineupFlags struct {
	Chaser string `placeholder:"PLAYER" help:"Who chases (default: regular, or as a REPLAY recorded)."`
	Evader string `placeholder:"PLAYER" help:"Who runs (default: regular, or as a REPLAY recorded)."`
	stageFlags
}

// stageFlags say where it is played.
type stageFlags struct {
	Seed   *seed  `placeholder:"N" help:"The seed of the map, the stars and Math.random (default: a random one, or the replay's)."`
	Map    string `placeholder:"REPLAY" help:"Take the map, the spawns and the stars from a replay."`
	Branch *frame `placeholder:"N" help:"With a REPLAY: the frame on which the players take over."`
}

func (f lineupFlags) hasHuman() bool { return f.Chaser == lineup.Human || f.Evader == lineup.Human }

// validateWith refuses flags that make no sense with a REPLAY, or without one.
func (f lineupFlags) validateWith(ref string) error {
	switch {
	case ref != "" && (f.Seed != nil || f.Map != ""):
		return errors.New("a REPLAY has its own seed and map; to play a new match on its map, use --map REPLAY")
	case ref == "" && f.Branch != nil:
		return errors.New("--branch needs a REPLAY to branch from")
	}
	return nil
}

// lineup gives the match that the flags ask for: a new one, or else one inside a replay or out of it.
func (f lineupFlags) lineup(env *environment, ref string) (lineup.Lineup, error) {
	players := [2]string{f.Chaser, f.Evader}
	if ref == "" {
		return lineup.Lineup{Players: players, Seed: (*uint32)(f.Seed), Map: f.Map, Server: env.server}, nil
	}
	base, err := replay.Open(env.ctx, ref, env.server)
	switch {
	case err != nil:
		return lineup.Lineup{}, err
	case f.Branch != nil:
		return lineup.Branch(base, int(*f.Branch), players)
	}
	return lineup.Inside(base, players), nil
}

// seed is always decimal: kong would read 010 as eight.
type seed uint32

func (s *seed) UnmarshalText(text []byte) error {
	value, err := lineup.ParseSeed(string(text))
	*s = seed(value)
	return err
}

// frame is a frame's number, decimal like a seed.
type frame int

func (f *frame) UnmarshalText(text []byte) error {
	value, err := strconv.Atoi(string(text))
	if *f = frame(value); err != nil || value < 0 || value > chase.LastFrame {
		return fmt.Errorf("a frame must be from 0 to %d, not %q", chase.LastFrame, text)
	}
	return nil
}
