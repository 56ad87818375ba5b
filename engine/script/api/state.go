package api

import (
	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
)

// State is the argument of onFrame: guide §3.4.
type State struct {
	board    *chase.Map
	frame    int
	star     chase.Star
	captured bool
	me       Character
	players  [2]Character // absent ones are zero
}

// StateOf gives the state for a side's own view.
func StateOf(m *chase.Map, view *chase.View) *State {
	own, _ := view.Viewpoint.Side()
	s := &State{board: m, frame: view.Frame, star: view.Star, captured: view.Captured}
	for _, role := range chase.Roles {
		if f := &view.Figures[role]; f.Visible {
			s.players[role] = Character{f.Cell, int32(f.Stars), int32(f.QueueLength), role, f.Dir, f.Skills, true, false}
		}
	}
	s.me = s.players[own]
	s.me.isMe = true
	return s
}

// Opponent gives the other side's entry in players, or nil while it is hidden.
func (s *State) Opponent() *Character {
	if opponent := &s.players[s.me.role.Opponent()]; opponent.visible {
		return opponent
	}
	return nil
}

var stateNames = []string{"frame", "role", "me", "players", "star", "map", "finished", "winner"}

// Names is Record's.
func (*State) Names() []string { return stateNames }

// Field is Record's.
func (s *State) Field(name string) any {
	switch name {
	case "frame":
		return s.frame
	case "role":
		return s.me.role.String()
	case "me":
		return &s.me
	case "players":
		var players Items[Record]
		for i := range s.players {
			if s.players[i].visible {
				players = append(players, &s.players[i])
			}
		}
		return players
	case "star":
		if s.star.Present {
			return Cell(s.star.Cell)
		}
		return nil
	case "map":
		return MapCopy{s.board}
	case "finished":
		return s.captured
	case "winner":
		if s.captured {
			return chase.Chaser.ID()
		}
		return nil
	}
	return Absent{}
}

// Character is state.me, or one of state.players.
type Character struct {
	Cell               grid.Cell
	stars, queueLength int32
	role               chase.Role
	dir                grid.Dir
	skills             chase.Skills
	visible, isMe      bool
}

var characterNames = []string{"id", "gx", "gz", "facing", "dir", "stars", "skills", "queueLength", "role"}

// Names is Record's.
func (c *Character) Names() []string {
	if c.isMe {
		return characterNames
	}
	return characterNames[:len(characterNames)-1]
}

// Field is Record's.
func (c *Character) Field(name string) any {
	switch name {
	case "id":
		return c.role.ID()
	case "gx":
		return c.Cell.X
	case "gz":
		return c.Cell.Z
	case "facing":
		return c.dir.Facing()
	case "dir":
		return Direction(c.dir)
	case "stars":
		return int(c.stars)
	case "skills":
		return Items[string](c.skills.Names())
	case "queueLength":
		return int(c.queueLength)
	case "role":
		if c.isMe {
			return c.role.String()
		}
	}
	return Absent{}
}
