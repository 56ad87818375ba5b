package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"tailpanic/engine/games"
	"tailpanic/engine/lineup"
)

// playerFlags say who plays.
type playerFlags struct {
	Chaser string   `placeholder:"PLAYER" help:"Who chases (default: ${player})."`
	Evader string   `placeholder:"PLAYER" help:"Who runs (default: ${player})."`
	Player []string `sep:"none" placeholder:"PLAYER" help:"In any game, once for each seat in order. The last takes the seats that are left, unless there is a REPLAY; there, - keeps a seat as recorded."`
}

func (f playerFlags) nameNobody() bool { return f.Chaser == "" && f.Evader == "" && f.Player == nil }

func (f playerFlags) hasHuman() bool {
	return slices.Contains(append([]string{f.Chaser, f.Evader}, f.Player...), lineup.Human)
}

// players leaves empty the seats that are not named.
func (f playerFlags) players(game games.Game, inReplay bool) (players lineup.Players, err error) {
	switch byRole := f.Chaser != "" || f.Evader != ""; {
	case byRole && (game != games.Chase || f.Player != nil):
		return players, usageError{errors.New("--chaser and --evader are for Tail Panic, in place of --player")}
	case byRole:
		return lineup.Players{f.Chaser, f.Evader}, nil
	case len(f.Player) > game.Seats():
		return players, usageError{fmt.Errorf("%s has %d seats, and --player is given %d times", game.Phrase(), game.Seats(), len(f.Player))}
	}
	players = lineup.Filled(game, f.Player)
	for seat, player := range players {
		// There are not keys for a person in every seat.
		if player == "-" || seat >= len(f.Player) && (inReplay || player == lineup.Human) {
			players[seat] = ""
		}
	}
	return players, nil
}

// lineupFlags name a match to play.
type lineupFlags struct {
	playerFlags
	stageFlags
}

func (f lineupFlags) areUnset() bool { return f.nameNobody() && f.stageFlags == stageFlags{} }

// stageFlags say where it is played.
type stageFlags struct {
	Seed   *seed  `placeholder:"N" help:"The seed of the map, the stars and Math.random (default: a random one, or the replay's)."`
	Map    string `placeholder:"REPLAY" help:"Take the map, the spawns and the stars from a replay."`
	Branch *frame `placeholder:"N" help:"With a REPLAY: the frame on which the players take over."`
}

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
func (f lineupFlags) lineup(env *environment, ref string) (l lineup.Lineup, err error) {
	if ref == "" {
		l = lineup.Lineup{Game: env.game, Seed: (*uint32)(f.Seed), Map: f.Map, Server: env.server}
		l.Players, err = f.players(env.game, false)
		return l, err
	}
	base, err := env.open(ref)
	if err != nil {
		return l, err
	}
	switch players, err := f.players(games.Of(base), true); {
	case err != nil:
		return l, err
	case f.Branch != nil:
		return lineup.Branch(base, int(*f.Branch), players)
	default:
		return lineup.Inside(base, players)
	}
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
	if *f = frame(value); err != nil || value < 0 {
		return fmt.Errorf("a frame is a whole number from 0, not %q", text)
	}
	return nil
}

// check refuses a frame that no match of a game has.
func (f *frame) check(game games.Game) error {
	if f != nil && int(*f) > game.LastFrame() {
		return usageError{fmt.Errorf("a frame must be from 0 to %d, not %d", game.LastFrame(), *f)}
	}
	return nil
}
