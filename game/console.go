package game

import (
	"fmt"
	"slices"
	"sort"
	"strings"

	"tailpanic/engine/match"
	"tailpanic/engine/textfile"
	"tailpanic/engine/words"
	"tailpanic/game/ui"
	"tailpanic/render/scene"
	"tailpanic/render/window"
)

// console lists what the scripts logged and threw in the whole match, and keeps the frame on show
// in view. A click on a line goes to its frame.
type console struct {
	list   ui.List
	filter ui.Field
	muted  [match.MaxSeats]bool

	rows     []consoleRow
	of       consoleLayout // that the rows are for
	taken    int           // lines that have been made rows
	revealed int           // the frame that was last scrolled to

	checked  *scene.Notebook // whose first lines have been searched for an error
	searched int
	errors   bool
}

type consoleLayout struct {
	notes    *scene.Notebook
	columns  int
	filter   string
	muted    [match.MaxSeats]bool
	language words.Language
}

type consoleRow struct {
	line  int
	text  string
	first bool
}

func (c *console) hasErrors(notes *scene.Notebook) bool {
	if notes != c.checked {
		c.checked, c.searched, c.errors = notes, 0, false
	}
	lines := notes.Console
	c.errors = c.errors || slices.ContainsFunc(lines[c.searched:], func(l scene.ConsoleLine) bool { return l.Level == "error" })
	c.searched = len(lines)
	return c.errors
}

// layOut turns new lines into rows, a few thousand an update, so that a flood causes no stutter.
func (c *console) layOut(want consoleLayout) (done bool) {
	const linesAtOnce, mostRowsALine = 1000, 150
	if want != c.of {
		c.of, c.rows, c.taken, c.revealed = want, c.rows[:0], 0, -1
	}
	lines := want.notes.Console
	for end := min(len(lines), c.taken+linesAtOnce); c.taken < end; c.taken++ {
		line := &lines[c.taken]
		whole := want.language.Word(line.Text)
		if want.muted[line.Seat] || want.filter != "" && !strings.Contains(strings.ToLower(whole), want.filter) {
			continue
		}
		for i, text := range inColumns(whole, want.columns, mostRowsALine) {
			c.rows = append(c.rows, consoleRow{c.taken, text, i == 0})
		}
		c.revealed = -1
	}
	return c.taken == len(lines)
}

// inColumns breaks text for a font of one width, between words where it can. The last row takes the rest.
func inColumns(text string, columns, limit int) (rows []string) {
	const firstWide = 0x2e80 // Chinese takes two columns
	for len(rows) < limit-1 {
		used, end, next := 0, len(text), len(text)
		for i, r := range text {
			if used++; r >= firstWide {
				used++
			}
			if r == '\n' {
				end, next = i, i+1
				break
			}
			if used > columns && i > 0 {
				if end = window.LastBreak(text, i); end <= i/2 {
					end = i
				}
				next = len(text) - len(strings.TrimPrefix(text[end:], " "))
				break
			}
		}
		if end == len(text) {
			break
		}
		rows, text = append(rows, text[:end]), text[next:]
	}
	return append(rows, text)
}

func (c *console) update(a *app, area window.Rect) {
	const indent = 52
	u, s := a.ui, a.current()
	c.controls(a, area.CutTop(26, 6).Inset(2, 0))
	want := consoleLayout{s.film().Notes(), int((area.W - indent - 12) / u.Width("m", ui.Code)), strings.ToLower(c.filter.Text()), c.muted, u.Language}
	if _, isSide := s.view.eyes().Seat(); isSide {
		want.muted = [match.MaxSeats]bool{}
	}
	u.Moving = !c.layOut(want) || u.Moving
	lines, frame := want.notes.Console, s.playback.Frame()
	if len(c.rows) == 0 {
		hint := u.Say("No line fits.")
		if len(lines) == 0 {
			hint = u.Say("Nothing is logged. What a script passes to console.log appears here, with its errors.")
		}
		note := area.Inset(8, 4)
		u.Lines(u.Wrap(hint, ui.Small, note.W, 3), &note, ui.Small, window.Left, ui.Dim)
	}
	c.list.ID, c.list.RowHeight = "console", 18
	if c.revealed != frame {
		rowOf := func(frame int) int {
			return sort.Search(len(c.rows), func(i int) bool { return lines[c.rows[i].line].Frame >= frame })
		}
		c.revealed = frame
		c.list.RevealRange(min(rowOf(frame), len(c.rows)-1), rowOf(frame+1)-1)
	}
	clicked := u.List(&c.list, area, len(c.rows), func(i int, place window.Rect) {
		row := c.rows[i]
		line := &lines[row.line]
		ink := map[string]scene.Colour{"error": ui.Bad, "warn": ui.Accent, "note": ui.Accent}[line.Level]
		if ink.A == 0 {
			ink = ui.Ink
		}
		if line.Frame == frame {
			u.Box(place, 0, ui.Raised)
		} else if line.Frame > frame {
			ink = ink.Faded(0.6)
		}
		margin := place.CutLeft(indent, 0)
		if row.first {
			u.Text(fmt.Sprint(line.Frame), margin.CutLeft(32, 0), ui.Small, window.Right, ui.Dim)
			u.Art(s.mark(line.Seat), margin.Centred(13, 13), scene.White)
		}
		u.Text(textfile.OneLine(row.text, want.columns+1), place, ui.Code, window.Left, ink)
	})
	if clicked >= 0 {
		line := &lines[c.rows[clicked].line]
		s.playback.Seek(line.Frame)
		c.revealed, a.bench.side = line.Frame, line.Seat
	}
}

func (c *console) controls(a *app, row window.Rect) {
	u := a.ui
	s := a.current()
	for seat := range s.record.Seats() {
		chip := seatChip(u, s, seat, !c.muted[seat] || s.view.eyes() != 0)
		if u.Chip(chip, row.CutLeft(u.ChipWidth(chip), 4)) && s.view.eyes() == 0 {
			c.muted[seat] = !c.muted[seat]
		}
	}
	c.filter.ID, c.filter.Placeholder = "filter", words.Of("Filter")
	if u.Field(&c.filter, row) || u.Focused() == c.filter.ID && u.Pressed(a.actions.home.keys...) {
		u.Focus("")
	}
}
