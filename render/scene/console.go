package scene

import (
	"tailpanic/engine/chase"
	"tailpanic/engine/words"
)

// ConsoleLine is something that a script logged, or one of its faults.
type ConsoleLine struct {
	Frame int
	Role  chase.Role
	Level string
	Text  words.Phrase
}

// Console gives the lines of the sides that the viewpoint owns, for the whole reel.
func (r *Reel) Console() []ConsoleLine { return r.console }

func (r *Reel) addConsole(now *shot) {
	for _, role := range chase.Roles {
		for _, line := range now.Thoughts[role].Console {
			text := words.Verbatim(line.Text)
			if line.Level == "note" { // ours, not the script's
				text = words.Recall(line.Text)
			}
			r.console = append(r.console, ConsoleLine{now.Frame, role, line.Level, text})
		}
		for _, fault := range now.Faults[role] {
			r.console = append(r.console, ConsoleLine{now.Frame, role, "error", fault.Brief()})
		}
	}
}
