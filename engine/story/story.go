// Package story tells what happened in a match. It reads views alone, so that it can tell a side
// nothing that the side could not see.
package story

import (
	"slices"

	"tailpanic/engine/chase"
	"tailpanic/engine/words"
)

// Kind sorts events. The values are the kinds of a replay's log lines.
type Kind string

// The kinds of event.
const (
	Skill       Kind = "skill"
	Wasted      Kind = "wasted"
	Blocked     Kind = "blocked"
	Teleport    Kind = "teleport"
	StarAppears Kind = "star"
	StarTaken   Kind = "pickup"
	SightLost   Kind = "hidden"
	SightGained Kind = "seen"
	Capture     Kind = "capture"
	Timeout     Kind = "timeout"
	Fault       Kind = "fault" // of a script; views hold none
)

// Event is something worth a line in the log.
type Event struct {
	Frame int
	Kind  Kind
	Role  chase.Role    // who did it, or who went out of sight or came into it
	Skill chase.Command // Wait if none, or if the viewer cannot tell which
	Text  words.Phrase
}

// Title gives a role's name as a sentence begins with it.
func Title(role chase.Role) words.Phrase { return words.Of([2]words.Format{"Chaser", "Evader"}[role]) }

// Between gives the events that a viewpoint learns of on a frame, from its view of that frame and
// of the one before. For frame 0, both are the same. A star is picked up after scripts are asked,
// so it is told on the next frame, when they first see it gone.
func Between(m *chase.Map, before, now *chase.View) []Event {
	var events []Event
	tell := func(kind Kind, role chase.Role, skill chase.Command, format words.Format, arguments ...any) {
		events = append(events, Event{now.Frame, kind, role, skill, words.Of(format, arguments...)})
	}
	if taken := now.Pickup; taken.Star.Present {
		tell(StarTaken, taken.By, chase.Wait, "%s has picked up the star", Title(taken.By))
	}
	for _, role := range chase.Roles {
		for _, deed := range Deeds(m, before, now, role) {
			// Pushing at a wall frame after frame is one event.
			repeated := now.Frame > 0 && deed.From == deed.To && !deed.SpentStar() && slices.Contains(before.Figures[role].Deeds.List(), deed)
			if kind, text := describe(m, deed, role); kind != "" && !repeated {
				events = append(events, Event{now.Frame, kind, role, skillOf(deed), text})
			}
		}
	}
	for _, role := range chase.Roles {
		if was, is := inSight(before, role), inSight(now, role); was && !is {
			tell(SightLost, role, chase.Wait, "%s slips out of the %s's sight", Title(role), role.Opponent())
		} else if is && !was {
			tell(SightGained, role, chase.Wait, "%s is spotted at %s", Title(role), now.Figures[role].Cell)
		}
	}
	if now.StarIsNew(before) {
		tell(StarAppears, chase.Chaser, chase.Wait, "A star appears at %s", now.Star)
	}
	if now.Captured {
		tell(Capture, chase.Chaser, chase.Wait, "Chaser captures the evader")
	} else if now.Over() {
		tell(Timeout, chase.Evader, chase.Wait, "Time is up: the evader escapes")
	}
	return events
}

func inSight(v *chase.View, role chase.Role) bool {
	return v.Figures[role].Visible && !v.Figures[role].Unseen
}

func skillOf(deed chase.Deed) chase.Command {
	if deed.Command.IsSkill() {
		return deed.Command
	}
	return chase.Wait
}

var skillPhrases = map[chase.Command]words.Format{
	chase.Blink:   "%s blinks",
	chase.Speed:   "%s speeds up",
	chase.Charge:  "%s charges",
	chase.Stealth: "%s turns invisible",
}

func describe(m *chase.Map, deed chase.Deed, role chase.Role) (Kind, words.Phrase) {
	who := Title(role)
	switch {
	case deed.Kind == chase.Teleported:
		return Teleport, words.Of("%s takes the portal to %s", who, deed.To)
	case deed.Kind == chase.LackedStar:
		return Wasted, words.Of("%s has no star for %s", who, deed.Command)
	case deed.Kind == chase.LackedSkill:
		return Wasted, words.Of("%s has not equipped %s", who, deed.Command)
	case deed.SpentStar() && deed.Blocked():
		return Skill, words.Of("%s, but is blocked", words.Of(skillPhrases[deed.Command], who))
	case deed.Command == chase.Blink:
		return Skill, words.Of("%s blinks to %s", who, deed.To)
	case deed.SpentStar():
		return Skill, words.Of(skillPhrases[deed.Command], who)
	case deed.Kind == chase.Cast:
		return Skill, words.Of("%s spends a star", who)
	case deed.Blocked():
		return Blocked, words.Of("%s is blocked by %s", who, blocker(m, deed, role))
	}
	return "", words.Phrase{}
}
