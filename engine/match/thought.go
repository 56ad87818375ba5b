package match

import (
	"regexp"
	"slices"
	"time"

	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
	"tailpanic/engine/textfile"
)

// Thought is what a seat made of one frame.
type Thought struct {
	// Answer is the frame's command in Tail Panic, unless the frame was played before and the seat only watched.
	Answer chase.Command `json:",omitempty"`
	// Returned words the value that a script gave, unless that was the command's own name.
	Returned string        `json:",omitempty"`
	Took     time.Duration // zero if unknown
	Console  []ConsoleLine `json:",omitempty"`
	Drawings []Drawing     `json:",omitempty"`
}

// ReturnedValue words what the seat gave.
func (t *Thought) ReturnedValue() string {
	return Decision{Thought: t, Answered: t.Answer.String()}.ReturnedValue()
}

// Millis gives a time as JSON has it: in milliseconds, to three places.
func Millis(d time.Duration) float64 { return float64(d.Microseconds()) / 1000 }

// FromMillis reads one back.
func FromMillis(millis float64) time.Duration {
	return time.Duration(max(0, min(millis, 1e9))*1000+0.5) * time.Microsecond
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

var drawingColour = regexp.MustCompile(`^(#[0-9a-f]{6})?$`)

// Drawable gives those of a file's drawings for one frame that a script could have made on a board.
func Drawable(drawings []Drawing, size grid.Square) (sound []Drawing) {
	offBoard := func(s Spot) bool { return !size.Has(s.Cell()) }
	room := 2 * MaxDrawnCells // the frame may have those of init too
	for _, d := range drawings {
		if room -= len(d.Cells); room >= 0 && len(d.Cells) > 0 && !slices.ContainsFunc(d.Cells, offBoard) && drawingColour.MatchString(d.Colour) &&
			(d.Kind != DrawHeat || len(d.Values) == len(d.Cells)) {
			d.Text = textfile.OneLine(d.Text, MaxLabelRunes+1)
			sound = append(sound, d)
		}
	}
	return sound
}

// Spot is a cell as [gx, gz], which keeps heat maps small.
type Spot [2]uint8

// SpotOf gives a cell of a board as a spot.
func SpotOf(c grid.Cell) Spot { return Spot{uint8(c.X), uint8(c.Z)} }

// Cell gives the spot as a cell.
func (s Spot) Cell() grid.Cell { return grid.Cell{X: int(s[0]), Z: int(s[1])} }

// Then joins what a seat said before frame 0 to what it says next.
func (t Thought) Then(next Thought) Thought {
	if len(t.Console)+len(t.Drawings) > 0 {
		next.Console, next.Drawings = append(t.Console, next.Console...), append(t.Drawings, next.Drawings...)
	}
	return next
}
