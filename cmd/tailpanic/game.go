package main

import (
	"fmt"
	"slices"
	"strings"

	"tailpanic/engine/games"
)

// gameFlags turn a command to one of the other games.
type gameFlags struct {
	Game    string `placeholder:"trails|hunt" help:"Another game than Tail Panic: Trails and territory, or Cooperative Hunting. A replay names its own."`
	Variant string `placeholder:"NAME" help:"Of the hunt: staghunt (the default), coop-mining, lbf or predator-prey."`
}

// forAnyGame are the commands that the flags fit.
var forAnyGame = []string{"open", "watch", "play", "run", "replay", "export", "batch", "tournament", "spectate", "new", "check", "bots"}

func (f gameFlags) gameOf(command string) (games.Game, error) {
	game, err := games.Named(f.Game, f.Variant)
	if name, _, _ := strings.Cut(command, " "); game != games.Chase && !slices.Contains(forAnyGame, name) {
		err = fmt.Errorf("%s is for Tail Panic alone", name)
	}
	return game, err
}

// open reads a replay of any game, but for one that the flags rule out.
func (env *environment) open(ref string) (games.Record, error) {
	record, err := games.Open(env.ctx, ref, env.server)
	if err == nil && env.game != games.Chase && games.Of(record).Rules != env.game.Rules {
		err = fmt.Errorf("%s: it is a replay of %s, not of %s", ref, games.Of(record).Phrase(), env.game.Phrase())
	}
	return record, err
}
