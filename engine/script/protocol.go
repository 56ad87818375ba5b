package script

import (
	"time"

	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
	"tailpanic/engine/match"
)

// WorkerVariable is set in a worker's environment, and nothing else is.
const WorkerVariable = "TAILPANIC_WORKER"

// A worker that cannot interrupt its script leaves with one of these codes.
const (
	ExitOutOfMemory = 70
	ExitOutOfTime   = 71
)

// Unload is the call that ends a match. The others are named after the parts of a script's life.
const Unload = "unload"

// Request is one line of JSON to a worker. It holds nothing that the script may not know:
// no seed, and no view but its own.
type Request struct {
	Call  string
	Limit time.Duration
	Role  chase.Role

	Source *Source      `json:",omitempty"` // loading
	Random []byte       `json:",omitempty"` // loading: 32 bytes that seed Math.random
	Board  *Board       `json:",omitempty"` // init
	Skills chase.Skills `json:",omitzero"`  // init
	View   *chase.View  `json:",omitempty"` // onFrame
}

// Board is a map as scripts are told it.
type Board struct {
	Rows                      [][]int
	Obstacles, Grass, Portals []grid.Cell
	Spawns                    [2]grid.Cell
}

// BoardOf gives a map as scripts are told it.
func BoardOf(m *chase.Map) *Board {
	return &Board{Rows: m.Rows(), Obstacles: m.Obstacles, Grass: m.Grass, Portals: m.Portals, Spawns: m.Spawns}
}

// Reply is one line of JSON from a worker.
type Reply struct {
	Findings []Finding     `json:",omitempty"` // loading
	Skills   chase.Skills  `json:",omitzero"`  // chooseSkills
	Thought  match.Thought `json:",omitzero"`
	Faults   []match.Fault `json:",omitempty"` // with Kind, Line and Message only
}
