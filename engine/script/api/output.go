package api

import (
	"slices"
	"time"

	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
	"tailpanic/engine/match"
)

// Call is a call of one of a script's own functions.
type Call struct {
	Name      string
	Arguments []any
	Limit     time.Duration
}

// Result is what came of a call, or of loading.
type Result struct {
	Returned Datum // copied by ReachOfReturn
	Took     time.Duration
	Fault    *match.Fault // with Kind, Line and Message
}

// EntryNames are the functions that a script may have.
var EntryNames = []string{match.ChooseSkills, match.Init, match.OnFrame}

// ReachOfReturn says how much to copy of what each gives.
var ReachOfReturn = map[string]Reach{match.ChooseSkills: reachOfSkills, match.Init: reachOfGlance, match.OnFrame: reachOfCommand}

// ReachOfThrown says how much to copy of an exception.
var ReachOfThrown = reachOfLog

// Output takes what one script logs and draws in one match.
type Output struct {
	console   console
	sketchpad sketchpad
}

// NewOutput gives the output of one of some seats. However many they are, all that they draw fits in a replay.
func NewOutput(seats int) *Output {
	return &Output{sketchpad: sketchpad{budget: 2 * maxDrawingBytes / max(seats, 2)}}
}

// Reaches say how much to copy of each argument of a console or debug function. The last serves for
// the rest. A function that has none does nothing.
var Reaches = map[Function][]Reach{}

func init() {
	for _, level := range logLevels {
		Reaches[Function{OfConsole, level}] = []Reach{reachOfLog}
	}
	for name, pen := range pens {
		Reaches[Function{OfDebug, name}] = pen.reaches
	}
}

// Wants reports whether calls of an owner's functions are still heard.
func (o *Output) Wants(owner string) bool {
	if owner == OfConsole {
		return !o.console.full
	}
	return o.sketchpad.hasRoom()
}

// Hear takes a call of a console or debug function. console.assert is told only of failures.
func (o *Output) Hear(f Function, arguments []Datum) {
	if f.Owner == OfConsole {
		o.console.write(f.Name, arguments)
	} else {
		o.sketchpad.draw(f.Name, arguments)
	}
}

// Unreadable takes a call of a debug function whose argument threw on being copied.
func (o *Output) Unreadable(f Function) {
	o.console.note("debug.%s: reading its argument threw, so nothing is drawn", f.Name)
}

// BeginInit readies the board to be drawn on.
func (o *Output) BeginInit(size grid.Square) {
	o.sketchpad.console, o.sketchpad.size, o.sketchpad.lasting = &o.console, size, true
}

// Drain moves what was logged and drawn since it was last called into a thought, and gives the
// faults of having done too much of either.
func (o *Output) Drain(into *match.Thought) (faults []match.Fault) {
	into.Console, faults = o.console.drain()
	into.Drawings, faults = o.sketchpad.drain(faults)
	return faults
}

// Skills reads what chooseSkills returned.
func (o *Output) Skills(role chase.Role, returned *Datum) chase.Skills {
	var names []string
	for _, item := range returned.Items {
		if returned.Kind != Array || item.Kind != String {
			continue
		}
		names = append(names, item.Text)
		if chase.Equip(role, []string{item.Text}) == (chase.Skills{}) {
			o.console.note("chooseSkills: %s is no skill, and is dropped", item.glance())
		}
	}
	return chase.Equip(role, names)
}

// Command reads what onFrame returned. It also words that, unless it is the command's own name.
func Command(returned *Datum) (answer chase.Command, worded string) {
	word := returned
	if word.Kind == Array {
		word = word.item(0)
	}
	if word.Kind == String {
		answer = chase.ParseCommand(word.Text)
	}
	switch {
	case returned.isNothing():
		worded = fixedWords[returned.Kind]
	case answer == chase.Wait || returned.Text != answer.String():
		worded = returned.glance()
	}
	return answer, worded
}

// Action is Command for a game whose actions are some exact words, after "" for none.
func Action(returned *Datum, actions []string) (index int, worded string) {
	if index = slices.Index(actions, returned.Text); returned.Kind == String && index > 0 {
		return index, ""
	}
	if returned.isNothing() {
		return 0, fixedWords[returned.Kind]
	}
	return 0, returned.glance()
}

// Sample is some of a script's time, and the calls that it was in, innermost first.
type Sample struct {
	Stack  []Place
	Weight float64
}

// Place is one of a script's functions.
type Place struct {
	Function string // empty if it has no name
	Line     int    // where it begins
}
