package match

import (
	"time"

	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
	"tailpanic/engine/words"
)

// Thought is what a seat made of one frame.
type Thought struct {
	// Answer is the frame's command, unless the frame was played before and the seat only watched.
	Answer chase.Command `json:",omitempty"`
	// Returned words the value that a script gave, unless that was the command's own name.
	Returned string        `json:",omitempty"`
	Took     time.Duration // zero if unknown
	Console  []ConsoleLine `json:",omitempty"`
	Drawings []Drawing     `json:",omitempty"`
}

// ReturnedValue words what the seat gave.
func (t *Thought) ReturnedValue() string {
	switch {
	case t.Returned != "":
		return t.Returned
	case t.Answer != chase.Wait:
		return "'" + t.Answer.String() + "'"
	}
	return words.Keep("nothing")
}

// ConsoleLine is one call of console.log or a sibling.
type ConsoleLine struct {
	Level string `json:"level"`
	Text  string `json:"text"`
}

// DrawingKind names a function of config.debug.
type DrawingKind string

// The kinds of drawing.
const (
	DrawCells DrawingKind = "cells"
	DrawPath  DrawingKind = "path"
	DrawLabel DrawingKind = "label"
	DrawHeat  DrawingKind = "heat"
)

// What a side may draw on one frame.
const (
	MaxDrawnCells = 5000
	MaxLabelRunes = 40
)

// Drawing is something that a script drew on the board.
type Drawing struct {
	Kind    DrawingKind `json:"kind"`
	Cells   []Spot      `json:"cells"`
	Values  []float32   `json:"values,omitempty"` // of a heat map, one a cell
	Text    string      `json:"text,omitempty"`
	Colour  string      `json:"color,omitempty"`   // #rrggbb, or empty for the side's own
	Lasting bool        `json:"lasting,omitempty"` // drawn in init, and shown on every frame
}

// Spot is a cell as [gx, gz], which keeps heat maps small.
type Spot [2]uint8

// SpotOf gives a cell of a board as a spot.
func SpotOf(c grid.Cell) Spot { return Spot{uint8(c.X), uint8(c.Z)} }

// Cell gives the spot as a cell.
func (s Spot) Cell() grid.Cell { return grid.Cell{X: int(s[0]), Z: int(s[1])} }

// then joins what a seat said before frame 0 to what it says next.
func (t Thought) then(next Thought) Thought {
	if len(t.Console)+len(t.Drawings) > 0 {
		next.Console, next.Drawings = append(t.Console, next.Console...), append(t.Drawings, next.Drawings...)
	}
	return next
}
