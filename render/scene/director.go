package scene

import (
	"tailpanic/assets"
	"tailpanic/engine/grid"
	"tailpanic/engine/tickgame"
	"tailpanic/engine/words"
)

// Director turns a match of a tick game into plain data, as some eyes know it. What they cannot see
// must leave no trace in anything that it gives.
//
// Time is in ticks. At the whole number N the world is states[N], and what leads there fills the
// time since N-1. After the last state of a finished match, time runs on for a second and a half.
type Director interface {
	// Follow takes the match so far. The list only grows, and is never empty.
	Follow(states []tickgame.State)
	Bounds() Rect
	// Compose depends on nothing but its arguments and the states, and reuses the buffer's room. The
	// sprites may be in any order, and Ground is the same each time. A calm scene has no idle motion:
	// what has not changed gives equal sprites.
	Compose(time float64, calm bool, buffer []Sprite) Scene
	// Cues gives those with after < Time <= upTo, in order.
	Cues(after, upTo float64) []Cue
	// Entries are all so far, oldest first. The list only grows.
	Entries() []Entry
	Badge(seat, frame int) Badge
	// Score is a seat's, if it is known. It is asked for many frames at a time, and must be quick.
	Score(seat, frame int) (score int, known bool)
	// Headline says where the match stands, such as the round and the time left.
	Headline(frame int) words.Phrase
	// Fate says what came of the action that a seat played on a frame before the last. It is asked only
	// of eyes that own the seat.
	Fate(seat, frame int, action tickgame.Action) (text words.Phrase, wasted bool)
	// Explain gives a line or two on a cell: what is there, or why that cannot be seen.
	Explain(frame int, cell grid.Cell) []words.Phrase
}

// Badge is what the panel of one seat says on one frame.
type Badge struct {
	Colour   Colour
	Portrait *assets.Art
	Mark     *assets.Art  // worn beside it, and in its place where there is little room; may be nil
	Status   words.Phrase // one short line
	Dimmed   bool         // out of sight, or off the board

	Gauge      words.Phrase // its name; zero if it is not known
	Level, Top int
}
