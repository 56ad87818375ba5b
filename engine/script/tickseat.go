package script

import (
	"context"

	"tailpanic/engine/match"
	"tailpanic/engine/tickgame"
)

// TickSeat gives a seat, for one match of a game of ticks, that a script plays.
func (p *Pool) TickSeat(source Source) tickgame.Seat { return &tickSeat{seat{pool: p, source: source}} }

type tickSeat struct{ seat }

func (s *tickSeat) Prepare(ctx context.Context, game *tickgame.Game, seat int, seed uint32) (report match.Report, err error) {
	s.name = game.SeatName(seat).String()
	_, err = s.load(ctx, Request{Actions: game.Actions, Seats: game.Seats}, seed, &report)
	return report, err
}

func (s *tickSeat) Decide(ctx context.Context, q tickgame.Question) (action tickgame.Action, report match.Report) {
	if s.frame = q.Frame; q.MapInfo != nil {
		s.call(ctx, Request{Call: match.Init, Limit: LoadLimit, Given: []any{q.MapInfo, q.Config}}, &report)
	}
	if q.Given != nil {
		reply := s.call(ctx, Request{Call: match.OnFrame, Limit: CallLimit, Given: []any{q.Given}}, &report)
		action, report.Returned, report.Took = reply.Action, reply.Thought.Returned, reply.Thought.Took
	}
	return action, report
}
