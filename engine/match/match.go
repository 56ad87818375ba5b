// Package match holds a match of Tail Panic as a list of frames, and the one loop that fills it. It also
// has what the matches of every game share: faults, thoughts, and Account.
package match

import (
	"slices"

	"tailpanic/engine/chase"
	"tailpanic/engine/words"
)

// Match is a match of Tail Panic so far. Its lists only grow, so a copy stays good while play goes on.
type Match struct {
	Head
	Players [2]Player
	Setup   *chase.Setup
	// SkillsUnknown says that a side may have had more skills than Setup has, which are those it asked for.
	SkillsUnknown bool
	Frames        []Frame  // from frame 0; never empty
	Assumptions   []string // what was assumed to go on from another match
}

// Player is who sat in a seat.
type Player struct{ Name, Animal, Avatar string }

// Frame is the world as the players were asked about it, and their answers.
type Frame struct {
	State    chase.State
	Commands [2]chase.Command
	Thoughts [2]Thought
	Amended  bool // by a record that the rules do not lead to
}

// Last gives the latest state.
func (m *Match) Last() chase.State { return m.Frames[len(m.Frames)-1].State }

// Over reports whether the match has been played to its end.
func (m *Match) Over() bool { return m.Last().Over() }

// Seats is Account's.
func (m *Match) Seats() int { return len(m.Players) }

// Player is Account's.
func (m *Match) Player(seat int) Player { return m.Players[seat] }

// SeatName is Account's.
func (m *Match) SeatName(seat int) words.Phrase { return chase.Role(seat).Phrase() }

// LastFrame is Account's.
func (m *Match) LastFrame() int { return len(m.Frames) - 1 }

// Decision is Account's.
func (m *Match) Decision(seat, frame int) Decision {
	f := &m.Frames[frame]
	return Decision{&f.Thoughts[seat], f.Thoughts[seat].Answer.String(), f.Commands[seat].String(), f.State.Sides[seat].Cell}
}

// Result gives the result of a match that is over.
func (m *Match) Result() chase.Result { return m.Last().Result() }

// View gives what a viewpoint knows on a frame.
func (m *Match) View(frame int, from chase.Viewpoint) chase.View {
	return m.Frames[frame].State.View(from)
}

// Sighting is a view of one frame, with what the sides that the viewpoint owns said on it.
type Sighting struct {
	chase.View
	Commands [2]chase.Command
	Thoughts [2]Thought
	Faults   [2][]Fault
}

// Sighting gives all that the screen may show of a frame.
func (m *Match) Sighting(frame int, from chase.Viewpoint) Sighting {
	s := Sighting{View: m.View(frame, from)}
	for _, role := range chase.Roles {
		if from.Owns(role) {
			s.Commands[role], s.Thoughts[role], s.Faults[role] = m.Frames[frame].Commands[role], m.Frames[frame].Thoughts[role], m.FaultsOf(role, frame)
		}
	}
	return s
}

// Stoppages gives a sentence for each script that was stopped. If there is one, the result is no
// ordinary win or loss.
func (m *Match) Stoppages() []words.Phrase {
	var sentences []words.Phrase
	for _, fault := range m.Faults {
		if fault.Stops() {
			// Inside a replay, the side plays on as recorded.
			var format words.Format = "The %s was stopped on frame %d, and idled."
			for _, role := range chase.Roles {
				commanded := func(f Frame) bool { return f.State.Frame > fault.Frame && f.Commands[role] != chase.Wait }
				if fault.Role == role.String() && slices.ContainsFunc(m.Frames, commanded) {
					format = "The %s was stopped on frame %d."
				}
			}
			sentences = append(sentences, words.Of(format, words.Among(fault.Role, "chaser", "evader"), fault.Frame))
		}
	}
	return sentences
}
