package match

import (
	"encoding/json"

	"tailpanic/engine/words"
)

// Change is a frame on which a seat answers otherwise than it did, or else first stands elsewhere.
type Change struct {
	Frame    int
	Seat     int
	SeatName words.Phrase
	Was, Now string
}

// MarshalJSON gives null for no command.
func (c Change) MarshalJSON() ([]byte, error) {
	name := func(command string) any {
		if command == "" {
			return nil
		}
		return command
	}
	return json.Marshal(map[string]any{"frame": c.Frame, "role": c.SeatName.String(), "was": name(c.Was), "now": name(c.Now)})
}

func (c Change) String() string { return c.Phrase().String() }

// Phrase gives the commands as a script writes them.
func (c Change) Phrase() words.Phrase {
	word := func(command string) words.Phrase {
		if command == "" {
			return words.Of("no command")
		}
		return words.Verbatim("'" + command + "'")
	}
	if c.Was == c.Now {
		return words.Of("%s has moved otherwise, on the same answers", InSentence(c.SeatName))
	}
	return words.Of("%s answers %s in place of %s", InSentence(c.SeatName), word(c.Now), word(c.Was))
}

// InSentence gives a seat's name its article, unless it is a proper name.
func InSentence(seat words.Phrase) words.Phrase {
	if first := seat.String()[0]; first >= 'a' {
		return words.Of("the %s", seat)
	}
	return seat
}

// FirstDeparture finds the first answer of a match, from a frame on, that is not the command played in
// another. It looks at the seats that some eyes own.
func FirstDeparture(m, other Account, start int, from Eyes) *Change {
	return firstChange(m, other, start, from, func(d Decision) string { return d.Played })
}

// FirstNewAnswer is FirstDeparture for the other match's answers, whether or not they were played.
func FirstNewAnswer(m, other Account, from Eyes) *Change {
	return firstChange(m, other, 0, from, func(d Decision) string { return d.Answered })
}

func firstChange(m, other Account, start int, from Eyes, earlier func(Decision) string) *Change {
	seats, last := m.Seats(), min(m.LastFrame(), other.LastFrame())
	for n := start; n <= last; n++ {
		for seat := range seats {
			if !from.Owns(seat) {
				continue
			}
			// Stars that a record did not place, or an opponent out of view, can part two matches too.
			if was, now := other.Decision(seat, n), m.Decision(seat, n); earlier(was) != now.Answered || was.Cell != now.Cell {
				return &Change{n, seat, m.SeatName(seat), earlier(was), now.Answered}
			}
		}
	}
	return nil
}
