package hunt

import (
	"encoding/gob"

	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
	"tailpanic/engine/script/api"
)

func init() {
	gob.Register(mapInfo{})
	gob.Register(config{})
	gob.Register(&view{})
}

// Briefing is tickgame.State's. One is due before each round.
func (s *State) Briefing(seat int) (api.Grounded, api.Record) {
	if !s.asks(seat) || s.Frame() > 0 {
		return nil, nil
	}
	h := &s.Hunters[seat]
	tiles := make([]chase.Tile, len(s.Forest.tiles))
	for i, terrain := range s.Forest.tiles {
		tiles[i] = scriptTiles[terrain]
	}
	return mapInfo{tiles, h.At}, config{s.Schedule, s.Variant, seat, s.Round, h.Role, h.Level}
}

func (s *State) asks(seat int) bool { return s.Phase == Play && s.Hunters[seat].Connected }

var scriptTiles = [...]chase.Tile{Open: chase.Empty, Grass: chase.Grass, Tree: chase.Obstacle, Rock: chase.Obstacle}

// mapInfo is the first argument of init.
type mapInfo struct {
	Tiles []chase.Tile
	Self  Spot
}

var mapInfoNames = []string{"worldSize", "grid", "self", "isWalkable", "isGrass", "isObstacle"}

func (m mapInfo) Ground() api.Ground { return api.Ground{Size: Size, Tiles: m.Tiles} }

func (mapInfo) Names() []string { return mapInfoNames }

func (m mapInfo) Field(name string) any {
	switch name {
	case "worldSize":
		return int(Size)
	case "grid":
		return api.Rows(Size, func(c grid.Cell) int { return int(m.Ground().Tile(c)) })
	case "self":
		return api.Cell(m.Self.Cell())
	case "isWalkable", "isGrass", "isObstacle":
		return api.Function{Owner: api.OfMap, Name: name}
	}
	return api.Absent{}
}

// config is the second argument of init.
type config struct {
	Schedule
	Variant     string
	Slot, Round int
	Role        Role
	Level       int8
}

var configNames = []string{"variant", "slot", "seats", "role", "level", "round", "rounds", "ticksPerRound", "helpers", "debug"}

func (config) Names() []string { return configNames }

func (c config) Field(name string) any {
	values := []any{c.Variant, c.Slot, Seats, c.Role.String(), int(c.Level), c.Round, c.Rounds, c.RoundTicks, api.CompassHelpers, api.Debug}
	return api.Fields{Keys: configNames, Values: values}.Field(name)
}
