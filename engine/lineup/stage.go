package lineup

import (
	"tailpanic/engine/chase"
	"tailpanic/engine/games"
	"tailpanic/engine/match"
	"tailpanic/engine/replay"
	"tailpanic/engine/script"
	"tailpanic/engine/tickgame"
)

// Stage is where a match is played: on a seed's map or, in Tail Panic, on a replay's map and stars.
type Stage struct {
	Game games.Game `json:"-"`
	Seed uint32     `json:"seed"`
	Map  string     `json:"map,omitempty"` // names the replay

	board *chase.Map
	stars *chase.GivenStars
}

// StageOf gives the stage of a replay. It has the stars that appeared, and not those that were
// merely still there.
func StageOf(r *replay.Replay, ref string) Stage {
	s := Stage{Seed: r.Seed, Map: ref, board: r.Setup.Map, stars: &chase.GivenStars{}}
	for n := range r.Frames {
		if slot, due := chase.StarSlot(n); due {
			if before, now := r.View(n-1, chase.AllSeeing), r.View(n, chase.AllSeeing); now.StarIsNew(&before) {
				s.stars[slot] = now.Star
			}
		}
	}
	return s
}

func (s Stage) set(f *match.Fixture) {
	f.Seed, f.Map, f.Stars = s.Seed, s.board, chase.StarPlan{Seed: s.Seed}
	if s.board == nil {
		f.Map = chase.Generate(s.Seed)
	} else {
		f.Stars.Given = *s.stars
	}
}

// Ready gives a match between entrants on the stage.
func (s Stage) Ready(pool *script.Pool, entrants Entrants) *Ready {
	if s.Game != games.Chase {
		f := &tickgame.Fixture{Game: s.Game.Rules, Variant: s.Game.Variant, Seed: s.Seed}
		for _, e := range entrants[:s.Game.Seats()] {
			f.Players, f.Seats = append(f.Players, e.Player), append(f.Seats, e.TickSeat(pool))
		}
		return &Ready{Ticks: f, pool: pool}
	}
	f := &match.Fixture{}
	s.set(f)
	for _, role := range chase.Roles {
		f.Players[role], f.Seats[role] = entrants[role].Player, entrants[role].Seat(pool)
	}
	return &Ready{Chase: f, pool: pool}
}

// Lineup gives a match on the stage whose players' files have yet to be read.
func (s Stage) Lineup(players Players) Lineup {
	l := Lineup{Game: s.Game, Players: players}
	if s.Game != games.Chase {
		l.Seed = &s.Seed
		return l
	}
	var f match.Fixture
	s.set(&f)
	return l.Pinned(&f)
}
