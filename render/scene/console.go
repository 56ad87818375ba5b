package scene

import (
	"tailpanic/engine/chase"
	"tailpanic/engine/match"
)

// ConsoleLine is something that a script logged, or one of its faults.
type ConsoleLine struct {
	Frame int
	Role  chase.Role
	match.ConsoleLine
}

// Console gives the lines of the sides that the viewpoint owns, for the whole reel.
func (r *Reel) Console() []ConsoleLine { return r.console }

func (r *Reel) addConsole(now *shot) {
	for _, role := range chase.Roles {
		for _, line := range now.Thoughts[role].Console {
			r.console = append(r.console, ConsoleLine{now.Frame, role, line})
		}
		for _, fault := range now.Faults[role] {
			r.console = append(r.console, ConsoleLine{now.Frame, role, match.ConsoleLine{Level: "error", Text: fault.ShortPlace() + ": " + fault.Message}})
		}
	}
}
