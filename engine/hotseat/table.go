// Package hotseat seats people in the one match loop, and turns what they press and plan into the
// commands that a script could have returned.
package hotseat

import (
	"context"
	"time"

	"tailpanic/engine/chase"
	"tailpanic/engine/match"
)

// Table is a match that waits for people. But for Run, its methods are for one goroutine.
type Table struct {
	Match  match.Match // up to the frame that is asked about
	Asking bool        // the people have yet to answer that frame
	Done   bool        // Match is whole, or Err says why there is none
	Err    error

	from    int // the first frame that people answer
	past    *match.Match
	answers [2]chan chase.Command
	news    chan news
}

type news struct {
	match match.Match
	done  bool
	err   error
}

// NewTable gives a table with nobody at it.
func NewTable() *Table { return &Table{news: make(chan news, chase.LastFrame+2)} }

// Seat gives a person's seat.
func (t *Table) Seat(role chase.Role, skills chase.Skills) match.Seat {
	t.answers[role] = make(chan chase.Command, 1)
	return person{t, role, skills}
}

// Seats reports whether a person plays a role.
func (t *Table) Seats(role chase.Role) bool { return t.answers[role] != nil }

// Run plays a fixture that has the table's seats, and returns when it ends.
func (t *Table) Run(ctx context.Context, f *match.Fixture) {
	if f.Past != nil {
		t.from, t.past = f.Past.Until, f.Past.Match
	}
	f.Asking = func(m match.Match) {
		if len(m.Frames) > t.from && !m.Over() {
			t.news <- news{match: m}
		}
	}
	last := news{done: true}
	m, err := f.Play(ctx, nil)
	if last.err = err; err == nil {
		last.match = *m
	}
	t.news <- last
}

// HasNews reports whether Poll would find something.
func (t *Table) HasNews() bool { return len(t.news) > 0 }

// Poll takes in the next frame, waiting a little for it if need be, and reports whether there was one.
func (t *Table) Poll(patience time.Duration) bool {
	if t.Asking || t.Done || patience == 0 && !t.HasNews() {
		return false
	}
	select {
	case n := <-t.news:
		if t.Asking, t.Done, t.Err = !n.done, n.done, n.err; n.err == nil {
			t.Match = n.match
		}
		return true
	case <-time.After(max(patience, time.Millisecond)):
		return false
	}
}

// Answer gives the people's commands for the frame that is asked about.
func (t *Table) Answer(commands [2]chase.Command) {
	t.Asking = false
	for role, answers := range t.answers {
		if answers != nil {
			answers <- commands[role]
		}
	}
}

type person struct {
	table  *Table
	role   chase.Role
	skills chase.Skills
}

func (p person) Prepare(_ context.Context, b match.Briefing) (chase.Skills, match.Report, error) {
	return b.Grant(p.skills), match.Report{}, nil
}

func (p person) Decide(ctx context.Context, v chase.View) match.Report {
	if v.Frame < p.table.from {
		return match.Answering(p.table.past.Frames[v.Frame].Commands[p.role])
	}
	if v.Over() {
		return match.Report{}
	}
	select {
	case command := <-p.table.answers[p.role]:
		return match.Answering(command)
	case <-ctx.Done():
		return match.Report{}
	}
}

func (person) Leave() {}
