package lineup

import (
	"tailpanic/engine/chase"
	"tailpanic/engine/match"
	"tailpanic/engine/replay"
	"tailpanic/engine/script"
)

// Stage is a map and its stars: those of a seed, or else those of a replay.
type Stage struct {
	Seed uint32 `json:"seed"`
	Map  string `json:"map,omitempty"` // names the replay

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

// Fixture gives a match between two entrants on the stage.
func (s Stage) Fixture(pool *script.Pool, entrants [2]*Entrant) *match.Fixture {
	f := &match.Fixture{}
	s.set(f)
	for role, e := range entrants {
		f.Players[role], f.Seats[role] = e.Player, e.Seat(pool)
	}
	return f
}

// Lineup gives a match on the stage whose players' files have yet to be read.
func (s Stage) Lineup(players [2]string) Lineup {
	var f match.Fixture
	s.set(&f)
	return Lineup{Players: players}.Pinned(&f)
}
