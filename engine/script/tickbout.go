package script

import (
	"context"
	"slices"
	"time"

	"tailpanic/engine/match"
	"tailpanic/engine/tickgame"
)

// TickBout is Bout for a game of ticks.
type TickBout struct {
	Game, Variant string
	Seed          uint32
	Sources       []Source
	Limit         time.Duration // as Pool.TimeLimit
}

// PlayTicks is Play for one match of a game of ticks.
func (p *Pool) PlayTicks(ctx context.Context, f *tickgame.Fixture) (*tickgame.Match, error) {
	bout := &TickBout{Game: f.Game.Name, Variant: f.Variant, Seed: f.Seed, Limit: p.TimeLimit}
	for _, taken := range f.Seats {
		if s, isScript := taken.(*tickSeat); isScript {
			bout.Sources = append(bout.Sources, s.source)
		}
	}
	if len(bout.Sources) == len(f.Seats) && f.Past == nil {
		// More than all its calls may take.
		limit := time.Duration(len(f.Seats)*(f.Game.Length(f.Variant)+1)) * LoadLimit
		reply := p.delegate(ctx, &Request{Call: PlayTicks, Limit: limit, TickBout: bout}, func(r *Reply) bool { return r.Replay != nil })
		if m, err := f.Game.Parse(reply.Replay); err == nil {
			m.Players = f.Players
			return m, nil
		}
	}
	return f.Play(ctx, nil)
}

// Play is the worker's part. It gives the replay, or nil as soon as a script is stopped.
func (b *TickBout) Play(game *tickgame.Game, answer func(seat int, request *Request) Reply) []byte {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	f := tickgame.Fixture{Game: game, Variant: b.Variant, Seed: b.Seed, Players: make([]match.Player, len(b.Sources)), InTurn: true}
	for i, source := range b.Sources {
		f.Seats = append(f.Seats, &tickSeat{seat{pool: &Pool{TimeLimit: b.Limit}, source: source, here: func(request *Request) (reply Reply) {
			if ctx.Err() == nil {
				reply = answer(i, request)
			}
			if slices.ContainsFunc(reply.Faults, match.Fault.Stops) {
				stop()
			}
			return reply
		}}})
	}
	m, err := f.Play(ctx, nil)
	if err != nil {
		return nil
	}
	return m.Encode()
}
