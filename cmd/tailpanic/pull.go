package main

import (
	"path/filepath"

	"tailpanic/engine/client"
)

type pullCommand struct {
	Dir  string `arg:"" optional:"" default:"." help:"The team's folder (default: this one). Replays go in its replays folder."`
	JSON bool   `help:"Print what was done as JSON."`
}

func (c *pullCommand) Run(env *environment) error {
	server, err := env.loggedIn()
	if err != nil {
		return err
	}
	transfers, err := server.PullScripts(env.ctx, c.Dir)
	if err != nil {
		return err
	}
	folder := filepath.Join(c.Dir, "replays")
	replays, err := server.PullReplays(env.ctx, folder)
	for _, t := range transfers {
		switch {
		case t.Beside != "":
			complain("warning: %s has changes that were never pushed, so it is left alone; the server's script is %s", t.File, t.Beside)
		case c.JSON:
		case !t.Changed:
			say("%s is up to date.", t.File)
		case t.Copy != "":
			say("Wrote %s. The one before is kept as %s", t.File, t.Copy)
		default:
			say("Wrote %s.", t.File)
		}
	}
	switch {
	case err != nil:
		return err
	case c.JSON:
		return sayJSON(map[string]any{"server": server.Server, "scripts": append([]client.Transfer{}, transfers...), "replays": append([]string{}, replays...)})
	case len(transfers) == 0:
		say("You have no script at %s.", server.Server)
	}
	say("%s in %s.", counted(len(replays), "new replay", "new replays"), folder)
	return nil
}
