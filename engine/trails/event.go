package trails

import (
	"tailpanic/engine/grid"
	"tailpanic/engine/words"
)

// Event is something that happened to one painter.
type Event struct {
	Kind   EventKind
	Reason CancelReason // of a cancellation
	Tiles  int          // how many were claimed or released
	// At is the tile that was bumped into (perhaps off the map), the one that caused a cancellation,
	// or the one on which a loop was closed.
	At grid.Cell
	// From is where a cancelled painter stood when it was sent home.
	From grid.Cell
	// Trail is the one that was lost or completed.
	Trail []grid.Cell
}

// EventKind says what an event is.
type EventKind uint8

// The kinds of event.
const (
	Bonked EventKind = iota
	Cancelled
	Claimed
	Released // the painter lost ground that was cut off from its base
)

// String gives the name that scripts know.
func (k EventKind) String() string {
	return [...]string{"BONK", "TRAIL_CANCELLED", "LAST_CLAIMED_TILES", "TERRITORY_DISCONNECTED"}[k]
}

// CancelReason is why a painter was sent home. Scripts are given the number.
type CancelReason uint8

// The reasons.
const (
	NotCancelled CancelReason = iota
	OutOfPaint
	HitOwnTrail
	Smudged
	Collision
	FilledOver
)

// Phrase is the reason in a few words.
func (r CancelReason) Phrase() words.Phrase {
	if r == NotCancelled {
		return words.Phrase{}
	}
	return words.Of([...]words.Format{"Out of paint", "Hit own trail", "Smudged", "Collision", "Filled over"}[r-OutOfPaint])
}
