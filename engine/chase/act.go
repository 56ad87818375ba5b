package chase

import "tailpanic/engine/grid"

// The reach of each skill.
const (
	BlinkRange    = 6
	SpeedMoves    = 3
	SpeedStride   = 2
	ChargeSegment = 3
	StealthSteps  = 5
)

// act is all that one side does in a frame.
func (s *State) act(role Role) {
	c := &s.Sides[role]
	switch {
	case c.Charging:
		s.do(role, Deed{Kind: Charged}, s.charge)
	case s.teleports(role):
		s.do(role, Deed{Kind: Teleported}, s.teleport)
	default:
		s.runQueued(role)
		if !s.Captured && !c.Charging && !s.onLivePortal(role) {
			s.runQueued(role)
		}
	}
}

// do runs an action and writes it among the side's deeds.
func (s *State) do(role Role, deed Deed, action func(Role)) {
	c := &s.Sides[role]
	deed.From = c.Cell
	action(role)
	deed.To, deed.Dir = c.Cell, c.Dir
	c.Deeds.add(deed)
}

var quarterTurns = [...]int{Right: 1, Back: 2, Left: 3}

func (s *State) runQueued(role Role) {
	c := &s.Sides[role]
	if c.queue == "" {
		return
	}
	command := Command(c.queue[0])
	c.queue = c.queue[1:]
	run := func(kind DeedKind, action func(Role)) { s.do(role, Deed{Kind: kind, Command: command}, action) }
	switch {
	case command == Forward && c.SpeedMoves > 0:
		run(Dashed, s.dash)
	case command == Forward:
		run(Walked, func(Role) { s.walk(role, 1) })
	case !command.IsSkill():
		run(Turned, func(Role) { c.Dir = c.Dir.Turned(quarterTurns[command]) })
	case !s.Setup.Skills[role].Has(command):
		run(LackedSkill, func(Role) {})
	case c.Stars == 0:
		run(LackedStar, func(Role) {})
	default:
		c.Stars--
		switch command {
		case Blink:
			run(Blinked, s.blink)
		case Charge:
			run(Charged, s.charge)
		case Speed:
			run(Cast, func(Role) { c.SpeedMoves = SpeedMoves })
		default:
			run(Cast, func(Role) { c.StealthSteps = StealthSteps })
		}
	}
}

// free reports whether a side may enter a cell.
func (s *State) free(role Role, cell grid.Cell) bool {
	other := &s.Sides[role.Opponent()]
	return s.Setup.Map.Tile(cell) != Obstacle && cell != other.Cell && cell != other.origin
}

func (s *State) enter(role Role, cell grid.Cell) {
	c := &s.Sides[role]
	c.Cell, c.portalSpent = cell, false
	c.enteredStar = c.enteredStar || s.Star == StarAt(cell)
}

// walk moves up to most cells ahead. Any move at all is one stealth step.
func (s *State) walk(role Role, most int) (moved int) {
	c := &s.Sides[role]
	for ; moved < most && s.free(role, c.Ahead()); moved++ {
		s.enter(role, c.Ahead())
	}
	if moved > 0 && c.StealthSteps > 0 {
		c.StealthSteps--
	}
	return moved
}

func (s *State) dash(role Role) {
	if s.walk(role, SpeedStride) > 0 {
		s.Sides[role].SpeedMoves--
	}
}

func (s *State) charge(role Role) {
	c := &s.Sides[role]
	c.Charging = s.walk(role, ChargeSegment) == ChargeSegment && s.free(role, c.Ahead())
	if role == Chaser {
		s.judgeCapture()
	}
}

func (s *State) blink(role Role) {
	c := &s.Sides[role]
	for distance := BlinkRange; distance > 0; distance-- {
		if landing := c.Cell.Step(c.Dir, distance); s.free(role, landing) {
			s.enter(role, landing)
			return
		}
	}
}

func (s *State) onLivePortal(role Role) bool {
	return s.Setup.Map.Tile(s.Sides[role].Cell) == Portal && !s.Sides[role].portalSpent
}

func (s *State) teleports(role Role) bool {
	c := &s.Sides[role]
	if !s.onLivePortal(role) || (s.Setup.Readings.CommandBeforePortal && c.queue != "") {
		return false
	}
	exit, paired := s.Setup.Map.PortalExit(c.Cell)
	return paired && s.free(role, exit)
}

func (s *State) teleport(role Role) {
	exit, _ := s.Setup.Map.PortalExit(s.Sides[role].Cell)
	s.enter(role, exit)
	s.Sides[role].portalSpent = true
}
