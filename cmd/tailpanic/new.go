package main

import (
	"errors"

	"tailpanic/engine/games"
	"tailpanic/engine/lineup"
)

type newCommand struct {
	Dir       string `arg:"" help:"The folder for chaser.js and evader.js, or for trails.js or hunt.js. It is made if need be."`
	TypesOnly bool   `help:"Write only the type definitions, for scripts that you already have."`
	JSON      bool   `help:"Print the list of files as JSON."`
}

func (c *newCommand) Validate() error {
	if c.Dir == "" {
		return errors.New("the folder's name is empty; for this folder, give a dot")
	}
	return nil
}

func (c *newCommand) Run(env *environment) error {
	files, err := lineup.NewTeam(env.game, c.Dir, !c.TypesOnly)
	if err != nil {
		return err
	}
	if c.JSON {
		return sayJSON(map[string]any{"dir": c.Dir, "files": files})
	}
	for _, file := range files {
		say("Wrote %s", file)
	}
	if !c.TypesOnly {
		say("Open the folder in an editor. To watch each save play, run this in it:")
		if name := env.game.Name(); env.game != games.Chase {
			say("  tailpanic watch --game %s --player %s.js --player regular", name, name)
		} else {
			say("  tailpanic watch --chaser chaser.js --evader evader.js")
		}
	}
	return nil
}
