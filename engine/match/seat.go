package match

import (
	"context"

	"tailpanic/engine/chase"
)

// Seat is whoever plays one side of one match. The two seats of a match are asked at the same time.
type Seat interface {
	// Prepare is called once, first. An error means that there is no match.
	Prepare(ctx context.Context, b Briefing) (chase.Skills, Report, error)
	// Decide is called on every frame, with the side's own view.
	Decide(ctx context.Context, v chase.View) Report
	// Leave is called once, last, even if Prepare failed or was never called.
	Leave()
}

// Briefing is what a seat is told before frame 0.
type Briefing struct {
	Role chase.Role
	Map  *chase.Map
	Seed uint32
	// Grant gives the skills that a seat gets, for those that it chooses.
	Grant func(chosen chase.Skills) chase.Skills
}

// Report is all that a seat has to say on being asked.
type Report struct {
	Thought
	Faults   []Fault  `json:",omitempty"`
	Warnings []string `json:",omitempty"`
}

// Answering gives the report of a seat that has nothing to say but a command.
func Answering(c chase.Command) Report { return Report{Thought: Thought{Answer: c}} }

// Recording is a seat that repeats what its side did in another match.
type Recording struct {
	Of *Match
	// Shared is how many frames the two matches have in common. On those, what the side logged,
	// drew and threw is repeated too.
	Shared int
	role   chase.Role
}

// Prepare gives the recorded skills.
func (r *Recording) Prepare(_ context.Context, b Briefing) (chase.Skills, Report, error) {
	r.role = b.Role
	return b.Grant(r.Of.Setup.Skills[b.Role]), Report{}, nil
}

// Decide gives the recorded command, and waits once the record has run out.
func (r *Recording) Decide(_ context.Context, v chase.View) Report {
	switch {
	case v.Frame >= len(r.Of.Frames):
		return Report{}
	case v.Frame < r.Shared:
		return Report{Thought: r.Of.Frames[v.Frame].Thoughts[r.role], Faults: r.Of.FaultsOf(r.role, v.Frame)}
	}
	return Answering(r.Of.Frames[v.Frame].Commands[r.role])
}

// Leave does nothing: a recording holds nothing.
func (r *Recording) Leave() {}
