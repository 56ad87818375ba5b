package main

import (
	"errors"
	"fmt"
	"path/filepath"

	"tailpanic/engine/arena"
	"tailpanic/engine/games"
	"tailpanic/engine/lineup"
	"tailpanic/engine/replay"
	"tailpanic/game"
)

type rankedCommand struct {
	Challenger string `arg:"" help:"The team that chases first and loses a tie. Alone: a ranked match's link or JSON from the site."`
	Opponent   string `arg:"" optional:"" help:"The other team."`
	Seed       *seed  `placeholder:"N" help:"The seed of the map (default: a random one, or the replay's)."`
	Map        string `placeholder:"REPLAY" help:"Take the map, the spawns and the stars from a replay."`
	Out        string `placeholder:"DIR" help:"Save the rounds here, as round-1.json and round-2.json."`
	Watch      bool   `help:"Show both rounds and the verdict in the window."`
	JSON       bool   `help:"Print the verdict as JSON."`
}

func (c *rankedCommand) Validate() error {
	switch {
	case c.Opponent == "" && lineup.IsTeam(games.Chase, c.Challenger):
		return errors.New("a ranked match needs two teams")
	case c.Opponent == "" && (c.Seed != nil || c.Map != ""):
		return errors.New("a ranked match from the site has its own seed and map")
	}
	return nil
}

func (c *rankedCommand) play(env *environment) (*arena.RankedMatch, error) {
	if c.Opponent == "" {
		return arena.OpenRanked(env.ctx, c.Challenger, env.server)
	}
	teams, err := lineup.LoadTeams(games.Chase, []string{c.Challenger, c.Opponent})
	if err != nil {
		return nil, err
	}
	stage := lineup.Stage{Seed: lineup.RandomSeed()}
	if c.Map != "" {
		lender, err := replay.Open(env.ctx, c.Map, env.server)
		if err != nil {
			return nil, err
		}
		stage = lineup.StageOf(lender, c.Map)
	}
	if c.Seed != nil {
		stage.Seed = uint32(*c.Seed)
	}
	return env.venue(0).Ranked(env.ctx, stage, &teams[0], &teams[1])
}

func (c *rankedCommand) Run(env *environment) error {
	r, err := c.play(env)
	if err != nil {
		return err
	}
	if err := c.report(r); err != nil {
		return err
	}
	var failure error
	for i, round := range r.Rounds {
		if c.Out != "" {
			if err := games.Save(round, filepath.Join(c.Out, fmt.Sprintf("round-%d.json", i+1))); err != nil {
				return err
			}
		}
		if round.Divergence != nil {
			complain("round %d: %v", i+1, round.Divergence)
		}
		if round.Divergence != nil || len(round.Stoppages()) > 0 {
			failure = errAlreadyTold
		}
	}
	if c.Watch {
		if err := openWindow(env, game.Options{Channel: &game.Channel{Programme: arena.Once(r)}}); err != nil {
			return err
		}
	}
	return failure
}

func (c *rankedCommand) report(r *arena.RankedMatch) error {
	type round struct {
		Round int `json:"round"`
		outcome
		CaptureFrame *int `json:"captureFrame"`
	}
	var rounds []round
	for i, record := range r.Rounds {
		sayFaults(record)
		if rounds = append(rounds, round{Round: i + 1, outcome: outcomeOf(record)}); record.Result().Captured {
			rounds[i].CaptureFrame = new(record.Result().EndFrame)
		}
	}
	names, side := r.Names(), []string{"challenger", "opponent"}[r.Winner()]
	if c.JSON {
		return sayJSON(map[string]any{
			"winnerSide": side, "winner": names[r.Winner()], "reason": r.Why().String(),
			"challenger": names[0], "opponent": names[1], "seed": r.Rounds[0].Seed, "rounds": rounds,
		})
	}
	for _, record := range r.Rounds {
		sayResult(record)
	}
	say("The %s (%s) wins. %s", side, names[r.Winner()], r.Why())
	return nil
}
