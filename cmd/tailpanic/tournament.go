package main

import (
	"errors"
	"fmt"
	"strings"

	"tailpanic/engine/arena"
	"tailpanic/engine/games"
	"tailpanic/engine/lineup"
)

type tournamentCommand struct {
	Teams      []string `arg:"" name:"team" help:"Each a folder with chaser.js and evader.js, or a built-in bot. In the other games a script will do."`
	arenaFlags `set:"seeds=1-20"`
	CSV        string `placeholder:"FILE" help:"Save the tables for a spreadsheet."`
}

func (c *tournamentCommand) Run(env *environment) (err error) {
	t := arena.Tournament{Venue: env.venue(c.Jobs)}
	if c.CSV != "" {
		if err := arena.CheckCSVPath(c.CSV); err != nil {
			return err
		}
	}
	if t.Teams, err = lineup.LoadTeams(env.game, c.Teams); err != nil {
		return err
	}
	if t.Stages, err = c.stages(env, arena.TournamentSeeds); err != nil {
		return err
	}
	if err := t.Check(); err != nil {
		return err
	}
	progress, erase := progressOf[*arena.TournamentReport](t.Planned())
	r, err := t.Run(env.ctx, progress)
	erase()
	var saveErr error
	if c.CSV != "" && r.Matches > 0 && !arena.DidNotLoad(err) {
		saveErr = r.SaveCSV(c.CSV)
	}
	if err = c.conclude(env, r, r.Trouble, r.Matches, r.Planned, func() { sayTournament(env.game, r) }, err); saveErr != nil {
		complain("%v", saveErr)
		return errors.Join(err, errAlreadyTold)
	}
	return err
}

// sayTournament puts names last, where their widths upset no column.
func sayTournament(game games.Game, r *arena.TournamentReport) {
	measure, format := r.Measure()
	say(" #  %6s  95%% interval    won   lost  team", measure)
	for _, row := range r.Standings {
		e, interval := row.Measure(), ""
		if e.HasInterval() {
			interval = fmt.Sprintf("%4.0f to %4.0f", e.Low, e.High)
		}
		say("%2d  %6s  %12s  %5d  %5d  %s", row.Rank, fmt.Sprintf(format, e.Value), interval, row.Wins, row.Losses, row.Name)
	}
	say("")
	if game == games.Chase {
		say("Ranked matches won as the challenger of each team, in the order above:")
	} else {
		say("Matches won from the first half of the seats against each team, in the order above:")
	}
	for i, row := range r.Standings {
		var cells strings.Builder
		for j, m := range r.Cross[i] {
			cell := fmt.Sprintf("%d/%d", m.Wins, m.Played)
			if i == j {
				cell = "-"
			}
			fmt.Fprintf(&cells, "%9s", cell)
		}
		say("%s  %s", &cells, row.Name)
	}
}
