package trails

import (
	"encoding/gob"

	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
	"tailpanic/engine/script/api"
)

func init() {
	gob.RegisterName("trails.mapInfo", mapInfo{})
	gob.RegisterName("trails.config", config{})
}

var playerIDs = [2]string{"player1", "player2"}

// Briefing is tickgame.State's.
func (s *State) Briefing(seat int) (api.Grounded, api.Record) {
	if s.Tick > 0 {
		return nil, nil
	}
	m := s.Map
	return mapInfo{m.pack(m.fixed), m.Homes[seat], m.Homes[opponent(seat)]}, config{seat}
}

// mapInfo is the first argument of init.
type mapInfo struct {
	Fixed          packedBoard
	Self, Opponent grid.Cell
}

var mapInfoNames = []string{"worldSize", "grid", "obstacles", "self", "opponent", "isWalkable", "isObstacle", "isBase"}

func (mapInfo) Names() []string { return mapInfoNames }

func (m mapInfo) Field(name string) any {
	switch name {
	case "worldSize":
		return int(m.Fixed.Size)
	case "grid":
		return m.Fixed.rows([4]int{wall: 1})
	case "obstacles":
		var walls api.Cells
		for c := range m.Fixed.Size.Cells {
			if m.Fixed.at(c) == wall {
				walls = append(walls, c)
			}
		}
		return walls
	case "self":
		return api.Cell(m.Self)
	case "opponent":
		return api.Cell(m.Opponent)
	case "isWalkable", "isObstacle", "isBase":
		return api.Function{Owner: api.OfMap, Name: name}
	}
	return api.Absent{}
}

func (m mapInfo) Ground() api.Ground {
	kinds := [...]chase.Tile{unowned: chase.Empty, redGround: api.Base, blueGround: api.Base, wall: chase.Obstacle}
	ground := api.Ground{Size: m.Fixed.Size}
	for c := range ground.Size.Cells {
		ground.Tiles = append(ground.Tiles, kinds[m.Fixed.at(c)])
	}
	return ground
}

// config is the second argument of init.
type config struct{ Seat int }

var configNames = []string{"id", "opponentId", "maxFrames", "paintCap", "paintRefill", "helpers", "debug"}

func (config) Names() []string { return configNames }

func (c config) Field(name string) any {
	values := []any{playerIDs[c.Seat], playerIDs[opponent(c.Seat)], Ticks, PaintCap, PaintRefill, api.Helpers, api.Debug}
	return api.Fields{Keys: configNames, Values: values}.Field(name)
}
