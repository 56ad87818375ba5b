package story

import (
	"fmt"

	"tailpanic/engine/chase"
)

// Visibility is whether a character is seen by its opponent, as far as a viewpoint can tell.
type Visibility uint8

// The visibilities.
const (
	Seen Visibility = iota
	Hidden
	Unsure // a side cannot tell whether an opponent under stealth is in the same patch
)

// Sight is one direction of sight on one frame.
type Sight struct {
	Visibility Visibility
	Reason     string
}

// SightOf says whether a side's opponent sees it, and why. mayStealth is false once the viewpoint
// has seen that a figure now out of its sight lacks that skill.
func SightOf(m *chase.Map, v *chase.View, role chase.Role, mayStealth bool) Sight {
	self, other, opponent := &v.Figures[role], &v.Figures[role.Opponent()], role.Opponent()
	patch, otherPatch := m.Patch(self.Cell), m.Patch(other.Cell)
	because := func(visibility Visibility, format string, arguments ...any) Sight {
		return Sight{visibility, fmt.Sprintf(format, arguments...)}
	}
	switch {
	case !self.Visible && mayStealth:
		return because(Hidden, "hidden: in grass that the %s is outside, or under stealth", opponent)
	case !self.Visible:
		return because(Hidden, "hidden: in grass that the %s is outside", opponent)
	case self.StealthSteps > 0:
		return because(Hidden, "hidden: stealth, %s left", Counted(self.StealthSteps, "step"))
	case patch == 0:
		return because(Seen, "seen: in the open")
	case !other.Visible && mayStealth:
		return because(Unsure, "hidden in grass patch %d, unless the %s is in it under stealth", patch, opponent)
	case other.Visible && otherPatch == patch:
		return because(Seen, "seen: both in patch %d", patch)
	case other.Visible && otherPatch != 0:
		return because(Hidden, "hidden: in grass patch %d, and the %s is outside it, in patch %d", patch, opponent, otherPatch)
	}
	return because(Hidden, "hidden: in grass patch %d, and the %s is outside it", patch, opponent)
}

// WhoSeesWhom sums up both directions, given by the role that is looked at.
func WhoSeesWhom(sights [2]Sight) string {
	for _, role := range chase.Roles {
		if other := sights[role.Opponent()].Visibility; sights[role].Visibility == Unsure {
			return fmt.Sprintf("The %s cannot tell if it is seen", role)
		} else if sights[role].Visibility == Hidden && other == Seen {
			return fmt.Sprintf("One way: the %s sees, and is not seen", role)
		}
	}
	if sights[chase.Chaser].Visibility == Seen {
		return "Each sees the other"
	}
	return "Neither sees the other"
}

// Counted gives a number with its noun.
func Counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
