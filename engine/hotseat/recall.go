package hotseat

import (
	"tailpanic/engine/chase"
)

// Recall is why a person who plays by turns is called back. It follows from their own view alone.
type Recall int

// The reasons, weightiest first after the zero value.
const (
	NoRecall Recall = iota
	OffCourse
	OpponentSpotted
	OpponentLost
	OpponentSkilled
	OpponentNear
	StarAppeared
	StarGone
	PlanOver
)

// A visible opponent is news as it comes within a blink, within a charge, and then at each step closer.
var nearings = [...]int{chase.BlinkRange, chase.ChargeSegment, 2, 1}

// chaserPatience is how many frames a chaser waits for news, since it loses by waiting.
const chaserPatience = 30

// Recall compares the frame that Next led to with the one before.
func (p *Plan) Recall(before, now *chase.View) Recall {
	role, opponent := p.role, p.role.Opponent()
	self, was, is := &now.Figures[role], &before.Figures[opponent], &now.Figures[opponent]
	switch expected := &p.start.Sides[role]; {
	case self.Cell != expected.Cell || self.Dir != expected.Dir:
		return OffCourse
	case is.Visible && !was.Visible:
		return OpponentSpotted
	case was.Visible && !is.Visible:
		return OpponentLost
	case is.Visible && is.Stars < was.Stars:
		return OpponentSkilled
	}
	for _, distance := range nearings {
		if is.Visible && is.Cell != was.Cell && self.Cell.Distance(is.Cell) <= distance && before.Figures[role].Cell.Distance(was.Cell) > distance {
			return OpponentNear
		}
	}
	switch {
	case now.StarIsNew(before):
		return StarAppeared
	case now.Pickup.Star.Present && now.Pickup.By == opponent:
		return StarGone
	case len(p.steps) == 0 && (!p.Stays || role == chase.Chaser && p.waited >= chaserPatience):
		return PlanOver
	}
	return NoRecall
}

// Resumed gives what is left of a plan, from a frame as it really is. Nothing is left of one that
// has gone off its course.
func (p *Plan) Resumed(s chase.State, why Recall) *Plan {
	resumed := NewPlan(s, p.role)
	if why != OffCourse {
		resumed.Stays = p.Stays
		for _, step := range p.steps {
			resumed.add(step.command, step.begins)
		}
	}
	return resumed
}
