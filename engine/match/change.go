package match

import (
	"encoding/json"

	"tailpanic/engine/chase"
	"tailpanic/engine/words"
)

// Change is a frame on which a side answers otherwise than it did, or else first stands elsewhere.
type Change struct {
	Frame    int
	Role     chase.Role
	Was, Now chase.Command
}

// MarshalJSON gives names in place of numbers, and null for no command.
func (c Change) MarshalJSON() ([]byte, error) {
	name := func(command chase.Command) any {
		if command == chase.Wait {
			return nil
		}
		return command.String()
	}
	return json.Marshal(map[string]any{"frame": c.Frame, "role": c.Role.String(), "was": name(c.Was), "now": name(c.Now)})
}

func (c Change) String() string { return c.Phrase().String() }

// Phrase gives the commands as a script writes them.
func (c Change) Phrase() words.Phrase {
	word := func(command chase.Command) words.Phrase {
		if command == chase.Wait {
			return words.Of("no command")
		}
		return words.Verbatim("'" + command.String() + "'")
	}
	if c.Was == c.Now {
		return words.Of("the %s has moved otherwise, on the same answers", c.Role)
	}
	return words.Of("the %s answers %s in place of %s", c.Role, word(c.Now), word(c.Was))
}

// FirstDeparture finds the first answer, from a frame on, that is not the command played in another
// match. It looks at the sides that a viewpoint owns.
func (m *Match) FirstDeparture(other *Match, start int, from chase.Viewpoint) *Change {
	return m.firstChange(other, start, from, func(f *Frame, role chase.Role) chase.Command { return f.Commands[role] })
}

// FirstNewAnswer is FirstDeparture for another match's answers, whether or not they were played.
func (m *Match) FirstNewAnswer(other *Match, from chase.Viewpoint) *Change {
	return m.firstChange(other, 0, from, func(f *Frame, role chase.Role) chase.Command { return f.Thoughts[role].Answer })
}

func (m *Match) firstChange(other *Match, start int, from chase.Viewpoint, earlier func(*Frame, chase.Role) chase.Command) *Change {
	for n := start; n < min(len(m.Frames), len(other.Frames)); n++ {
		for _, role := range chase.Roles {
			was, now := earlier(&other.Frames[n], role), m.Frames[n].Thoughts[role].Answer
			// Stars that a record did not place, or an opponent out of view, can part two matches too.
			moved := other.Frames[n].State.Sides[role].Cell != m.Frames[n].State.Sides[role].Cell
			if (was != now || moved) && from.Owns(role) {
				return &Change{n, role, was, now}
			}
		}
	}
	return nil
}
