// Package trails holds the rules of Trails and territory, in which two painters claim ground by
// closing loops. Equal seeds and actions give equal matches. It does no I/O.
package trails

import (
	"tailpanic/engine/tickgame"
	"tailpanic/engine/words"
)

// The seats, and the owner of a tile that is neither's.
const (
	Red = iota
	Blue
	Nobody = -1
)

// The figures of the rules.
const (
	Ticks       = 600
	StartPaint  = 20
	PaintCap    = 30
	PaintRefill = 2
	// FreshTiles is how many of its newest trail tiles a painter may enter again.
	FreshTiles = 3
)

// The actions. The first four are in the order of grid.Dirs.
const (
	North tickgame.Action = iota + 1
	East
	South
	West
	Forward
	Left
	Right
	Back
	Stop
)

// Game is Trails and territory.
var Game = &tickgame.Game{
	Name:     "trails",
	Title:    "Trails and territory",
	Seats:    2,
	Actions:  []string{"", "north", "east", "south", "west", "forward", "left", "right", "back", "stop"},
	Rate:     6,
	Size:     Size,
	Start:    func(setup tickgame.Setup) tickgame.State { return Start(setup.Seed) },
	Length:   func(string) int { return Ticks },
	SeatName: func(seat int) words.Phrase { return words.Of([...]words.Format{"Red", "Blue"}[seat]) },
	NewPilot: func() tickgame.Pilot { return &pilot{} },
	Compass:  [4]tickgame.Action{North, East, South, West},
	Halt:     Stop,
}

func opponent(seat int) int { return 1 - seat }
