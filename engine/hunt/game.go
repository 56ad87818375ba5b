// Package hunt holds the rules of Cooperative Hunting, in which six hunters share a forest and the
// larger animals fall only to several at once. Equal setups and actions give equal matches. It does no I/O.
package hunt

import (
	"time"

	"tailpanic/engine/grid"
	"tailpanic/engine/tickgame"
	"tailpanic/engine/words"
)

// Seats is how many hunters a match has room for.
const Seats = 6

// The actions.
const (
	Up tickgame.Action = iota + 1
	Down
	Left
	Right
)

var actionDirs = [...]grid.Dir{Up: grid.North, Down: grid.South, Left: grid.West, Right: grid.East}

// The variants.
const (
	StagHunt     = "staghunt"
	Mining       = "coop-mining"
	Foraging     = "lbf"
	PredatorPrey = "predator-prey"
)

var variants = []string{StagHunt, Mining, Foraging, PredatorPrey}

// The reasons for which a match ends.
const (
	Complete  = "complete"
	Deadline  = "deadline"
	NoPlayers = "no_players"
)

// CardTicks is how long the score card after each round lasts.
const CardTicks = 40

// Game is Cooperative Hunting.
var Game = &tickgame.Game{
	Name:      "hunt",
	Title:     "Cooperative Hunting",
	Variants:  variants,
	Seats:     Seats,
	Actions:   []string{"", "up", "down", "left", "right"},
	Rate:      8,
	Size:      Size,
	Hides:     true,
	Start:     func(setup tickgame.Setup) tickgame.State { return Start(setup) },
	Length:    func(variant string) int { return scheduleOf(variant).length() },
	SeatName:  func(seat int) words.Phrase { return words.Of("Hunter %d", seat+1) },
	Together:  true,
	Deadline:  600 * time.Second,
	EarlyEnds: map[string]words.Format{"deadline": "its time ran out", "no_players": "nobody took part"},
	NewPilot:  func() tickgame.Pilot { return &pilot{} },
	Compass:   [4]tickgame.Action{grid.North: Up, grid.East: Right, grid.South: Down, grid.West: Left},
	Import:    Import,
}

// Schedule is how many rounds a match has, and how many ticks of play each.
type Schedule struct{ Rounds, RoundTicks int }

func scheduleOf(variant string) Schedule {
	if variant == PredatorPrey {
		return Schedule{4, 720}
	}
	return Schedule{3, 960}
}

func (s Schedule) length() int { return s.Rounds * (s.RoundTicks + CardTicks) }
