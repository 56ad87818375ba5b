package match

import (
	"fmt"
	"path/filepath"
	"slices"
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
func (f Fault) Where() string {
	when := fmt.Sprintf("frame %d", f.Frame)
	if f.During != OnFrame {
		when = f.During + ", before frame 0"
	}
	return fmt.Sprintf("%s: %s, %s", f.Place(), f.Role, when)
}

func (f Fault) Error() string { return f.Where() + ": " + f.Message }

// Summarise gives a line for each place that went wrong, with how often it did.
// A script that was stopped comes first.
func Summarise(faults []Fault) []string {
	var stops, lines []string
	for i, fault := range faults {
		if slices.ContainsFunc(faults[:i], fault.Repeats) {
			continue
		}
		line := fault.Error()
		if fault.Stops() {
			stops = append(stops, line)
			continue
		}
		again := slices.DeleteFunc(slices.Clone(faults[i+1:]), func(f Fault) bool { return !fault.Repeats(f) })
		if len(again) > 0 {
			line += fmt.Sprintf(" (%d times in all, up to frame %d)", len(again)+1, again[len(again)-1].Frame)
		}
		lines = append(lines, line)
	}
	return append(stops, lines...)
}
