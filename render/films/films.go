// Package films gives a match of any game as a scene.Film.
package films

import (
	"tailpanic/engine/chase"
	"tailpanic/engine/games"
	"tailpanic/engine/hunt"
	"tailpanic/engine/match"
	"tailpanic/engine/replay"
	"tailpanic/engine/tickgame"
	"tailpanic/engine/trails"
	"tailpanic/render/huntscene"
	"tailpanic/render/scene"
	"tailpanic/render/trailscene"
)

var directors = map[*tickgame.Game]func(match.Eyes) scene.Director{
	trails.Game: trailscene.New,
	hunt.Game:   huntscene.New,
}

// Studio keeps a film of one match for each pair of eyes that is asked for. The zero value is ready.
type Studio struct {
	films  map[match.Eyes]scene.Film
	meadow *scene.Meadow
	board  *chase.Map // of the meadow
}

// Film gives the match as some eyes know it, brought up to its latest frame. In Tail Panic the eyes
// are one side's, or see everything.
func (s *Studio) Film(record games.Record, eyes match.Eyes) scene.Film {
	if s.films == nil {
		s.films = map[match.Eyes]scene.Film{}
	}
	switch m := record.(type) {
	case *tickgame.Match:
		if s.films[eyes] == nil {
			s.films[eyes] = scene.NewTickFilm(directors[m.Game](eyes), eyes)
		}
		s.films[eyes].(*scene.TickFilm).Follow(m)
	case *replay.Replay:
		if s.board != m.Setup.Map {
			s.meadow, s.board = scene.NewMeadow(m.Setup.Map), m.Setup.Map
		}
		if s.films[eyes] == nil {
			s.films[eyes] = scene.NewReel(s.meadow, m.Players)
		}
		s.films[eyes].(*scene.Reel).Follow(&m.Match, chase.Viewpoint(eyes))
	}
	return s.films[eyes]
}

// Next gives a studio for another match. On the same map it keeps the meadow, so that the ground is
// not painted again.
func (s Studio) Next() Studio {
	s.films = nil
	return s
}
