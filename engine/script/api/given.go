// Package api is the guide's script API, apart from any JavaScript engine: what a script is given,
// and what is made of all that it returns, logs and draws.
package api

import (
	_ "embed" // for extras.js
	"slices"

	"tailpanic/engine/grid"
)

// Extras is JavaScript that an engine runs before a script.
//
//go:embed extras.js
var Extras string

// What a script is given is nil, a bool, an int, a float64, a string, a Record, a List or a Function.
// Nothing is built until it is asked for.
type (
	// Record is an object.
	Record interface {
		Names() []string
		// Field gives Absent for any other name.
		Field(name string) any
	}
	// List is an array.
	List interface {
		Len() int
		Item(i int) any
	}
	// Function is one that each engine supplies.
	Function struct{ Owner, Name string }
	// Absent is no value at all.
	Absent struct{}
)

// The owners of functions.
const (
	OfMap     = "map"
	OfHelpers = "helpers"
	OfDebug   = "debug"
	OfConsole = "console"
)

// functions is a record of nothing else.
type functions struct {
	owner string
	names []string
}

func (f *functions) Names() []string { return f.names }

func (f *functions) Field(name string) any {
	if slices.Contains(f.names, name) {
		return Function{f.owner, name}
	}
	return Absent{}
}

// Fields is a record whose values are at hand.
type Fields struct {
	Keys   []string
	Values []any
}

// Names is Record's.
func (f Fields) Names() []string { return f.Keys }

// Field is Record's.
func (f Fields) Field(name string) any {
	if i := slices.Index(f.Keys, name); i >= 0 {
		return f.Values[i]
	}
	return Absent{}
}

// Items is an array of anything that a script may be given.
type Items[T any] []T

// Len is List's.
func (s Items[T]) Len() int { return len(s) }

// Item is List's.
func (s Items[T]) Item(i int) any { return s[i] }

// Cell is {gx, gz}.
type Cell grid.Cell

var cellNames = []string{"gx", "gz"}

// Names is Record's.
func (Cell) Names() []string { return cellNames }

// Field is Record's.
func (c Cell) Field(name string) any {
	switch name {
	case "gx":
		return c.X
	case "gz":
		return c.Z
	}
	return Absent{}
}

// CellAt reads two coordinates. Any that are not whole numbers give a cell off every board.
func CellAt(x, z float64) grid.Cell {
	if c := (grid.Cell{X: int(int16(x)), Z: int(int16(z))}); float64(c.X) == x && float64(c.Z) == z {
		return c
	}
	return grid.Cell{X: -2, Z: -2}
}

// Cells is an array of them.
type Cells []grid.Cell

// Len is List's.
func (c Cells) Len() int { return len(c) }

// Item is List's.
func (c Cells) Item(i int) any { return Cell(c[i]) }

// Direction gives {dgx, dgz}.
func Direction(d grid.Dir) Record {
	return Fields{[]string{"dgx", "dgz"}, []any{d.Vector().X, d.Vector().Z}}
}
