package main

import "tailpanic/scripts"

type botsCommand struct {
	JSON bool `help:"Print the list as JSON."`
}

func (c *botsCommand) Run() error {
	if c.JSON {
		return sayJSON(map[string]any{"bots": scripts.Bots})
	}
	for _, bot := range scripts.Bots {
		say("%-8s chaser, evader  %s", bot.Name, bot.About)
	}
	return nil
}
