package match

import (
	"fmt"
	"path/filepath"
	"slices"

	"tailpanic/engine/textfile"
	"tailpanic/engine/words"
)

// FaultKind says how a script went wrong.
type FaultKind string

// The kinds of fault.
const (
	Threw        FaultKind = "exception" // no command on that frame
	FloodedLog   FaultKind = "console"   // its later output is dropped
	OutOfTime    FaultKind = "time"      // stopped
	OutOfMemory  FaultKind = "memory"    // stopped
	Crashed      FaultKind = "crash"     // stopped
	FailedToLoad FaultKind = "load"      // there is no match
)

// Phrase is the kind in any language.
func (k FaultKind) Phrase() words.Phrase {
	return words.Among(string(k), "exception", "console", "time", "memory", "crash", "load")
}

// The parts of a script's life in which it can go wrong.
const (
	Loading      = "loading"
	ChooseSkills = "chooseSkills"
	Init         = "init"
	OnFrame      = "onFrame"
)

// Fault is a script going wrong.
type Fault struct {
	Kind    FaultKind `json:"kind"`
	Role    string    `json:"role"`
	File    string    `json:"file"`
	Line    int       `json:"line,omitempty"`
	Frame   int       `json:"frame"`
	During  string    `json:"during"`
	Message string    `json:"message"`
}

// Stops reports whether the script played no further.
func (f Fault) Stops() bool { return f.Kind != Threw && f.Kind != FloodedLog }

// Repeats reports whether two faults are one mistake made twice.
func (f Fault) Repeats(other Fault) bool {
	return f.Kind == other.Kind && f.Role == other.Role && f.Line == other.Line && f.During == other.During
}

// Place is the file, and the line when it is known.
func (f Fault) Place() string {
	if f.Line == 0 {
		return f.File
	}
	return fmt.Sprintf("%s:%d", f.File, f.Line)
}

// ShortPlace is Place without the file's folder.
func (f Fault) ShortPlace() string { return filepath.Base(f.Place()) }

// Where is the file, the line, the role and the frame.
func (f Fault) Where() words.Phrase {
	role := words.Among(f.Role, "chaser", "evader")
	if f.During != OnFrame && f.Frame == 0 {
		return words.Of("%s: %s, %s, before frame 0", f.Place(), role, words.Among(f.During, Loading))
	}
	return words.Of("%s: %s, frame %d", f.Place(), role, f.Frame)
}

// Our own messages, in place of what a script threw.
var (
	Unshowable = words.Keep("it threw a value that cannot be shown")
	Withheld   = words.Keep("it threw an exception") // from its opponent
)

// Cause is the message, which is translated unless the script threw it.
func (f Fault) Cause() words.Phrase {
	if f.Kind == Threw && f.Message != Unshowable && f.Message != Withheld {
		return words.Verbatim(f.Message)
	}
	return words.Recall(f.Message)
}

// Brief is the short place and the cause.
func (f Fault) Brief() words.Phrase { return words.Of("%s: %s", f.ShortPlace(), f.Cause()) }

// Phrase is all that there is to say of the fault.
func (f Fault) Phrase() words.Phrase { return words.Of("%s: %s", f.Where(), f.Cause()) }

func (f Fault) Error() string { return f.Phrase().String() }

// Summarise gives a line for each place that went wrong, with how often it did.
// A script that was stopped comes first.
func Summarise(faults []Fault) []words.Phrase {
	var stops, lines []words.Phrase
	for i, fault := range faults {
		if slices.ContainsFunc(faults[:i], fault.Repeats) {
			continue
		}
		line := fault.Phrase()
		if fault.Stops() {
			stops = append(stops, line)
			continue
		}
		again := slices.DeleteFunc(slices.Clone(faults[i+1:]), func(f Fault) bool { return !fault.Repeats(f) })
		if len(again) > 0 {
			line = words.Of("%s (%d times in all, up to frame %d)", line, len(again)+1, again[len(again)-1].Frame)
		}
		lines = append(lines, line)
	}
	return append(stops, lines...)
}

// FaultMessage makes any text fit to be a fault's message.
func FaultMessage(text string) string { return textfile.OneLine(text, 500) }
