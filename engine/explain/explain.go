// Package explain says, for each frame of a match, who sees whom and why, and what came of each command.
package explain

import (
	"cmp"
	"fmt"
	"strings"

	"tailpanic/engine/belief"
	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
	"tailpanic/engine/match"
	"tailpanic/engine/script/api"
	"tailpanic/engine/story"
)

// Frame is one frame, explained.
type Frame struct {
	Frame   int    `json:"frame"`
	Summary string `json:"summary"`
	P1      Side   `json:"p1"`
	P2      Side   `json:"p2"`

	star chase.Star
}

// Side is one side on one frame.
type Side struct {
	grid.Cell
	Facing string `json:"facing"`
	Patch  int    `json:"patch"` // 0 outside grass

	Seen     bool        `json:"seen"` // by its opponent
	Reason   string      `json:"reason"`
	Possible []grid.Cell `json:"possible"` // where its opponent can take it to be

	Returned    string  `json:"returned"`
	Outcome     string  `json:"outcome"`
	Wasted      bool    `json:"wasted"`
	ThinkMillis float64 `json:"thinkMs,omitempty"`

	State    *api.State          `json:"state,omitempty"`
	Console  []match.ConsoleLine `json:"console,omitempty"`
	Drawings []match.Drawing     `json:"drawings,omitempty"`
}

// Side gives one of the two.
func (f *Frame) Side(role chase.Role) *Side { return [2]*Side{&f.P1, &f.P2}[role] }

// Match explains every frame.
func Match(m *match.Match) []Frame {
	frames := make([]Frame, len(m.Frames))
	clouds := [2][][]grid.Cell{belief.Clouds(m, chase.Evader), belief.Clouds(m, chase.Chaser)}
	for n := range frames {
		view := m.View(n, chase.AllSeeing)
		frames[n].Frame, frames[n].star = n, view.Star
		var sights [2]story.Sight
		for _, role := range chase.Roles {
			figure, thought, fate := &view.Figures[role], &m.Frames[n].Thoughts[role], story.FateOf(m, n, role)
			outcome := fate.Text.String()
			if played := m.Frames[n].Commands[role]; played != thought.Answer {
				outcome = fmt.Sprintf("the record's command is played instead (%s): %s", cmp.Or(played.String(), "none"), outcome)
			}
			sights[role] = story.SightOf(m.Setup.Map, &view, role, false)
			*frames[n].Side(role) = Side{
				Cell: figure.Cell, Facing: figure.Dir.String(), Patch: m.Setup.Map.Patch(figure.Cell),
				Seen: !figure.Unseen, Reason: sights[role].Reason.String(), Possible: clouds[role][n],
				Returned: thought.ReturnedValue(), Outcome: outcome, Wasted: fate.Wasted, ThinkMillis: match.Millis(thought.Took),
			}
		}
		frames[n].Summary = story.WhoSeesWhom(sights).String()
	}
	return frames
}

// InFull adds what is too large to give for every frame: each script's state, console and drawings.
func (f Frame) InFull(m *match.Match) Frame {
	for _, role := range chase.Roles {
		side, thought := f.Side(role), &m.Frames[f.Frame].Thoughts[role]
		side.State, side.Console, side.Drawings = api.StateOf(m.Setup.Map, new(m.View(f.Frame, role.Eyes()))), thought.Console, thought.Drawings
	}
	return f
}

// Sketch draws the frame in text, with a key.
func (f *Frame) Sketch(m *chase.Map) []string {
	marks := map[grid.Cell]string{}
	for role, letter := range []string{"c", "e"} {
		for _, cell := range f.Side(chase.Role(role)).Possible {
			marks[cell] += letter
		}
	}
	if f.star.Present {
		marks[f.star.Cell] = "*"
	}
	marks[f.P1.Cell], marks[f.P2.Cell] = "C", "E"
	rows := make([]strings.Builder, m.Size+1)
	rows[0].WriteString("  ")
	for c := range m.Size.Cells {
		if c.Z == 0 {
			fmt.Fprintf(&rows[0], "%3d", c.X)
			fmt.Fprintf(&rows[c.X+1], "%2d", c.X)
		}
		mark := marks[c]
		if mark == "" {
			mark = string(`.#"O`[m.Tile(c)])
		}
		fmt.Fprintf(&rows[c.Z+1], "%3s", mark)
	}
	lines := make([]string, len(rows))
	for i := range rows {
		lines[i] = rows[i].String()
	}
	return append(lines, `C chaser, E evader; c and e where else its opponent can take each to be; " grass, # obstacle, O portal, * star`)
}
