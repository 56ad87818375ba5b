package host

import (
	"cmp"
	"slices"
	"time"

	"tailpanic/engine/match"
	"tailpanic/engine/script"
	"tailpanic/engine/script/api"
)

// profileTime gives goja, which samples every 10 ms, enough to go on.
const profileTime = 2 * time.Second

// profile makes the calls of a match over and over, and sums up where the time went.
func (s *seat) profile(calls []script.Request) (reply script.Reply) {
	crashed := func(err error) script.Reply {
		return script.Reply{Faults: []match.Fault{{Kind: match.Crashed, Message: err.Error()}}}
	}
	if err := s.engine.StartProfile(); err != nil {
		return crashed(err)
	}
	for began := time.Now(); time.Since(began) < profileTime; {
		for i := range calls {
			if reply = s.answer(&calls[i]); slices.ContainsFunc(reply.Faults, match.Fault.Stops) {
				return reply
			}
		}
	}
	samples, err := s.engine.StopProfile()
	if err != nil {
		return crashed(err)
	}
	return script.Reply{Costs: costsOf(samples)}
}

func costsOf(samples []api.Sample) (costs []script.Cost) {
	own, total, all := map[api.Place]float64{}, map[api.Place]float64{}, 0.0
	for _, sample := range samples {
		for i, place := range sample.Stack {
			if i == 0 {
				own[place] += sample.Weight
				all += sample.Weight
			}
			if !slices.Contains(sample.Stack[:i], place) {
				total[place] += sample.Weight
			}
		}
	}
	for place, weight := range total {
		if weight > 0 {
			costs = append(costs, script.Cost{Function: place.Function, Line: place.Line, Own: own[place] / all, Total: weight / all})
		}
	}
	slices.SortFunc(costs, func(a, b script.Cost) int {
		return cmp.Or(cmp.Compare(b.Own, a.Own), cmp.Compare(b.Total, a.Total), a.Line-b.Line)
	})
	return costs
}
