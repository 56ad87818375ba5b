package main

import (
	"cmp"
	"sync"
	"time"

	"tailpanic/engine/chase"
	"tailpanic/engine/match"
	"tailpanic/engine/replay"
	"tailpanic/engine/script"
	"tailpanic/engine/story"
)

// profile has the costs of each side that is a script, by its role.
type profile map[string][]script.Cost

func profileOf(env *environment, fixture *match.Fixture, m *match.Match) (profile, error) {
	var costs [2][]script.Cost
	var errs [2]error
	var both sync.WaitGroup
	for _, role := range chase.Roles {
		if !m.StoppedBefore(role, 0) {
			both.Go(func() { costs[role], errs[role] = env.pool.Profile(env.ctx, fixture.Seats[role], m, role) })
		}
	}
	both.Wait()
	p := profile{}
	for _, role := range chase.Roles {
		if costs[role] != nil {
			p[role.String()] = costs[role]
		}
	}
	return p, cmp.Or(errs[:]...)
}

func (p profile) say(m *match.Match) {
	const listed = 12
	for _, role := range chase.Roles {
		costs, profiled := p[role.String()]
		if !profiled {
			continue
		}
		var thinking time.Duration
		for n := range m.Frames {
			thinking += m.Frames[n].Thoughts[role].Took
		}
		say("")
		say("%s (%s): %.2f ms a frame", story.Title(role), m.Players[role].Name, replay.Millis(thinking)/float64(len(m.Frames)))
		if len(costs) == 0 {
			say("  too quick to sample")
			continue
		}
		say("     own   total   line  function")
		for _, cost := range costs[:min(len(costs), listed)] {
			say("  %5.1f%%  %5.1f%%  %5d  %s", 100*cost.Own, 100*cost.Total, cost.Line, cmp.Or(cost.Function, "(no name)"))
		}
	}
}
