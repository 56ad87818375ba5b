package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"

	"tailpanic/engine/league/wire"
	"tailpanic/engine/match"
	"tailpanic/engine/replay"
)

type practiceCommand struct {
	Side  string `arg:"" optional:"" name:"role" enum:"chaser,evader," default:"" help:"Which of your uploaded scripts plays: chaser (the default) or evader."`
	Role  string `enum:"chaser,evader," default:"" hidden:""`
	Seed  *seed  `placeholder:"N" help:"The server's seed of the map (default: a random one)."`
	Out   string `placeholder:"FILE" help:"Save the replay."`
	Watch bool   `help:"Open the match in the window."`
	JSON  bool   `help:"Print the server's answer."`
}

func (c *practiceCommand) Validate() error {
	if c.Side != "" && c.Role != "" && c.Side != c.Role {
		return errors.New("give one role")
	}
	if c.Out != "" {
		return replay.CheckSavePath(c.Out)
	}
	return nil
}

func (c *practiceCommand) Run(env *environment) error {
	server, err := env.loggedIn()
	if err != nil {
		return err
	}
	role := cmp.Or(c.Side, c.Role, "chaser")
	p, text, err := server.Practise(env.ctx, wire.MatchRequest{Role: role, Seed: (*uint32)(c.Seed)})
	if err != nil {
		return err
	}
	stopped := sayServerFaults(p.Faults)
	if c.JSON {
		err = sayJSON(text)
	} else {
		won := (p.Winner == "player1") == (role == "chaser")
		say("Your %s %s: %s on frame %d. Seed %d.", role, map[bool]string{true: "wins", false: "loses"}[won], p.EndReason, p.EndFrame, p.Seed)
		say("%s", p.ReplayURL)
	}
	if err == nil && c.Out != "" {
		err = server.SaveMatch(env.ctx, p.MatchID, c.Out)
	}
	if err == nil && c.Watch {
		err = watchReplay(env, server.MatchLink(p.MatchID))
	}
	return cmp.Or(err, stopped)
}

// sayServerFaults tells of the user's own faults, which a league reports and the site does not.
// It gives errAlreadyTold if a script was stopped.
func sayServerFaults(reported any) (stopped error) {
	var m match.Match
	text, _ := json.Marshal(reported)
	_ = json.Unmarshal(text, &m.Faults) // another server may mean something else by the name
	if sayFaults(&m); slices.ContainsFunc(m.Faults, match.Fault.Stops) {
		return errAlreadyTold
	}
	return nil
}
