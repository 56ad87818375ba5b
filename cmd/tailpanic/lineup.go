package main

import "tailpanic/engine/lineup"

// lineupFlags name a match to play.
type lineupFlags struct {
	Chaser string `placeholder:"PLAYER" help:"Who chases (default: regular)."`
	Evader string `placeholder:"PLAYER" help:"Who runs (default: regular)."`
	Seed   *seed  `placeholder:"N" help:"The seed of the map, the stars and Math.random (default: a random one, or the replay's)."`
	Map    string `placeholder:"REPLAY" help:"Take the map, the spawns and the stars from a replay."`
}

func (f lineupFlags) lineup(env *environment) lineup.Lineup {
	return lineup.Lineup{Players: [2]string{f.Chaser, f.Evader}, Seed: (*uint32)(f.Seed), Map: f.Map, Server: env.server}
}

// seed is always decimal: kong would read 010 as eight.
type seed uint32

func (s *seed) UnmarshalText(text []byte) error {
	value, err := lineup.ParseSeed(string(text))
	*s = seed(value)
	return err
}
