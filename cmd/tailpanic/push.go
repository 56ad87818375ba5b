package main

import (
	"strings"

	"tailpanic/engine/client"
)

type pushCommand struct {
	What   []string `arg:"" optional:"" name:"team|script" help:"A team's folder (default: this one), or scripts named after their role."`
	Chaser string   `placeholder:"FILE" help:"The chaser's script."`
	Evader string   `placeholder:"FILE" help:"The evader's script."`
	DryRun bool     `help:"Check, and show the changes, but upload nothing."`
	JSON   bool     `help:"Print what was done as JSON."`
}

func (c *pushCommand) Run(env *environment) error {
	if len(c.What) == 0 && c.Chaser+c.Evader == "" {
		c.What = []string{"."}
	}
	files, err := client.ScriptsIn(c.What, [2]string{c.Chaser, c.Evader})
	if err != nil {
		return err
	}
	server, err := env.loggedIn()
	if err != nil {
		return err
	}
	transfers, err := server.Push(env.ctx, env.pool, files, func(changes []client.Transfer) bool {
		for _, t := range changes {
			if !c.JSON {
				sayDiff(t)
			}
		}
		return !c.DryRun
	})
	if err != nil {
		return err
	}
	if c.JSON {
		return sayJSON(map[string]any{"server": server.Server, "dryRun": c.DryRun, "scripts": transfers})
	}
	for _, t := range transfers {
		switch {
		case !t.Changed:
			say("%s is already your %s at %s.", t.File, t.Role, server.Server)
		case c.DryRun:
			say("%s would become your %s at %s.", t.File, t.Role, server.Server)
		case t.Copy != "":
			say("%s is now your %s at %s. The one before is kept as %s", t.File, t.Role, server.Server, t.Copy)
		default:
			say("%s is now your %s at %s.", t.File, t.Role, server.Server)
		}
	}
	return nil
}

// sayDiff leaves out a script that is new, all of which would be shown.
func sayDiff(t client.Transfer) {
	const longest = 200
	if strings.Contains(t.Diff, "\n@@ -0,0 ") {
		return
	}
	lines := strings.Split(strings.TrimSuffix(t.Diff, "\n"), "\n")
	for _, line := range lines[:min(len(lines), longest)] {
		if line != "" {
			say("%s", strings.ReplaceAll(line, "\t", "    "))
		}
	}
	if len(lines) > longest {
		say("… and %d more lines; --json has them all.", len(lines)-longest)
	}
}
