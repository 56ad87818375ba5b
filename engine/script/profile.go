package script

import (
	"cmp"
	"context"
	"slices"

	"tailpanic/engine/chase"
	"tailpanic/engine/match"
	"tailpanic/engine/tickgame"
)

// Cost is one function's share of a script's time, from 0 to 1.
type Cost struct {
	Function string  `json:"function"` // empty if it has no name
	Line     int     `json:"line"`
	Own      float64 `json:"own"`   // with the helpers and built-ins that it calls
	Total    float64 `json:"total"` // with the script's other functions too
}

// Profile has the script of a seat go through its side of a match again, for a few seconds, and
// gives its functions, the dearest first. It gives nil for a seat that is no script.
func (p *Pool) Profile(ctx context.Context, taken match.Seat, m *match.Match, role chase.Role) ([]Cost, error) {
	original, isScript := taken.(*seat)
	if !isScript {
		return nil, nil
	}
	var calls []Request
	noter := &seat{pool: p, source: original.source, here: func(r *Request) Reply {
		if calls = append(calls, *r); r.View != nil {
			calls[len(calls)-1].View = new(*r.View)
		}
		return Reply{}
	}}
	_, _, _ = noter.Prepare(ctx, match.Briefing{Role: role, Map: m.Setup.Map, Seed: m.Seed, Grant: func(chase.Skills) chase.Skills { return m.Setup.Skills[role] }})
	for n := 0; n < len(m.Frames) && !m.StoppedBefore(role, n+1); n++ {
		noter.Decide(ctx, m.View(n, role.Eyes()))
	}
	return noter.profile(ctx, calls)
}

// ProfileTicks is Profile for a game of ticks.
func (p *Pool) ProfileTicks(ctx context.Context, taken tickgame.Seat, m *tickgame.Match, index int) ([]Cost, error) {
	original, isScript := taken.(*tickSeat)
	if !isScript {
		return nil, nil
	}
	var calls []Request
	noter := &tickSeat{seat{pool: p, source: original.source, here: func(r *Request) Reply {
		calls = append(calls, *r)
		return Reply{}
	}}}
	_, _ = noter.Prepare(ctx, m.Game, index, m.Seed)
	for n := 0; n < m.LastFrame() && !m.StoppedBefore(m.SeatName(index), n+1); n++ {
		noter.Decide(ctx, tickgame.QuestionOf(m.States[n], index, n))
	}
	return noter.profile(ctx, calls)
}

func (s *seat) profile(ctx context.Context, calls []Request) ([]Cost, error) {
	// A new worker, since V8 cannot say what it inlined before the profile began.
	w, err := s.pool.start()
	if err != nil {
		return nil, err
	}
	defer w.kill()
	reply := w.ask(ctx, &Request{Call: TakeProfile, Limit: boutLimit, Calls: calls})
	if i := slices.IndexFunc(reply.Faults, match.Fault.Stops); i >= 0 {
		fault := reply.Faults[i]
		fault.File, fault.Role, fault.During = s.source.File, s.name, "profiling"
		return nil, cmp.Or(ctx.Err(), error(fault))
	}
	return append([]Cost{}, reply.Costs...), nil
}
