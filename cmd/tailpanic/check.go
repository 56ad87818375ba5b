package main

import (
	"tailpanic/engine/lineup"
	"tailpanic/engine/script"
)

type checkCommand struct {
	Scripts []string `arg:"" name:"script" help:"The .js files to check, or teams' folders."`
	JSON    bool     `help:"Print the verdicts as JSON."`
}

type verdict struct {
	File     string           `json:"file"`
	OK       bool             `json:"ok"`
	Findings []script.Finding `json:"findings"`
}

func (c *checkCommand) Run(env *environment) error {
	report := struct {
		OK      bool      `json:"ok"`
		Scripts []verdict `json:"scripts"`
	}{OK: true}
	var files []string
	for _, ref := range c.Scripts {
		files = append(files, lineup.ScriptsOf(env.game, ref)...)
	}
	for _, file := range files {
		findings, err := env.pool.CheckFile(env.ctx, env.game.Rules, file)
		if err != nil {
			return err
		}
		v := verdict{file, script.Accepted(findings), append([]script.Finding{}, findings...)}
		report.OK, report.Scripts = report.OK && v.OK, append(report.Scripts, v)
		for _, finding := range findings {
			if finding.Refused {
				complain("%s", finding.Describe(file))
			} else if !c.JSON {
				say("risk: %s", finding.Describe(file))
			}
		}
		if v.OK && !c.JSON {
			say("%s: ok", file)
		}
	}
	if c.JSON {
		if err := sayJSON(report); err != nil {
			return err
		}
	}
	if !report.OK {
		return errAlreadyTold
	}
	return nil
}
