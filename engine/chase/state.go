// Package chase holds the rules, the vision and the maps of Tail Panic.
// Equal setups and commands give equal matches. It does no I/O.
package chase

import "tailpanic/engine/grid"

// LastFrame is the frame after which the evader has won.
const LastFrame = 149

// Setup is all that a match depends on, its commands aside.
type Setup struct {
	Map      *Map
	Skills   [2]Skills
	Stars    StarPlan
	Readings Readings
}

// Readings switch to the other reading of points that the guide leaves in doubt.
// They exist so that a site replay can be read; every match played here uses the zero value.
type Readings struct {
	CaptureAfterChaser  bool // capture is also judged before the evader acts
	CommandBeforePortal bool // a portal takes only a character whose queue is empty
}

// State is the world as scripts are asked about it on one frame: after movement, before the
// star is picked up. It is small and comparable, and a copy shares nothing that changes.
type State struct {
	Setup    *Setup
	Frame    int
	Sides    [2]Character
	Star     Star
	Pickup   Pickup // made as the frame before ended
	Captured bool
	TimeUp   bool
}

// Character is one side's piece.
type Character struct {
	Cell  grid.Cell
	Dir   grid.Dir
	Stars int
	Counters

	queue       string // a Command a byte; a string, so that copies cannot alias
	portalSpent bool
	origin      grid.Cell // where it began this frame
	enteredStar bool
}

// Counters are the facts about a character that its opponent is never told.
type Counters struct {
	SpeedMoves   int
	StealthSteps int
	Charging     bool
	Deeds        Deeds // what it did on this frame
}

// QueueLength is how many commands are waiting.
func (c Character) QueueLength() int { return len(c.queue) }

// Ahead is the cell that the character faces.
func (c Character) Ahead() grid.Cell { return c.Cell.Step(c.Dir, 1) }

// Start gives frame 0.
func Start(setup *Setup) State {
	s := State{Setup: setup}
	for _, role := range Roles {
		s.Sides[role] = Character{Cell: setup.Map.Spawns[role], Dir: grid.South, Stars: role.InitialStars()}
	}
	s.beginFrame()
	return s
}

// Step ends this frame with the commands that the players returned, and gives the next.
// It must not be called once the match is over.
func (s State) Step(commands [2]Command) State {
	for role, command := range commands {
		if command != Wait {
			s.Sides[role].queue += string(rune(command))
		}
	}
	s.pickUpStar()
	s.Frame++
	s.beginFrame()
	return s
}

func (s *State) beginFrame() {
	for role := range s.Sides {
		c := &s.Sides[role]
		c.origin, c.enteredStar, c.Deeds = c.Cell, false, Deeds{}
	}
	s.act(Chaser)
	if s.Setup.Readings.CaptureAfterChaser {
		s.judgeCapture()
	}
	if !s.Captured {
		s.act(Evader)
	}
	s.judgeCapture()
	s.TimeUp = s.Frame == LastFrame
	if s.StarIsDue() {
		s.Star = s.Setup.Stars.place(s)
	}
}

func (s *State) judgeCapture() {
	s.Captured = s.Captured || s.Sides[Chaser].Ahead() == s.Sides[Evader].Cell
}

// Over reports whether this is the match's last frame.
func (s State) Over() bool { return s.Captured || s.TimeUp }

// Result is how a match ended.
type Result struct {
	Captured bool
	EndFrame int
}

// Result gives the result of a match that is over.
func (s State) Result() Result { return Result{s.Captured, s.Frame} }

// Winner is the side that won.
func (r Result) Winner() Role {
	if r.Captured {
		return Chaser
	}
	return Evader
}

// Reason is the contest's word for the ending.
func (r Result) Reason() string {
	if r.Captured {
		return "capture"
	}
	return "timeout"
}
