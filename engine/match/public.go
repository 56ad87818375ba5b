package match

import (
	"fmt"
	"slices"
)

// Public gives the match without anything that a script wrote: its logs, drawings, returned values
// and exceptions, or the lines of its faults.
func (m *Match) Public() Match {
	public := *m
	public.Frames, public.Faults, public.Warnings = slices.Clone(m.Frames), slices.Clone(m.Faults), nil
	for n := range public.Frames {
		frame := &public.Frames[n]
		frame.Thoughts = [2]Thought{{Answer: frame.Commands[0]}, {Answer: frame.Commands[1]}}
	}
	for i := range public.Faults {
		fault := &public.Faults[i]
		if fault.Line = 0; fault.Kind != OutOfTime && fault.Kind != OutOfMemory && fault.Kind != FloodedLog {
			fault.Message = Withheld
		}
	}
	return public
}

// Summary says in a sentence or so how a match ended.
func (m *Match) Summary() string {
	result := m.Result()
	winner := result.Winner()
	line := fmt.Sprintf("The %s (%s) beats the %s (%s): %s on frame %d. Seed %d.",
		winner, m.Players[winner].Name, winner.Opponent(), m.Players[winner.Opponent()].Name, result.Reason(), result.EndFrame, m.Seed)
	for _, stoppage := range m.Stoppages() {
		line += " " + stoppage.String()
	}
	return line
}
