package chase

import "tailpanic/engine/grid"

// Viewpoint says whose eyes a match is seen through.
type Viewpoint int

// The viewpoints.
const (
	AllSeeing Viewpoint = iota
	ChaserEyes
	EvaderEyes
	// SharedEyes is for two people at one screen: it has a character only while its opponent sees it.
	SharedEyes
)

// Viewpoints lists them all.
var Viewpoints = [4]Viewpoint{AllSeeing, ChaserEyes, EvaderEyes, SharedEyes}

func (v Viewpoint) String() string { return [4]string{"all", "chaser", "evader", "shared"}[v] }

// Eyes is a side's own viewpoint.
func (r Role) Eyes() Viewpoint { return Viewpoint(r) + ChaserEyes }

// Side gives the side that is looking, if the viewpoint is one side's.
func (v Viewpoint) Side() (role Role, ok bool) {
	if v == EvaderEyes {
		return Evader, true
	}
	return Chaser, v == ChaserEyes
}

// Owns reports whether the viewpoint is told a side's private facts.
func (v Viewpoint) Owns(role Role) bool { return v == AllSeeing || v == role.Eyes() }

// View is all that one viewpoint knows on one frame. What is hidden is absent, not flagged.
type View struct {
	Viewpoint Viewpoint
	Frame     int
	Figures   [2]Figure
	Star      Star
	Pickup    Pickup // a star that vanished, and was not the viewer's gain, went to the opponent
	Captured  bool
	TimeUp    bool
}

// Figure is a character as a view has it: all zero when it is not visible.
type Figure struct {
	Visible     bool
	Cell        grid.Cell
	Dir         grid.Dir
	Stars       int
	Skills      Skills
	QueueLength int

	Counters      // zero unless the viewpoint owns this side
	Unseen   bool // by its opponent; only AllSeeing is told
}

// Seen reports whether a side's opponent sees it. Only grass and stealth hide.
func (s State) Seen(role Role) bool {
	c := &s.Sides[role]
	return c.StealthSteps == 0 && s.Setup.Map.SeesInto(s.Sides[role.Opponent()].Cell, s.Setup.Map.Patch(c.Cell))
}

// SeesInto reports whether a character on a cell sees what stands in a patch, or in the open (0).
func (m *Map) SeesInto(from grid.Cell, patch int) bool { return patch == 0 || patch == m.Patch(from) }

// View is the only way from a state to a script or to the screen.
func (s State) View(from Viewpoint) View {
	v := View{Viewpoint: from, Frame: s.Frame, Star: s.Star, Captured: s.Captured, TimeUp: s.TimeUp}
	// A new star on the very cell of the last one hides that the last one was taken.
	if from.Owns(s.Pickup.By) || s.Pickup.Star != s.Star {
		v.Pickup = s.Pickup
	}
	for _, role := range Roles {
		c, seen := &s.Sides[role], s.Seen(role)
		if !seen && !from.Owns(role) {
			continue
		}
		figure := Figure{Visible: true, Cell: c.Cell, Dir: c.Dir, Stars: c.Stars, Skills: s.Setup.Skills[role], QueueLength: c.QueueLength()}
		if from.Owns(role) {
			figure.Counters = c.Counters
		}
		figure.Unseen = from == AllSeeing && !seen
		v.Figures[role] = figure
	}
	return v
}

// StarIsNew reports whether the star has appeared since the view of the frame before.
func (v View) StarIsNew(before *View) bool {
	return v.Star.Present && (v.Star != before.Star || v.Pickup.Star.Present)
}

// Over reports whether this is the match's last frame.
func (v View) Over() bool { return v.Captured || v.TimeUp }
