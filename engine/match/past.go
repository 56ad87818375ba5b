package match

import (
	"slices"

	"tailpanic/engine/chase"
	"tailpanic/engine/words"
)

// Past is a match that a new one begins as. The seats are asked about its frames as about any
// others, so that a script keeps its memory, but their answers count only from frame Until on.
type Past struct {
	*Match
	Until int
	// Held are stars that the record does not place, and that are spent after Until.
	Held []UnplacedStar
}

// UnplacedStar is a star that a side is taken to have had, since it releases a skill on a frame.
type UnplacedStar struct {
	Frame int
	Role  chase.Role
}

// step ends a frame. A side that lacks a star where the record has it spend a held one is given that.
func (p *Past) step(frame *Frame) chase.State {
	state := frame.State
	next := state.Step(frame.Commands)
	for i := 0; p != nil && i < len(p.Held); i++ {
		if held := p.Held[i]; held.Frame == next.Frame && slices.ContainsFunc(next.Sides[held.Role].Deeds[:], chase.Deed.LackedStar) {
			state.Sides[held.Role].Stars++
			next = state.Step(frame.Commands)
		}
	}
	return next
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
		return granted, []string{words.Keep("The %v chooses %v, but is given the skills that the match was rebuilt with: %v.", role, chosen, granted)}
	case !sameSkills(granted, had):
		return chosen, []string{words.Keep("The %v is taken to have had the skills that it now chooses: %v.", role, chosen)}
	}
	return chosen, nil
}

func sameSkills(a, b chase.Skills) bool { return a == b || a == chase.Skills{b[1], b[0]} }
