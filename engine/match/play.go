package match

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"

	"tailpanic/engine/chase"
)

// Fixture is a match that is ready to be played, once.
type Fixture struct {
	Seed    uint32
	Map     *chase.Map
	Stars   chase.StarPlan
	Players [2]Player
	Seats   [2]Seat
	Past    *Past // nil for a match from the start
	// InTurn asks the seats one after the other, on one core.
	InTurn bool
	// Asking, if set, is given the match so far, with the frame that the seats are about to be asked about.
	Asking func(Match)
	// Forfeits has a script that does not load idle, where otherwise there is no match.
	Forfeits bool
	// Room, if set, is memory for the frames.
	Room []Frame
}

// Play plays the fixture to its end. If progress is not nil, it is given the match so far
// after each frame.
func (f *Fixture) Play(ctx context.Context, progress func(Match)) (*Match, error) {
	for _, seat := range f.Seats {
		defer seat.Leave()
	}
	m := f.Waiting()
	m.Stamp()
	m.Frames = f.Room[:0]
	var frame Frame // what is logged before the match belongs to frame 0
	var reports [2]Report
	file := func() {
		for role, report := range reports {
			frame.Thoughts[role] = frame.Thoughts[role].Then(report.Thought)
			m.Faults = append(m.Faults, report.Faults...)
			m.Warnings = append(m.Warnings, report.Warnings...)
		}
	}
	var errs [2]error
	var notes [2][]string
	f.forBothSides(func(role chase.Role) {
		grant := func(chosen chase.Skills) (granted chase.Skills) {
			granted, notes[role] = f.Past.grant(role, chosen)
			return granted
		}
		m.Setup.Skills[role], reports[role], errs[role] = f.Seats[role].Prepare(ctx, Briefing{role, f.Map, f.Seed, grant})
		if _, isFault := errors.AsType[Fault](errs[role]); isFault && f.Forfeits {
			errs[role] = nil
		}
	})
	if err := cmp.Or(ctx.Err(), errs[0], errs[1]); err != nil {
		return nil, err
	}
	file()
	m.Assumptions = slices.Concat(notes[:]...)

	frame.State = chase.Start(m.Setup)
	decide := func(role chase.Role) { reports[role] = f.Seats[role].Decide(ctx, frame.State.View(role.Eyes())) }
	for n := 0; ; n++ {
		f.Past.recall(&frame, n)
		if f.Asking != nil {
			asked := m
			asked.Frames = append(slices.Clip(m.Frames), frame)
			f.Asking(asked)
		}
		f.forBothSides(decide)
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		file()
		for role := range frame.Commands {
			if t := &frame.Thoughts[role]; frame.State.Captured && t.Answer != chase.Wait {
				t.Returned, t.Answer = t.ReturnedValue(), chase.Wait
			}
			frame.Commands[role] = frame.Thoughts[role].Answer
		}
		if f.Past.decides(n) {
			frame.Commands = f.Past.Frames[n].Commands
		}
		m.Frames = append(m.Frames, frame)
		if progress != nil {
			progress(m)
		}
		if frame.State.Over() {
			return &m, nil
		}
		frame = Frame{State: f.Past.step(&frame)}
	}
}

// forBothSides has two scripts think at once, each in its own process.
func (f *Fixture) forBothSides(do func(chase.Role)) {
	if f.InTurn {
		do(chase.Chaser)
		do(chase.Evader)
		return
	}
	var evader sync.WaitGroup
	evader.Go(func() { do(chase.Evader) })
	do(chase.Chaser)
	evader.Wait()
}

// Waiting gives a stand-in with the characters on their spawns, to show while the seats get ready.
func (f *Fixture) Waiting() Match {
	setup := &chase.Setup{Map: f.Map, Stars: f.Stars}
	if f.Past != nil {
		setup.Readings = f.Past.Setup.Readings
	}
	return Match{Head: Head{Seed: f.Seed}, Players: f.Players, Setup: setup, Frames: []Frame{{State: chase.Start(setup)}}}
}
