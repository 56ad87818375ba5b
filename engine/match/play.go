package match

import (
	"context"
	"time"

	"github.com/google/uuid"

	"tailpanic/engine/chase"
)

// Fixture is a match that is ready to be played, once.
type Fixture struct {
	Seed    uint32
	Map     *chase.Map
	Stars   chase.StarPlan
	Players [2]Player
	Seats   [2]Seat
}

// Play plays the fixture to its end. If progress is not nil, it is given the match so far
// after each frame.
func (f *Fixture) Play(ctx context.Context, progress func(Match)) (*Match, error) {
	for _, seat := range f.Seats {
		defer seat.Leave()
	}
	if progress == nil {
		progress = func(Match) {}
	}
	m := Match{ID: uuid.NewString(), CreatedAt: time.UnixMilli(time.Now().UnixMilli()), Seed: f.Seed, Players: f.Players}
	m.Setup = &chase.Setup{Map: f.Map, Stars: f.Stars}
	var frame Frame // what is logged before the match belongs to frame 0
	file := func(role chase.Role, report Report) {
		frame.Console[role] = append(frame.Console[role], report.Console...)
		m.Faults = append(m.Faults, report.Faults...)
		m.Warnings = append(m.Warnings, report.Warnings...)
	}
	for _, role := range chase.Roles {
		skills, report, err := f.Seats[role].Prepare(ctx, Briefing{role, f.Map, f.Seed})
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if err != nil {
			return nil, err
		}
		m.Setup.Skills[role] = skills
		file(role, report)
	}

	frame.State = chase.Start(m.Setup)
	for {
		for _, role := range chase.Roles {
			command, report := f.Seats[role].Decide(ctx, frame.State.View(role.Eyes()))
			if !frame.State.Captured {
				frame.Commands[role] = command
			}
			file(role, report)
		}
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		m.Frames = append(m.Frames, frame)
		progress(m)
		if frame.State.Over() {
			return &m, nil
		}
		frame = Frame{State: frame.State.Step(frame.Commands)}
	}
}

// Waiting gives a stand-in with the characters on their spawns, to show while the seats get ready.
func (f *Fixture) Waiting() Match {
	setup := &chase.Setup{Map: f.Map}
	return Match{Seed: f.Seed, Players: f.Players, Setup: setup, Frames: []Frame{{State: chase.Start(setup)}}}
}
