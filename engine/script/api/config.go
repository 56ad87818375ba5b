package api

import (
	"slices"

	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
)

// SkillContext is the argument of chooseSkills: guide §3.2.
func SkillContext(role chase.Role) Record {
	return Fields{
		[]string{"role", "skillCount", "availableSkills", "initialStars", "opponentId"},
		[]any{role.String(), role.SkillSlots(), Items[string](chase.Names(chase.AllSkills)), role.InitialStars(), role.Opponent().ID()},
	}
}

// Config is the second argument of init: guide §3.3 and §3.5.
func Config(role chase.Role, skills chase.Skills) Record {
	return Fields{
		[]string{"role", "skills", "initialStars", "opponentId", "helpers", "debug"},
		[]any{role.String(), Items[string](skills.Names()), role.InitialStars(), role.Opponent().ID(), Helpers, Debug},
	}
}

// helpers names its functions, each as scripts know it and then as engines do.
type helpers struct{ names, functions []string }

var chaseHelpers = []string{"DIRS", "cellKey", "turnsToFace", "manhattan", "dirToFacing", "facingToDir", "visibleOpponent", "bfsPath", "nearestGrass", "stepAlongPath"}

// The values of config.helpers: the guide's, and those of a game whose moves are up, down, left and right.
var (
	Helpers        Record = &helpers{chaseHelpers, chaseHelpers}
	CompassHelpers Record = &helpers{
		[]string{"DIRS", "cellKey", "manhattan", "chebyshev", "bfsPath", "stepAlongPath", "sides"},
		[]string{"DIRS", "cellKey", "manhattan", "chebyshev", "bfsPath", "moveAlongPath", "sides"},
	}
)

func (h *helpers) Names() []string { return h.names }

func (h *helpers) Field(name string) any {
	switch i := slices.Index(h.names, name); {
	case i < 0:
		return Absent{}
	case name != "DIRS":
		return Function{OfHelpers, h.functions[i]}
	}
	var dirs Items[Record]
	for _, d := range grid.Dirs {
		dirs = append(dirs, Fields{[]string{"dgx", "dgz", "name"}, []any{d.Vector().X, d.Vector().Z, d.String()}})
	}
	return dirs
}
