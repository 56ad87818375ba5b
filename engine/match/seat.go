package match

import (
	"context"

	"tailpanic/engine/chase"
)

// Seat is whoever plays one side of one match.
type Seat interface {
	// Prepare is called once, first. An error means that there is no match.
	Prepare(ctx context.Context, b Briefing) (chase.Skills, Report, error)
	// Decide is called on every frame, with the side's own view.
	Decide(ctx context.Context, v chase.View) (chase.Command, Report)
	// Leave is called once, last, even if Prepare failed or was never called.
	Leave()
}

// Briefing is what a seat is told before frame 0.
type Briefing struct {
	Role chase.Role
	Map  *chase.Map
	Seed uint32
}

// Report is what a seat has to say besides its answer.
type Report struct {
	Console  []ConsoleLine
	Faults   []Fault
	Warnings []string
}

// Recording is a seat that repeats what its side did in another match.
type Recording struct {
	Of   *Match
	role chase.Role
}

// Prepare gives the recorded skills.
func (r *Recording) Prepare(_ context.Context, b Briefing) (chase.Skills, Report, error) {
	r.role = b.Role
	return r.Of.Setup.Skills[b.Role], Report{}, nil
}

// Decide gives the recorded command, and waits once the record has run out.
func (r *Recording) Decide(_ context.Context, v chase.View) (chase.Command, Report) {
	if v.Frame >= len(r.Of.Frames) {
		return chase.Wait, Report{}
	}
	return r.Of.Frames[v.Frame].Commands[r.role], Report{}
}

// Leave does nothing: a recording holds nothing.
func (r *Recording) Leave() {}
