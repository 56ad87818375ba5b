package match

import (
	"fmt"
	"math/bits"
	"slices"
	"time"

	"github.com/google/uuid"

	"tailpanic/engine/grid"
	"tailpanic/engine/words"
)

// MaxSeats is the most that any game has.
const MaxSeats = 6

// Account is a match of any game so far, as much of it as is the same in all of them.
type Account interface {
	Heading() *Head
	Seats() int
	Player(seat int) Player
	// SeatName is what a seat is called, whoever takes it. In English it is a fault's Role.
	SeatName(seat int) words.Phrase
	LastFrame() int
	Over() bool
	Decision(seat, frame int) Decision
}

// Head is what a match has apart from its frames.
type Head struct {
	ID          string
	CreatedAt   time.Time
	Seed        uint32
	Faults      []Fault
	Warnings    []string // reasons why the site would refuse a script
	BranchFrame *int     // on which it left another match
}

// Heading is Account's.
func (h *Head) Heading() *Head { return h }

// Stamp names and dates a match that begins now.
func (h *Head) Stamp() { h.ID, h.CreatedAt = uuid.NewString(), time.UnixMilli(time.Now().UnixMilli()) }

// FaultsOf gives a seat's on a frame.
func (h *Head) FaultsOf(seat fmt.Stringer, frame int) (faults []Fault) {
	for _, fault := range h.Faults {
		if fault.Frame == frame && fault.Role == seat.String() {
			faults = append(faults, fault)
		}
	}
	return faults
}

// StoppedBefore reports whether a seat's script was no longer asked by a frame.
func (h *Head) StoppedBefore(seat fmt.Stringer, frame int) bool {
	return slices.ContainsFunc(h.Faults, func(f Fault) bool {
		return f.Stops() && (f.Frame < frame || f.Frame == frame && f.During != OnFrame) && f.Role == seat.String()
	})
}

// HasStoppage reports whether a script was stopped. The result is then no ordinary one.
func (h *Head) HasStoppage() bool { return slices.ContainsFunc(h.Faults, Fault.Stops) }

// Decision is what a seat made of a frame, in the words that scripts use. No command is "".
type Decision struct {
	*Thought
	Answered, Played string    // they differ where the seat only watched
	Cell             grid.Cell // where it stood, in a game whose matches can part on the same answers
}

// ReturnedValue words what the seat gave.
func (d Decision) ReturnedValue() string {
	switch {
	case d.Returned != "":
		return d.Returned
	case d.Answered != "":
		return "'" + d.Answered + "'"
	}
	return words.Keep("nothing")
}

// Thinking is how long a seat's script took over all frames.
func Thinking(m Account, seat int) (sum time.Duration) {
	for n := range m.LastFrame() + 1 {
		sum += m.Decision(seat, n).Took
	}
	return sum
}

// Eyes has a bit for each seat whose sight is pooled. Zero sees everything.
type Eyes uint8

// EyesOf gives one seat's.
func EyesOf(seat int) Eyes { return 1 << seat }

// Seat gives the seat that is looking, if it is one alone.
func (e Eyes) Seat() (seat int, ok bool) {
	return bits.Len8(uint8(e >> 1)), bits.OnesCount8(uint8(e)) == 1
}

// Owns reports whether a seat's private facts are known.
func (e Eyes) Owns(seat int) bool { return e == 0 || e&EyesOf(seat) != 0 }
