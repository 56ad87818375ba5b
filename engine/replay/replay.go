// Package replay reads, rebuilds and writes matches in the site's JSON shape.
// A match that differs from its record is never given without saying where.
package replay

import (
	"fmt"

	"tailpanic/engine/match"
)

// Format is the newest version of our additions to the site's shape.
const Format = 1

const gameName = "tailpanic"

// Limits on what is read.
const (
	SizeLimit     = 64 << 20
	maxWorldSize  = 64
	maxLabelRunes = 1000
)

// Replay is a match, and how far it can be trusted if it was rebuilt from a file.
type Replay struct {
	match.Match
	Divergence *Divergence // nil if the rules lead to all that was recorded
	assumed    assumed
}

// StarsUnknown reports whether a star was due that the record does not place.
func (r *Replay) StarsUnknown() bool { return r.assumed.StarsUnknown }

// Guessed reports whether the moves shown rest on an assumption.
func (r *Replay) Guessed() bool {
	return r.assumed != assumed{SkillsUnknown: r.assumed.SkillsUnknown}
}

// Notes says in words what had to be assumed to rebuild the match, weightiest first.
func (r *Replay) Notes() []string {
	notes := []string{}
	note := func(applies bool, text string) {
		if applies {
			notes = append(notes, text)
		}
	}
	const reading = "The result follows only under another reading of the rules: "
	note(r.assumed.StarsUnknown, "Stars are missing from the record, so they are not drawn, and which skills had a star to spend is a guess.")
	note(r.assumed.CaptureAfterChaser, reading+"capture is also judged right after the chaser acts.")
	note(r.assumed.CommandBeforePortal, reading+"a waiting command runs before a portal teleports.")
	note(r.assumed.InjectedWhenActing, reading+"each inject is recorded on the frame it acts on.")
	note(r.assumed.SkillsUnknown, "The record does not list the equipped skills: those shown are the ones that were used.")
	return notes
}

// Divergence is the first place where the record and the rules part.
type Divergence struct {
	Frame    int    `json:"frame"`
	Field    string `json:"field"`
	Recorded string `json:"recorded"`
	Rebuilt  string `json:"rebuilt"`
}

// Difference words what differs.
func (d *Divergence) Difference() string {
	return fmt.Sprintf("%s is recorded as %s, but the rules give %s", d.Field, d.Recorded, d.Rebuilt)
}

func (d *Divergence) Error() string {
	return fmt.Sprintf("the rebuilt match differs from the record on frame %d: %s", d.Frame, d.Difference())
}

// Parse reads a replay's JSON and rebuilds the match.
// If the JSON only points to matches, the error is a *Summary.
func Parse(text []byte) (*Replay, error) {
	file, err := decodeFile(text)
	if err != nil {
		return nil, err
	}
	rec, err := file.record()
	if err != nil {
		return nil, err
	}
	return rebuild(rec), nil
}
