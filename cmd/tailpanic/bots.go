package main

import (
	"tailpanic/engine/games"
	"tailpanic/scripts"
)

type botsCommand struct {
	JSON bool `help:"Print the list as JSON."`
}

func (c *botsCommand) Run(env *environment) error {
	bots, parts := scripts.Bots[env.game.Name()], env.game.Name()
	if env.game == games.Chase {
		parts = "chaser, evader"
	}
	if c.JSON {
		return sayJSON(map[string]any{"bots": bots})
	}
	for _, bot := range bots {
		say("%-8s %s  %s", bot.Name, parts, bot.About)
	}
	return nil
}
