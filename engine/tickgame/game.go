// Package tickgame plays, stores and branches matches of the games in which every seat acts at once,
// tick by tick. A game supplies only its rules, as a Game and a State.
package tickgame

import (
	"time"

	"tailpanic/engine/grid"
	"tailpanic/engine/match"
	"tailpanic/engine/script/api"
	"tailpanic/engine/words"
)

// Action is an index into a game's Actions. The zero value is no action.
type Action uint8

// Game describes one game.
type Game struct {
	Name     string // for --game, replays and script files
	Title    words.Format
	Variants []string // the default first; nil if there is one way to play
	Seats    int
	// Actions are the words that a script may return, after "" for none: at most ten in all.
	// Replays store their places, so the order must never change.
	Actions []string
	Rate    int // ticks a second
	Size    grid.Square
	Hides   bool // whether a seat sees less than everything

	// Start gives the state before the first tick. Equal setups and actions give equal matches.
	Start func(Setup) State
	// Length is how many ticks a whole match has.
	Length func(variant string) int
	// SeatName is what a seat is called, whoever takes it.
	SeatName func(seat int) words.Phrase

	// Together says that seats score side by side, and none wins or loses. A script that does not
	// load then leaves its seat empty, where otherwise there is no match.
	Together bool
	// Deadline, if set, is how much real time a match may take. Its states must then be Expirers.
	Deadline time.Duration

	// EarlyEnds word the reasons that cut a match short.
	EarlyEnds map[string]words.Format

	// NewPilot gives what steers for one person. Compass and Halt are what their keys mean.
	NewPilot func() Pilot
	Compass  [4]Action // by grid.Dir
	Halt     Action    // zero if there is no key to stop

	// Import, if set, reads another program's replay. It gives nil and no error for one that is not its kind.
	Import func(text []byte) (*Imported, error)
}

// Setup is all that a match depends on, its actions aside.
type Setup struct {
	Seed    uint32
	Variant string
	Absent  []bool // by seat; nil if all are there
}

// State is one moment of a match. It never changes, so a list of them can be sought in.
type State interface {
	// Step plays one tick, with an action for each seat. It must not be called once the match is over.
	Step(actions []Action) State
	// Reason is why the match is over, in the game's own word, or "" while it is not.
	Reason() string
	// Scores are by seat, and count the whole match so far.
	Scores() []int

	// Place is where a seat stands.
	Place(seat int) grid.Cell

	// Briefing gives the arguments of init, if that is due for the seat before this tick, or else nils.
	Briefing(seat int) (mapInfo api.Grounded, config api.Record)
	// Given is the argument of onFrame, or nil if the seat is not asked before this tick.
	//
	// What these two give is sent to the script's own process with encoding/gob. So each is of a
	// registered type with exported fields, and holds nothing that the seat may not know.
	Given(seat int) api.Record
}

// Expirer is a state of a game with a deadline.
type Expirer interface {
	// Expire gives the last state of a match that runs out of time here.
	Expire() State
}

// Pilot turns one person's keys into actions.
type Pilot interface {
	Press(Action)
	Release(Action)
	// Next gives the action for the tick that follows a state.
	Next(s State, seat int) Action
}

// Imported is a match that was recorded as states. They can be shown, but not stepped.
type Imported struct {
	Setup
	Players []match.Player
	States  []State
}
