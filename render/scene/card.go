package scene

import (
	"tailpanic/assets"
	"tailpanic/engine/chase"
	"tailpanic/engine/story"
	"tailpanic/engine/words"
)

// Card is what the panel of one side says on one frame.
type Card struct {
	Role     chase.Role
	Name     string
	Portrait *assets.Art
	Status   words.Phrase
	Sight    story.Sight // its opponent's, of it

	// Known while the side is visible.
	Visible bool
	Unseen  bool
	Stars   int
	Skills  []chase.Command

	// Known to a viewpoint that owns the side.
	Owned   bool
	Effects []Effect
	Command chase.Command // returned on this frame
	Stopped words.Phrase  // why it gives no more
}

// Effect is a skill at work.
type Effect struct {
	Skill chase.Command
	Text  words.Phrase
}

// Card gives a side's card on a frame.
func (r *Reel) Card(role chase.Role, frame int) Card {
	now := &r.shots[frame]
	figure := &now.Figures[role]
	card := Card{
		Role: role, Name: r.players[role].Name, Portrait: r.animals[role].portrait, Status: r.status(now, role), Sight: now.sights[role],
		Visible: figure.Visible, Unseen: figure.Unseen, Stars: figure.Stars, Skills: figure.Skills.List(),
		Owned: now.Viewpoint.Owns(role), Command: now.Commands[role],
	}
	if fault := now.stopped[role]; fault != nil {
		card.Stopped = words.Of("stopped on frame %d: %s", fault.Frame, fault.Kind)
	}
	if figure.SpeedMoves > 0 {
		card.Effects = append(card.Effects, Effect{chase.Speed, words.Count(figure.SpeedMoves, "%d move left", "%d moves left")})
	}
	if figure.StealthSteps > 0 {
		card.Effects = append(card.Effects, Effect{chase.Stealth, story.StepsLeft(figure.StealthSteps)})
	}
	if figure.Charging {
		card.Effects = append(card.Effects, Effect{chase.Charge, words.Of("under way")})
	}
	return card
}

func (r *Reel) status(now *shot, role chase.Role) words.Phrase {
	figure, last := &now.Figures[role], now.lastSeen[role]
	switch {
	case !figure.Visible && last.known:
		return words.Of("Last seen at %s on frame %d", last.cell, last.frame)
	case !figure.Visible:
		return words.Of("Not seen yet")
	case figure.Unseen:
		return words.Of("%s, hidden from the %s", figure.Cell, role.Opponent())
	case r.meadow.board.Tile(figure.Cell) == chase.Grass:
		return words.Of("%s in grass, facing %s", figure.Cell, figure.Dir)
	}
	return words.Of("%s, facing %s", figure.Cell, figure.Dir)
}

// Badge is Film's.
func (r *Reel) Badge(seat, frame int) Badge {
	badge := RoleBadge(seat, r.players[seat].Animal)
	badge.Dimmed = !r.shots[frame].Figures[seat].Visible
	return badge
}

// RoleBadge is that of a side of Tail Panic, outside any match.
func RoleBadge(seat int, animal string) Badge {
	return Badge{Colour: RoleColours[seat], Portrait: Portrait(chase.Role(seat), animal), Mark: RoleMark(chase.Role(seat))}
}

// markWeights leave out changes of sight, which the timeline has strips for.
var markWeights = map[story.Kind]int{
	story.Capture: 5, story.Timeout: 5, story.Fault: 4, story.Skill: 3, story.StarTaken: 2, story.Teleport: 2, story.StarAppears: 1,
}

// EntryOf gives an event as the log and the timeline have it.
func EntryOf(e story.Event) Entry {
	glyph, colour := emblem(e)
	return Entry{e.Frame, int(e.Role), glyph, colour, e.Text, markWeights[e.Kind], e.Kind == story.Fault}
}

func emblem(e story.Event) (glyph string, colour Colour) {
	switch e.Kind {
	case story.Skill:
		if e.Skill == chase.Wait {
			return "star", RoleColours[e.Role]
		}
		return e.Skill.String(), SkillColours[e.Skill]
	case story.Teleport:
		return "portal", PortalBlue
	case story.StarAppears:
		return "star", Gold.Faded(0.6)
	case story.StarTaken:
		return "star", Gold
	case story.SightLost:
		return "eye-off", RoleColours[e.Role].Faded(0.7)
	case story.SightGained:
		return "eye", RoleColours[e.Role]
	case story.Capture:
		return "paw", RoleColours[e.Role]
	case story.Timeout:
		return "clock", RoleColours[e.Role]
	case story.Fault:
		return "warning", Alarm
	case story.Wasted:
		return "close", Alarm
	}
	return "bump", White.Faded(0.5)
}
