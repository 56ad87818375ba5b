package api

import (
	"slices"

	"tailpanic/engine/match"
)

// Datum is a copy of a script's value, as far as a Reach goes. Each engine only makes the copy.
type Datum struct {
	Kind   Kind     `json:"k"`
	Closed bool     `json:"c"` // its contents were out of reach
	Text   string   `json:"t"` // of a String, a Literal or an Endless
	Number float64  `json:"n"` // of a Number, and an Array's length
	Keys   []string `json:"f"` // of an Object's items
	Items  []Datum  `json:"i"` // a Map's are arrays of a key and a value
}

// Kind is what a datum is.
type Kind uint8

// The kinds. capture.js has the same list.
const (
	Undefined Kind = iota
	Null
	Number
	Endless // NaN or an infinity
	String
	Literal // any other primitive, or an error, a date or a pattern, as String gives it
	Callable
	Promise
	Circular
	Array
	TypedArray
	Set
	Map
	Object
)

// Reach says how much of a value to copy. The value itself is at depth 0.
type Reach struct {
	Lists   int  // the depth at which arrays, sets and maps stay closed
	Objects int  // the depth at which objects do. At 0, errors, dates and patterns are objects too.
	Cells   bool // in place of a closed object, copy its gx and gz
	Width   int  // the most items of any one
	Budget  int  // the most items in all
}

// MaxText is the most of a string, in UTF-16 units, that anything reads.
const MaxText = maxLineBytes + 1

// The reaches.
var (
	// Each item takes three bytes or more, so this many fill a line.
	reachOfLog = Reach{Lists: 4, Objects: 4, Width: maxLineBytes/3 + 1, Budget: maxLineBytes/3 + 1}
	// These run none of the script's code, as looking into an object might.
	reachOfGlance  = Reach{}
	reachOfCommand = Reach{Lists: 1, Width: 1, Budget: 1}
	reachOfSkills  = Reach{Lists: 1, Width: 1000, Budget: 1000}

	reachOfCell  = Reach{Lists: 1, Cells: true, Width: 2, Budget: 2}
	reachOfCells = Reach{Lists: 2, Cells: true, Width: match.MaxDrawnCells + 1, Budget: 6 * (match.MaxDrawnCells + 1)}
	reachOfHeat  = Reach{Lists: 3, Objects: 1, Cells: true, Width: reachOfCells.Width, Budget: reachOfCells.Budget}
)

func (d *Datum) isNothing() bool { return d.Kind <= Null }

func (d *Datum) isList() bool { return d.Kind >= Array && d.Kind <= Map }

var undefined = Datum{}

func (d *Datum) item(i int) *Datum { return argument(d.Items, i) }

func (d *Datum) field(name string) *Datum { return d.item(slices.Index(d.Keys, name)) }

func argument(list []Datum, i int) *Datum {
	if i < 0 || i >= len(list) {
		return &undefined
	}
	return &list[i]
}
