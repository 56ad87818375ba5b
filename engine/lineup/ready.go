package lineup

import (
	"context"
	"time"

	"tailpanic/engine/chase"
	"tailpanic/engine/games"
	"tailpanic/engine/match"
	"tailpanic/engine/replay"
	"tailpanic/engine/script"
	"tailpanic/engine/tickgame"
	"tailpanic/engine/words"
)

// Ready is a match of any game whose files have been read, to be played once.
type Ready struct {
	Lineup Lineup    // plays on the same map and stars again, whoever then takes the seats
	Read   time.Time // when the files were

	// One of these is nil.
	Chase *match.Fixture
	Ticks *tickgame.Fixture

	pool *script.Pool
}

// Ready reads the files that the lineup names, afresh.
func (l Lineup) Ready(ctx context.Context, pool *script.Pool) (r *Ready, err error) {
	r = &Ready{Lineup: l, Read: time.Now(), pool: pool}
	if l.Game == games.Chase {
		if r.Chase, err = l.Fixture(ctx, pool); err == nil {
			r.Lineup = l.Pinned(r.Chase)
		}
	} else if r.Ticks, err = l.tickFixture(pool); err == nil {
		r.Lineup.Seed = new(r.Ticks.Seed)
	}
	return r, err
}

func (l Lineup) tickFixture(pool *script.Pool) (*tickgame.Fixture, error) {
	f := &tickgame.Fixture{Game: l.Game.Rules, Variant: l.Game.Variant, Seed: RandomSeed(), Until: l.From}
	seed := l.Seed
	if l.Map != "" {
		return nil, NoLentMaps(l.Game)
	}
	if l.Base != nil {
		f.Past, seed = l.Base.(*tickgame.Match), &l.Base.Heading().Seed
	}
	for seat := range l.Game.Seats() {
		var player match.Player
		var taken tickgame.Seat
		switch ref := l.Player(seat); {
		case ref == "":
			taken = &tickgame.Recording{Of: f.Past, Shared: l.From}
		case ref == Human && l.AtWindow:
			player.Name = l.PersonName(seat).String()
		default:
			e, err := Load(l.Game, ref, seat)
			if err != nil {
				return nil, words.Errorf("%s: %w", l.Game.SeatName(seat), err)
			}
			// Recorded actions make sense on their own map, so that is the default.
			if player, taken = e.Player, e.TickSeat(pool); seed == nil && e.recording != nil {
				seed = &e.recording.Heading().Seed
			}
		}
		if l.Player(seat) == "" || l.OnlyWatches() {
			player = f.Past.Players[seat]
		}
		f.Players, f.Seats = append(f.Players, player), append(f.Seats, taken)
	}
	if seed != nil {
		f.Seed = *seed
	}
	return f, nil
}

// NoLentMaps is the error for a map from a replay, in a game that has none.
func NoLentMaps(game games.Game) error {
	return words.Errorf("the maps of %s are its seeds' own, so none is taken from a replay", game)
}

// Waiting gives a stand-in with frame 0 alone, to show while the seats get ready.
func (r *Ready) Waiting() games.Record {
	if r.Ticks != nil {
		return new(r.Ticks.Waiting())
	}
	return new(r.Lineup.Record(r.Chase.Waiting()))
}

// Play plays the match to its end. If progress is not nil, it is given the match so far after each frame.
func (r *Ready) Play(ctx context.Context, progress func(games.Record)) (games.Record, error) {
	switch {
	case r.Ticks != nil && progress == nil:
		return recordOf(r.pool.PlayTicks(ctx, r.Ticks))
	case r.Ticks != nil:
		return recordOf(r.Ticks.Play(ctx, func(m tickgame.Match) { progress(&m) }))
	}
	m, err := r.Chase.Play(ctx, func(m match.Match) {
		if progress != nil {
			progress(new(r.Lineup.Record(m)))
		}
	})
	if err != nil {
		return nil, err
	}
	return new(r.Lineup.Record(*m)), nil
}

func recordOf(m *tickgame.Match, err error) (games.Record, error) {
	if err != nil {
		return nil, err
	}
	return m, nil
}

// Profile gives the costs of the script in a seat of the match that was played, or nil if there is none.
func (r *Ready) Profile(ctx context.Context, played games.Record, seat int) ([]script.Cost, error) {
	if r.Ticks != nil {
		return r.pool.ProfileTicks(ctx, r.Ticks.Seats[seat], played.(*tickgame.Match), seat)
	}
	return r.pool.Profile(ctx, r.Chase.Seats[seat], &played.(*replay.Replay).Match, chase.Role(seat))
}
