package main

import (
	"cmp"
	"fmt"
	"path/filepath"

	"tailpanic/engine/league/wire"
)

type challengeCommand struct {
	Opponent string `arg:"" optional:"" help:"A name on the leaderboard or a user's id, to play for no score. Without it the server picks an opponent, and the match counts."`
	Out      string `placeholder:"DIR" help:"Save the rounds here, as round-1.json and round-2.json."`
	Watch    bool   `help:"Show both rounds and the verdict in the window."`
	JSON     bool   `help:"Print the server's answer."`
}

func (c *challengeCommand) Run(env *environment) error {
	server, err := env.loggedIn()
	var opponent wire.ID
	if err == nil && c.Opponent != "" {
		opponent, err = server.FindUser(env.ctx, c.Opponent)
	}
	if err != nil {
		return err
	}
	r, text, err := server.Challenge(env.ctx, opponent)
	if err != nil {
		return err
	}
	if c.JSON {
		err = sayJSON(text)
	} else {
		sayChallenge(&r)
	}
	var stopped error
	for i, round := range r.Rounds {
		if stopped = cmp.Or(sayServerFaults(round.Faults), stopped); err == nil && c.Out != "" {
			err = server.SaveMatch(env.ctx, round.MatchID, filepath.Join(c.Out, fmt.Sprintf("round-%d.json", i+1)))
		}
	}
	if err == nil && c.Watch {
		err = watchReplay(env, server.RankedLink(r.RankedMatchID))
	}
	return cmp.Or(err, stopped)
}

func captureOf(frame *int) string {
	if frame == nil {
		return "no capture"
	}
	return fmt.Sprintf("capture on frame %d", *frame)
}

func sayChallenge(r *wire.Ranked) {
	for i, round := range r.Rounds {
		say("Round %d, %s: %s.", i+1, map[bool]string{true: "you chase", false: "you run"}[i == 0], captureOf(round.CaptureFrame))
	}
	verdict := map[bool]string{true: "You beat", false: "You lose to"}[r.WinnerSide == wire.Challenger]
	if r.IsPractice || r.Opponent.IsBot {
		say("%s %s. No score changes.", verdict, r.Opponent.Name)
	} else {
		say("%s %s. Your score is %g (%+g).", verdict, r.Opponent.Name, r.Challenger.ScoreAfter, r.Challenger.ScoreDelta)
	}
	say("%s", r.ViewURL)
}
