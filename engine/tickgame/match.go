package tickgame

import (
	"fmt"
	"slices"
	"strings"

	"tailpanic/engine/match"
	"tailpanic/engine/script/api"
	"tailpanic/engine/words"
)

// Match is a match so far. Its lists only grow, so a copy stays good while play goes on.
type Match struct {
	match.Head
	Game    *Game
	Variant string
	Absent  []bool // as Setup's
	Players []match.Player
	States  []State // a frame each, from frame 0; never empty

	moves    []move // by frame, and then by seat
	imported []byte // the file, if the states are another program's
}

// move is one seat's on one frame.
type move struct {
	answer, played Action
	thought        match.Thought
}

func (m *Match) move(seat, frame int) *move {
	if i := frame*m.Game.Seats + seat; i < len(m.moves) {
		return &m.moves[i]
	}
	return &move{}
}

func (m *Match) start() State {
	return m.Game.Start(Setup{Seed: m.Seed, Variant: m.Variant, Absent: m.Absent})
}

// Last gives the latest state.
func (m *Match) Last() State { return m.States[len(m.States)-1] }

// Decided is how many frames have their actions.
func (m *Match) Decided() int { return len(m.moves) / m.Game.Seats }

// IsImported reports whether the match is another program's, which can only be watched.
func (m *Match) IsImported() bool { return m.imported != nil }

// Seats is Account's.
func (m *Match) Seats() int { return m.Game.Seats }

// Player is Account's.
func (m *Match) Player(seat int) match.Player { return m.Players[seat] }

// SeatName is Account's.
func (m *Match) SeatName(seat int) words.Phrase { return m.Game.SeatName(seat) }

// LastFrame is Account's.
func (m *Match) LastFrame() int { return len(m.States) - 1 }

// Over is Account's.
func (m *Match) Over() bool { return m.IsImported() || m.Last().Reason() != "" }

// Decision is Account's.
func (m *Match) Decision(seat, frame int) match.Decision {
	move := m.move(seat, frame)
	return match.Decision{Thought: &move.thought, Answered: m.Game.Actions[move.answer], Played: m.Game.Actions[move.played]}
}

// Given is the argument of a seat's onFrame, or nil if it is not asked on that frame.
func (m *Match) Given(seat, frame int) api.Record {
	if m.States[frame].Reason() != "" {
		return nil
	}
	return m.States[frame].Given(seat)
}

// Leaders gives the seats with the highest score.
func (m *Match) Leaders() (seats []int) {
	scores := m.Last().Scores()
	for seat, score := range scores {
		if score == slices.Max(scores) {
			seats = append(seats, seat)
		}
	}
	return seats
}

// Total is the sum of some scores.
func Total(scores []int) (sum int) {
	for _, score := range scores {
		sum += score
	}
	return sum
}

// Outcome is the result in a few words.
func (m *Match) Outcome() words.Phrase {
	switch leaders := m.Leaders(); {
	case m.Game.Together:
		return words.Of("The party scores %d", Total(m.Last().Scores()))
	case len(leaders) == 1:
		return words.Of("%s wins!", m.SeatName(leaders[0]))
	}
	return words.Of("A draw")
}

// Summary says in a sentence or so how the match ended.
func (m *Match) Summary() string {
	var scores []string
	for seat, score := range m.Last().Scores() {
		scores = append(scores, fmt.Sprintf("%s (%s) %d", m.SeatName(seat), m.Players[seat].Name, score))
	}
	line := fmt.Sprintf("%s: %s. Seed %d.", strings.TrimSuffix(m.Outcome().String(), "!"), strings.Join(scores, ", "), m.Seed)
	return strings.TrimSpace(line + " " + m.CutShort().String())
}

// CutShort says why a finished match did not run its whole length, if it did not.
func (m *Match) CutShort() words.Phrase {
	if why := m.Game.EarlyEnds[m.Last().Reason()]; why != "" {
		return words.Of("It ended on frame %d: %s.", m.LastFrame(), words.Of(why))
	}
	return words.Phrase{}
}
