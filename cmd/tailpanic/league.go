package main

import (
	"time"

	"tailpanic/engine/client"
	"tailpanic/game"
)

type leagueCommand struct {
	Player string `arg:"" optional:"" help:"A name on the leaderboard or a user's id, for that player's history."`
	Watch  bool   `help:"Open the league in the window."`
	JSON   bool   `help:"Print it as JSON."`
}

func (c *leagueCommand) Run(env *environment) error {
	server, err := client.New(env.server)
	switch {
	case err != nil:
		return err
	case c.Watch:
		return openWindow(env, game.Options{League: server.Server})
	case c.Player != "":
		return c.history(env, server)
	}
	board, err := server.Leaderboard(env.ctx)
	if err != nil {
		return err
	} else if c.JSON {
		return sayJSON(board)
	}
	if len(board.Players) == 0 {
		say("Nobody has joined yet.")
	}
	for _, player := range board.Players {
		say("%3d  %5g  %s", player.Rank, player.RankScore, player.Name)
	}
	return nil
}

func (c *leagueCommand) history(env *environment, server *client.Client) error {
	id, err := server.FindUser(env.ctx, c.Player)
	if err != nil {
		return err
	}
	profile, err := server.Profile(env.ctx, id)
	if err != nil {
		return err
	} else if c.JSON {
		return sayJSON(profile)
	}
	say("%s: %g", profile.Name, profile.RankScore)
	for _, r := range profile.History {
		say("  %s  %-4s %+3g  %s  against %s", time.UnixMilli(r.CreatedAt).Format("01-02 15:04"), map[bool]string{true: "won", false: "lost"}[r.Won], r.ScoreDelta, server.RankedLink(r.RankedMatchID), r.Rival())
	}
	return nil
}
