package replay

import (
	"regexp"
	"slices"
	"time"

	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
	"tailpanic/engine/match"
	"tailpanic/engine/textfile"
)

// thought gives what a file says a side made of a frame, on which it is known to have played a command.
func (r *record) thought(frame int, role chase.Role, played chase.Command, injectedWhenActing bool) match.Thought {
	t := match.Thought{Answer: played}
	if injectedWhenActing {
		t.Returned = r.frames[frame+1].sides[role].Inject.unknownWord
		return t
	}
	side := &r.frames[frame].sides[role]
	t.Returned, t.Console = side.Inject.unknownWord, side.Console
	if r.fromSite {
		return t // there, the fields below would mean something else
	}
	if side.Returned != "" {
		t.Returned = string(side.Returned)
	}
	if side.WouldInject != nil {
		t.Answer = side.WouldInject.command
	}
	if millis := r.thinkMillis[sideKeys[role]]; frame < len(millis) {
		t.Took = time.Duration(max(0, min(millis[frame], 1e9))*1000+0.5) * time.Microsecond
	}
	room := 2 * match.MaxDrawnCells // frame 0 has those of init too
	for _, d := range side.Drawings {
		if room -= len(d.Cells); room >= 0 && isDrawable(d, r.board.Size) {
			d.Text = textfile.OneLine(d.Text, match.MaxLabelRunes+1)
			t.Drawings = append(t.Drawings, d)
		}
	}
	return t
}

var drawingColour = regexp.MustCompile(`^(#[0-9a-f]{6})?$`)

func isDrawable(d match.Drawing, size grid.Square) bool {
	offBoard := func(s match.Spot) bool { return !size.Has(s.Cell()) }
	return len(d.Cells) > 0 && !slices.ContainsFunc(d.Cells, offBoard) && drawingColour.MatchString(d.Colour) &&
		(d.Kind != match.DrawHeat || len(d.Values) == len(d.Cells))
}

// thinkMillis gives each timed side's time on each frame. It stays out of the frames, which are
// then the same whenever a match is played again.
func (r *Replay) thinkMillis() map[string][]float64 {
	bySide := map[string][]float64{}
	for role, key := range sideKeys {
		millis := make([]float64, len(r.Frames))
		for n := range r.Frames {
			millis[n] = Millis(r.Frames[n].Thoughts[role].Took)
		}
		if slices.Max(millis) > 0 {
			bySide[key] = millis
		}
	}
	return bySide
}

// Millis gives a time as JSON has it: in milliseconds, to three places.
func Millis(d time.Duration) float64 { return float64(d.Microseconds()) / 1000 }
