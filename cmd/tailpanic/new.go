package main

import (
	"path/filepath"

	"tailpanic/engine/lineup"
)

type newCommand struct {
	Dir       string `arg:"" help:"The folder for chaser.js and evader.js. It is made if need be."`
	TypesOnly bool   `help:"Write only the type definitions, for scripts that you already have."`
	JSON      bool   `help:"Print the list of files as JSON."`
}

func (c *newCommand) Run() error {
	files, err := lineup.NewTeam(c.Dir, !c.TypesOnly)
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
		say("Open the folder in an editor, and watch each save play:")
		say(`  tailpanic watch --chaser "%s" --evader "%s"`, filepath.Join(c.Dir, "chaser.js"), filepath.Join(c.Dir, "evader.js"))
	}
	return nil
}
