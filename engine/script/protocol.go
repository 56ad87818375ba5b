package script

import (
	"time"

	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
	"tailpanic/engine/match"
	"tailpanic/engine/tickgame"
)

// A worker's environment has these, and nothing else.
const (
	WorkerVariable = "TAILPANIC_WORKER" // its Engine
	NodeVariable   = "TAILPANIC_WORKER_NODE"
)

// A worker that cannot interrupt its script leaves with one of these codes.
const (
	ExitOutOfMemory = 70
	ExitOutOfTime   = 71
)

// The calls that are not named after the parts of a script's life.
const (
	Unload      = "unload" // ends a match
	PlayBouts   = "bouts"
	PlayTicks   = "ticks"
	TakeProfile = "profile"
)

// Request is one message to a worker. But for bouts, it holds nothing that the script
// may not know: no seed, and no view but its own.
type Request struct {
	Call  string
	Limit time.Duration
	Role  chase.Role

	Source *Source      // loading
	Random []byte       // loading: 32 bytes that seed Math.random
	Board  *Board       // init
	Skills chase.Skills // init
	View   *chase.View  // onFrame

	// In a game of ticks.
	Actions []string // loading
	Seats   int      // loading
	Given   []any    // init and onFrame

	Bouts    []Bout
	TickBout *TickBout
	Calls    []Request // to profile
}

// Board is a map as scripts are told it.
type Board struct {
	Size                      grid.Square
	Tiles                     []chase.Tile
	Obstacles, Grass, Portals []int // by Index
	Spawns                    [2]grid.Cell

	built *chase.Map // is not sent
}

// BoardOf gives a map as scripts are told it.
func BoardOf(m *chase.Map) *Board {
	indices := func(cells []grid.Cell) []int {
		list := make([]int, len(cells))
		for i, c := range cells {
			list[i] = m.Size.Index(c)
		}
		return list
	}
	return &Board{m.Size, m.Tiles(), indices(m.Obstacles), indices(m.Grass), indices(m.Portals), m.Spawns, m}
}

// Map gives the map again, without its seed.
func (b *Board) Map() *chase.Map {
	if b.built == nil {
		b.built = chase.NewMap(b.Size, 0, b.Tiles, b.Spawns, nil)
		for cells, indices := range map[*[]grid.Cell][]int{&b.built.Obstacles: b.Obstacles, &b.built.Grass: b.Grass, &b.built.Portals: b.Portals} {
			for i, index := range indices {
				(*cells)[i] = b.Size.At(index)
			}
		}
	}
	return b.built
}

// Reply is one message from a worker.
type Reply struct {
	Findings    []Finding       // loading
	Skills      chase.Skills    // chooseSkills
	Action      tickgame.Action // onFrame, in a game of ticks
	Thought     match.Thought
	Faults      []match.Fault // with Kind, Line and Message only
	Transcripts []Transcript
	Replay      []byte // of a TickBout, unless a script was stopped
	Costs       []Cost
}
