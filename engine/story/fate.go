package story

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tailpanic/engine/chase"
	"tailpanic/engine/match"
)

// Fate is what came of a side's command.
type Fate struct {
	Text   string
	Wasted bool
	Frame  int // on which it ran, or 0 if it has not
}

// FateOf follows the command that a side gave on a frame through the side's own later views.
func FateOf(m *match.Match, frame int, role chase.Role) Fate {
	asked := m.Sighting(frame, role.Eyes())
	if asked.Commands[role] == chase.Wait {
		return noCommand(m, &asked, role)
	}
	ahead := asked.Figures[role].QueueLength
	var delays []string
	delay := func(by string) {
		if !slices.Contains(delays, by) {
			delays = append(delays, by)
		}
	}
	for n := frame + 1; n < len(m.Frames); n++ {
		view := m.View(n, role.Eyes())
		for _, deed := range view.Figures[role].Deeds.List() {
			switch {
			case deed.Kind == chase.Displaced:
				return Fate{Text: fmt.Sprintf("unknown: the record puts it on %s on frame %d", deed.To, n)}
			case deed.Kind == chase.Teleported:
				delay("a portal jump")
			case deed.Command == chase.Wait:
				delay("a charge")
			case ahead > 0:
				ahead--
				if deed.Command == chase.Charge && deed.SpentStar() {
					delay("a charge")
				} else {
					delay("earlier commands")
				}
			default:
				fate := outcome(m.Setup.Map, deed, role)
				if fate.Frame = n; n > frame+1 {
					fate.Text += fmt.Sprintf(", on frame %d, after waiting behind %s", n, strings.Join(delays, " and "))
				}
				return fate
			}
		}
	}
	switch {
	case !m.Over():
		return Fate{Text: "not played yet"}
	case len(delays) > 0:
		return Fate{Text: "wasted: still waiting behind " + strings.Join(delays, " and ") + " when the match ended", Wasted: true}
	}
	return Fate{Text: "never run: the match ended first"}
}

// Waste gives an event for each frame on which a side that the viewpoint owns gave a command in
// vain. The same mistake on frame after frame is one event.
func Waste(m *match.Match, from chase.Viewpoint) (events []Event) {
	for _, role := range chase.Roles {
		var before Fate
		for n := 0; n < len(m.Frames) && from.Owns(role); n++ {
			fate := FateOf(m, n, role)
			if fate.Wasted && fate.Text != before.Text {
				events = append(events, Event{Frame: n, Kind: Wasted, Role: role, Text: Title(role) + ", " + fate.Text})
			}
			before = fate
		}
	}
	return events
}

func noCommand(m *match.Match, asked *match.Sighting, role chase.Role) Fate {
	for _, fault := range m.Faults {
		if fault.Role == role.String() && fault.Stops() && fault.Frame <= asked.Frame {
			return Fate{Text: fmt.Sprintf("no command: the script was stopped on frame %d", fault.Frame)}
		}
	}
	threw := slices.IndexFunc(asked.Faults[role], func(f match.Fault) bool { return f.Kind == match.Threw && f.During == match.OnFrame })
	switch {
	case threw >= 0:
		return Fate{Text: "no command: the script threw at " + asked.Faults[role][threw].ShortPlace()}
	case asked.Captured:
		return Fate{Text: "no command counts after a capture"}
	case Misread(asked, role) != "":
		return Fate{Text: "wasted: " + Misread(asked, role), Wasted: true}
	}
	return Fate{Text: "no command: it waits"}
}

// Misread says why a value that was meant as a command is none, or gives "".
func Misread(s *match.Sighting, role chase.Role) string {
	t := &s.Thoughts[role]
	if s.Captured || t.Answer != chase.Wait || slices.Contains([]string{"", "null", "undefined", "false", "''", "[]", "[null]", "[undefined]"}, t.Returned) {
		return ""
	}
	if strings.HasPrefix(strings.TrimPrefix(t.Returned, "["), "'") {
		return "unknown word " + t.Returned
	}
	return t.Returned + " is not a command word"
}

func outcome(m *chase.Map, deed chase.Deed, role chase.Role) Fate {
	wasted := func(why string) Fate { return Fate{Text: "wasted: " + why, Wasted: true} }
	switch {
	case deed.Kind == chase.LackedStar:
		return wasted("no star for " + deed.Command.String())
	case deed.Kind == chase.LackedSkill:
		return wasted(deed.Command.String() + " is not equipped")
	case deed.Blocked() && deed.Kind == chase.Blinked:
		return wasted(fmt.Sprintf("no free cell within %d to blink to, and the star is spent", chase.BlinkRange))
	case deed.Blocked() && deed.SpentStar():
		return wasted("blocked by " + blocker(m, deed, role) + ", and the star is spent")
	case deed.Blocked():
		return wasted("blocked by " + blocker(m, deed, role))
	case deed.Kind == chase.Turned:
		return Fate{Text: "turned to face " + deed.Dir.String()}
	case deed.Kind == chase.Cast:
		return Fate{Text: "spent a star on " + deed.Command.String()}
	}
	verb := map[chase.DeedKind]string{chase.Blinked: "blinked", chase.Charged: "began a charge", chase.Dashed: "dashed"}[deed.Kind]
	return Fate{Text: fmt.Sprintf("%s to %s", cmp.Or(verb, "walked"), deed.To)}
}

// blocker names what stopped a move. On a walkable cell it can only be the opponent, seen or not.
func blocker(m *chase.Map, deed chase.Deed, role chase.Role) string {
	ahead := deed.From.Step(deed.Dir, 1)
	if m.Tile(ahead) != chase.Obstacle {
		return fmt.Sprintf("the %s at %s", role.Opponent(), ahead)
	}
	return fmt.Sprintf("%s at %s", PropName(m.Prop(ahead)), ahead)
}

// PropName words an obstacle.
func PropName(p chase.Prop) string {
	return [...]string{chase.NoProp: "the edge", chase.Wall: "the wall", chase.House: "the house", chase.Tree: "a tree", chase.Rock: "a rock", chase.Crate: "a crate"}[p]
}
