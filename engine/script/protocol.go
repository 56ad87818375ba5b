package script

import (
	"slices"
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

// The calls that are not named after the parts of a script's life.
const (
	Unload   = "unload" // ends a match
	PlayBout = "bout"
)

// Request is one line of JSON to a worker. But for a bout, it holds nothing that the script
// may not know: no seed, and no view but its own.
type Request struct {
	Call  string
	Limit time.Duration
	Role  chase.Role

	Source *Source      `json:",omitempty"` // loading
	Random []byte       `json:",omitempty"` // loading: 32 bytes that seed Math.random
	Board  *Board       `json:",omitempty"` // init
	Skills chase.Skills `json:",omitzero"`  // init
	View   *chase.View  `json:",omitempty"` // onFrame
	Bout   *Bout        `json:",omitempty"`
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

func (b *Board) chaseMap() *chase.Map {
	var tiles []chase.Tile
	for _, tile := range slices.Concat(b.Rows...) {
		tiles = append(tiles, chase.Tile(tile))
	}
	m := chase.NewMap(grid.Square(len(b.Rows)), 0, tiles, b.Spawns, nil)
	m.Obstacles, m.Grass, m.Portals = b.Obstacles, b.Grass, b.Portals
	return m
}

// Reply is one line of JSON from a worker.
type Reply struct {
	Findings   []Finding     `json:",omitempty"` // loading
	Skills     chase.Skills  `json:",omitzero"`  // chooseSkills
	Thought    match.Thought `json:",omitzero"`
	Faults     []match.Fault `json:",omitempty"` // with Kind, Line and Message only
	Transcript *Transcript   `json:",omitempty"`
}
