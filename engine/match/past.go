package match

import (
	"fmt"
	"slices"

	"tailpanic/engine/chase"
)

// Past is a match that a new one begins as. The seats are asked about its frames as about any
// others, so that a script keeps its memory, but their answers count only from frame Until on.
type Past struct {
	*Match
	Until int
	// SkillsUnknown says that a side may have had more skills than those it asked for.
	SkillsUnknown bool
}

func (p *Past) decides(frame int) bool { return p != nil && frame < p.Until }

// recall takes the world from the past, which keeps all that its record overrode or had to guess.
func (p *Past) recall(frame *Frame, n int) {
	if p != nil && n <= p.Until {
		setup := frame.State.Setup
		frame.State, frame.Amended = p.Frames[n].State, p.Frames[n].Amended
		frame.State.Setup = setup
	}
}

// grant gives a seat the skills that its side had, with a note if those are not plainly its choice.
func (p *Past) grant(role chase.Role, chosen chase.Skills) (chase.Skills, []string) {
	if p == nil {
		return chosen, nil
	}
	had := p.Setup.Skills[role]
	granted := had
	if p.SkillsUnknown {
		// A skill that was never asked for can be added without changing any frame.
		unasked := slices.DeleteFunc(chosen.List(), func(skill chase.Command) bool {
			return slices.ContainsFunc(p.Frames, func(f Frame) bool { return f.Commands[role] == skill })
		})
		granted = chase.Equip(role, chase.Names(append(had.List(), unasked...)))
	}
	switch {
	case !sameSkills(granted, chosen):
		return granted, []string{fmt.Sprintf("The %s chooses %s, but keeps what the side had: %s.", role, chosen, granted)}
	case !sameSkills(granted, had):
		return chosen, []string{fmt.Sprintf("The %s is taken to have had the skills that it now chooses: %s.", role, chosen)}
	}
	return chosen, nil
}

func sameSkills(a, b chase.Skills) bool { return a == b || a == chase.Skills{b[1], b[0]} }
