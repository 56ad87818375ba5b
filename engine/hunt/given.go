package hunt

import (
	"tailpanic/engine/grid"
	"tailpanic/engine/script/api"
)

// Given is tickgame.State's. A seat is asked before every tick of play, even while it is tagged.
func (s *State) Given(seat int) api.Record {
	if !s.asks(seat) {
		return nil
	}
	h, eyes := &s.Hunters[seat], Only(seat)
	v := &view{Frame: s.Frame(), Round: s.Round, Me: ownPlayer{s.player(seat), h.Energy, h.Score, h.Cooldown, h.RespawnIn}}
	for slot := range s.Hunters {
		if s.SightOfHunter(eyes, slot) == Seen {
			v.Players = append(v.Players, s.player(slot))
		}
	}
	for _, a := range s.Animals {
		if s.SightOfTile(eyes, a.At) == Seen {
			v.Animals = append(v.Animals, target{a.ID, a.At, a.Kind, 0})
		}
	}
	for _, item := range s.Items {
		if item.Kind != PickedBerry && s.SightOfTile(eyes, item.At) == Seen {
			v.Items = append(v.Items, target{item.ID, item.At, item.Kind, item.Level})
		}
	}
	for _, hold := range s.Holds(eyes) {
		for _, side := range grid.Dirs {
			if hold.Helps[side] {
				v.Hints = append(v.Hints, hint{hold.At.Side(side), hold.Needs})
			}
		}
	}
	return v
}

func (s *State) player(slot int) player {
	h := &s.Hunters[slot]
	return player{int8(slot), h.At, h.Facing, h.Level, h.Role}
}

// view is the argument of onFrame.
type view struct {
	Frame, Round   int
	Me             ownPlayer
	Players        []player
	Animals, Items []target
	Hints          []hint
}

var viewNames = []string{"frame", "round", "me", "players", "animals", "items", "hints"}

func (*view) Names() []string { return viewNames }

func (v *view) Field(name string) any {
	switch name {
	case "frame":
		return v.Frame
	case "round":
		return v.Round
	case "me":
		return &v.Me
	case "players":
		return api.Items[player](v.Players)
	case "animals":
		return api.Items[target](v.Animals)
	case "items":
		return api.Items[target](v.Items)
	case "hints":
		return api.Items[hint](v.Hints)
	}
	return api.Absent{}
}

type player struct {
	Slot   int8
	At     Spot
	Facing grid.Dir
	Level  int8
	Role   Role
}

var playerNames = []string{"slot", "gx", "gz", "dir", "level", "role"}

func (player) Names() []string { return playerNames }

func (p player) Field(name string) any {
	switch name {
	case "slot":
		return int(p.Slot)
	case "dir":
		return api.Direction(p.Facing)
	case "level":
		return int(p.Level)
	case "role":
		return p.Role.String()
	}
	return api.Cell(p.At.Cell()).Field(name)
}

type ownPlayer struct {
	Player              player
	Energy              int16
	Score               int32
	Cooldown, RespawnIn int8
}

var ownPlayerNames = []string{"slot", "gx", "gz", "dir", "energy", "score", "cooldown", "level", "role", "respawnIn"}

func (*ownPlayer) Names() []string { return ownPlayerNames }

func (p *ownPlayer) Field(name string) any {
	switch name {
	case "energy":
		return int(p.Energy)
	case "score":
		return int(p.Score)
	case "cooldown":
		return int(p.Cooldown)
	case "respawnIn":
		return int(p.RespawnIn)
	}
	return p.Player.Field(name)
}

// target is an animal or an item.
type target struct {
	ID    int32
	At    Spot
	Kind  Kind
	Level int8
}

var (
	animalNames = []string{"id", "kind", "gx", "gz"}
	itemNames   = []string{"id", "kind", "gx", "gz", "level"}
)

func (t target) Names() []string {
	if t.Kind.IsAnimal() {
		return animalNames
	}
	return itemNames
}

func (t target) Field(name string) any {
	switch {
	case name == "id":
		return int(t.ID)
	case name == "kind":
		return t.Kind.String()
	case name == "level" && !t.Kind.IsAnimal():
		return int(t.Level)
	}
	return api.Cell(t.At.Cell()).Field(name)
}

type hint struct {
	At    Spot
	Needs int8
}

var hintNames = []string{"gx", "gz", "needs"}

func (hint) Names() []string { return hintNames }

func (h hint) Field(name string) any {
	if name == "needs" {
		return int(h.Needs)
	}
	return api.Cell(h.At.Cell()).Field(name)
}
