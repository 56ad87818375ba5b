package scene

import (
	"iter"
	"slices"
	"strconv"

	"tailpanic/engine/grid"
	"tailpanic/engine/match"
	"tailpanic/engine/words"
)

// Notebook is what the scripts that some eyes own have logged, drawn and thrown.
type Notebook struct {
	Console []ConsoleLine
	seats   [match.MaxSeats]struct {
		drawings map[int][]match.Drawing // by frame
		lasting  []int                   // the frames on which init drew
		faults   []match.Fault           // of the latest frame
	}
}

// ConsoleLine is something that a script logged, or one of its faults.
type ConsoleLine struct {
	Frame int
	Seat  int
	Level string
	Text  words.Phrase
}

// add takes a seat's next frame. It gives the faults that the frame before did not have, so that the
// same mistake on every frame is told once.
func (b *Notebook) add(seat, frame int, thought *match.Thought, faults []match.Fault) (fresh []match.Fault) {
	s := &b.seats[seat]
	for _, line := range thought.Console {
		text := words.Verbatim(line.Text)
		if line.Level == "note" { // ours, not the script's
			text = words.Recall(line.Text)
		}
		b.Console = append(b.Console, ConsoleLine{frame, seat, line.Level, text})
	}
	for _, fault := range faults {
		if b.Console = append(b.Console, ConsoleLine{frame, seat, "error", fault.Brief()}); !slices.ContainsFunc(s.faults, fault.Repeats) {
			fresh = append(fresh, fault)
		}
	}
	if s.faults = faults; len(thought.Drawings) > 0 {
		if s.drawings == nil {
			s.drawings = map[int][]match.Drawing{}
		}
		if s.drawings[frame] = thought.Drawings; thought.Drawings[0].Lasting {
			s.lasting = append(s.lasting, frame)
		}
	}
	return fresh
}

// Drawings yields what a seat's script drew for a frame, after what its latest init drew for them all.
func (b *Notebook) Drawings(seat, frame int) iter.Seq[*match.Drawing] {
	return func(yield func(*match.Drawing) bool) {
		s := &b.seats[seat]
		var lasting []match.Drawing
		for _, drawn := range s.lasting {
			if drawn <= frame {
				lasting = s.drawings[drawn]
			}
		}
		for i, drawings := range [][]match.Drawing{lasting, s.drawings[frame]} {
			for n := range drawings {
				if drawings[n].Lasting == (i == 0) && !yield(&drawings[n]) {
					return
				}
			}
		}
	}
}

// DrawnAt words what a seat's script drew on a cell: labels, and the values of heat maps.
func (b *Notebook) DrawnAt(seat, frame int, cell grid.Cell) (drawn []words.Phrase) {
	for d := range b.Drawings(seat, frame) {
		switch i := slices.Index(d.Cells, match.SpotOf(cell)); {
		case i < 0:
		case d.Kind == match.DrawHeat:
			drawn = append(drawn, words.Of("heat %s", strconv.FormatFloat(float64(d.Values[i]), 'g', 5, 32)))
		case d.Kind == match.DrawLabel:
			drawn = append(drawn, words.Verbatim(d.Text))
		}
	}
	return drawn
}
