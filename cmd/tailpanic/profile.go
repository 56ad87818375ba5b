package main

import (
	"cmp"
	"sync"

	"tailpanic/engine/games"
	"tailpanic/engine/lineup"
	"tailpanic/engine/match"
	"tailpanic/engine/script"
)

// profile has the costs of each seat that a script takes, by the seat's name.
type profile map[string][]script.Cost

func profileOf(env *environment, ready *lineup.Ready, m games.Record) (profile, error) {
	costs, errs := make([][]script.Cost, m.Seats()), make([]error, m.Seats())
	var all sync.WaitGroup
	for seat := range costs {
		if !m.Heading().StoppedBefore(m.SeatName(seat), 0) {
			all.Go(func() { costs[seat], errs[seat] = ready.Profile(env.ctx, m, seat) })
		}
	}
	all.Wait()
	p := profile{}
	for seat := range costs {
		if costs[seat] != nil {
			p[m.SeatName(seat).String()] = costs[seat]
		}
	}
	return p, cmp.Or(errs...)
}

func (p profile) say(m games.Record) {
	const listed = 12
	for seat := range m.Seats() {
		costs, profiled := p[m.SeatName(seat).String()]
		if !profiled {
			continue
		}
		say("")
		say("%s (%s): %.2f ms a frame", games.Of(m).SeatTitle(seat), m.Player(seat).Name, match.Millis(match.Thinking(m, seat))/float64(m.LastFrame()+1))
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
