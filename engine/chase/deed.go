package chase

import "tailpanic/engine/grid"

// DeedKind says what came of a command, or what a character did without one.
type DeedKind uint8

// The kinds of deed.
const (
	NoDeed DeedKind = iota
	Turned
	Walked
	Dashed // a forward under speed
	Blinked
	Charged // one segment
	Cast    // speed or stealth
	Teleported
	LackedStar
	LackedSkill
	Displaced // put where a replay recorded it, against the rules
)

// Deed is one thing that a character did.
type Deed struct {
	Kind     DeedKind
	Command  Command // Wait for a teleport, and for a charge's later segments
	From, To grid.Cell
	Dir      grid.Dir // afterwards
}

// Blocked reports whether the deed was a move that went nowhere.
func (d Deed) Blocked() bool {
	return d.From == d.To && (d.Kind == Walked || d.Kind == Dashed || d.Kind == Blinked || d.Kind == Charged)
}

// LackedStar reports whether the deed was a skill with no star to pay for it.
func (d Deed) LackedStar() bool { return d.Kind == LackedStar }

// SpentStar reports whether the deed released a skill.
func (d Deed) SpentStar() bool {
	return d.Command.IsSkill() && d.Kind != LackedStar && d.Kind != LackedSkill
}

// Deeds are one frame's deeds, in order. There are never more than two.
type Deeds [2]Deed

// List gives the deeds that happened.
func (d *Deeds) List() []Deed {
	n := 0
	for n < len(d) && d[n].Kind != NoDeed {
		n++
	}
	return d[:n]
}

func (d *Deeds) add(deed Deed) { d[len(d.List())] = deed }
