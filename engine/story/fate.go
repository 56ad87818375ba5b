package story

import (
	"cmp"
	"slices"
	"strings"

	"tailpanic/engine/chase"
	"tailpanic/engine/match"
	"tailpanic/engine/words"
)

// Fate is what came of a side's command.
type Fate struct {
	Text   words.Phrase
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
	var delays []words.Phrase
	delay := func(by words.Format) {
		if !slices.ContainsFunc(delays, words.Of(by).Equal) {
			delays = append(delays, words.Of(by))
		}
	}
	for n := frame + 1; n < len(m.Frames); n++ {
		view := m.View(n, role.Eyes())
		for _, deed := range view.Figures[role].Deeds.List() {
			switch {
			case deed.Kind == chase.Displaced:
				return Fate{Text: words.Of("unknown: the record puts it on %s on frame %d", deed.To, n)}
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
					fate.Text = words.Of("%s, on frame %d, after waiting behind %s", fate.Text, n, words.Join("%s and %s", delays))
				}
				return fate
			}
		}
	}
	switch {
	case !m.Over():
		return Fate{Text: words.Of("not played yet")}
	case len(delays) > 0:
		return wasted("still waiting behind %s when the match ended", words.Join("%s and %s", delays))
	}
	return Fate{Text: words.Of("never run: the match ended first")}
}

// Waste gives an event for each frame on which a side that the viewpoint owns gave a command in
// vain. The same mistake on frame after frame is one event.
func Waste(m *match.Match, from chase.Viewpoint) (events []Event) {
	for _, role := range chase.Roles {
		var before Fate
		for n := 0; n < len(m.Frames) && from.Owns(role); n++ {
			fate := FateOf(m, n, role)
			if fate.Wasted && !fate.Text.Equal(before.Text) {
				events = append(events, Event{Frame: n, Kind: Wasted, Role: role, Text: words.Of("%s, %s", Title(role), fate.Text)})
			}
			before = fate
		}
	}
	return events
}

func noCommand(m *match.Match, asked *match.Sighting, role chase.Role) Fate {
	for _, fault := range m.Faults {
		if fault.Role == role.String() && fault.Stops() && fault.Frame <= asked.Frame {
			return Fate{Text: words.Of("no command: the script was stopped on frame %d", fault.Frame)}
		}
	}
	threw := slices.IndexFunc(asked.Faults[role], func(f match.Fault) bool { return f.Kind == match.Threw && f.During == match.OnFrame })
	switch {
	case threw >= 0:
		return Fate{Text: words.Of("no command: the script threw at %s", asked.Faults[role][threw].ShortPlace())}
	case asked.Captured:
		return Fate{Text: words.Of("no command counts after a capture")}
	case !Misread(asked, role).IsZero():
		return wasted("%s", Misread(asked, role))
	}
	return Fate{Text: words.Of("no command: it waits")}
}

// IsMisread reports whether a script returned something that is neither a command nor a way to give none.
func IsMisread(t *match.Thought) bool {
	return t.Answer == chase.Wait && !slices.Contains([]string{"", "null", "undefined", "false", "''", "[]", "[null]", "[undefined]"}, t.Returned)
}

// Misread says why a value that was meant as a command is none, or says nothing.
func Misread(s *match.Sighting, role chase.Role) words.Phrase {
	t := &s.Thoughts[role]
	if s.Captured || !IsMisread(t) {
		return words.Phrase{}
	}
	if strings.HasPrefix(strings.TrimPrefix(t.Returned, "["), "'") {
		return words.Of("unknown word %s", t.Returned)
	}
	return words.Of("%s is not a command word", words.Recall(t.Returned))
}

func outcome(m *chase.Map, deed chase.Deed, role chase.Role) Fate {
	switch {
	case deed.Kind == chase.LackedStar:
		return wasted("no star for %s", deed.Command)
	case deed.Kind == chase.LackedSkill:
		return wasted("%s is not equipped", deed.Command)
	case deed.Blocked() && deed.Kind == chase.Blinked:
		return wasted("no free cell within %d to blink to, and the star is spent", chase.BlinkRange)
	case deed.Blocked() && deed.SpentStar():
		return wasted("blocked by %s, and the star is spent", blocker(m, deed, role))
	case deed.Blocked():
		return wasted("blocked by %s", blocker(m, deed, role))
	case deed.Kind == chase.Turned:
		return Fate{Text: words.Of("turned to face %s", deed.Dir)}
	case deed.Kind == chase.Cast:
		return Fate{Text: words.Of("spent a star on %s", deed.Command)}
	}
	return Fate{Text: words.Of(cmp.Or(moves[deed.Kind], "walked to %s"), deed.To)}
}

var moves = map[chase.DeedKind]words.Format{chase.Blinked: "blinked to %s", chase.Charged: "began a charge to %s", chase.Dashed: "dashed to %s"}

func wasted(why words.Format, arguments ...any) Fate {
	return Fate{Text: words.Of("wasted: %s", words.Of(why, arguments...)), Wasted: true}
}

// blocker names what stopped a move. On a walkable cell it can only be the opponent, seen or not.
func blocker(m *chase.Map, deed chase.Deed, role chase.Role) words.Phrase {
	ahead := deed.From.Step(deed.Dir, 1)
	if m.Tile(ahead) != chase.Obstacle {
		return words.Of("the %s at %s", role.Opponent(), ahead)
	}
	return words.Of("%s at %s", PropName(m.Prop(ahead)), ahead)
}

// PropName words an obstacle.
func PropName(p chase.Prop) words.Phrase {
	return words.Of([...]words.Format{chase.NoProp: "the edge", chase.Wall: "the wall", chase.House: "the house", chase.Tree: "a tree", chase.Rock: "a rock", chase.Crate: "a crate"}[p])
}
