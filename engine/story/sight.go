package story

import (
	"slices"

	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
	"tailpanic/engine/words"
)

// Visibility is whether a character is seen by its opponent, as far as a viewpoint can tell.
type Visibility uint8

// The visibilities.
const (
	Seen Visibility = iota
	Hidden
	Unsure  // a side cannot tell whether an opponent under stealth is in the same patch
	Unknown // it is out of sight, and its opponent is supposed to stand elsewhere
)

// Sight is one direction of sight on one frame.
type Sight struct {
	Visibility Visibility
	Reason     words.Phrase
}

// SightOf says whether a side's opponent sees it, and why. mayStealth is false once the viewpoint
// has seen that a figure now out of its sight lacks that skill.
func SightOf(m *chase.Map, v *chase.View, role chase.Role, mayStealth bool) Sight {
	self, other, opponent := &v.Figures[role], &v.Figures[role.Opponent()], role.Opponent()
	patch, otherPatch := m.Patch(self.Cell), m.Patch(other.Cell)
	because := func(visibility Visibility, format words.Format, arguments ...any) Sight {
		return Sight{visibility, words.Of(format, arguments...)}
	}
	switch {
	case !self.Visible && mayStealth:
		return because(Hidden, "hidden: by grass or by stealth")
	case !self.Visible:
		return because(Hidden, "hidden: in grass")
	case self.StealthSteps > 0:
		return because(Hidden, "hidden: stealth, %s", StepsLeft(self.StealthSteps))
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

// Narrowed gives the reason why a figure is out of a side's sight, if the cells where it can be settle that.
func Narrowed(m *chase.Map, reason words.Phrase, possible []grid.Cell, looker grid.Cell) words.Phrase {
	patch := m.Patch(possible[0])
	switch {
	case !slices.ContainsFunc(possible, func(c grid.Cell) bool { return !m.SeesInto(looker, m.Patch(c)) }):
		return words.Of("hidden: by stealth")
	case patch != 0 && !slices.ContainsFunc(possible, func(c grid.Cell) bool { return m.Patch(c) != patch }):
		return words.Of("hidden: somewhere in grass patch %d", patch)
	}
	return reason
}

// WhoSeesWhom sums up both directions, given by the role that is looked at.
func WhoSeesWhom(sights [2]Sight) words.Phrase {
	for _, role := range chase.Roles {
		if sights[role].Visibility == Unknown {
			return words.Of("Where the %s stands is unknown", role)
		}
	}
	for _, role := range chase.Roles {
		if other := sights[role.Opponent()].Visibility; sights[role].Visibility == Unsure {
			return words.Of("The %s cannot tell if it is seen", role)
		} else if sights[role].Visibility == Hidden && other == Seen {
			return words.Of("One way: the %s sees, and is not seen", role)
		}
	}
	if sights[chase.Chaser].Visibility == Seen {
		return words.Of("Each sees the other")
	}
	return words.Of("Neither sees the other")
}

// StepsLeft words what remains of stealth.
func StepsLeft(n int) words.Phrase { return words.Count(n, "%d step left", "%d steps left") }

// Cells words a number of cells.
func Cells(n int) words.Phrase { return words.Count(n, "%d cell", "%d cells") }
