// Package replay reads, rebuilds and writes matches in the site's JSON shape.
// A match that differs from its record is never given without saying where.
package replay

import (
	"fmt"
	"slices"

	"tailpanic/engine/chase"
	"tailpanic/engine/match"
	"tailpanic/engine/script/api"
	"tailpanic/engine/words"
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
	grants     []match.UnplacedStar
	logs       []frameLog // the file's own, which a copy keeps
}

// Given is the argument of a side's onFrame.
func (r *Replay) Given(seat, frame int) api.Record {
	return api.StateOf(r.Setup.Map, new(r.View(frame, chase.Role(seat).Eyes())))
}

// Divergence is the first place where the record and the rules part.
type Divergence struct {
	Frame    int    `json:"frame"`
	Field    string `json:"field"`
	Recorded string `json:"recorded"`
	Rebuilt  string `json:"rebuilt"`
}

var fieldWords = map[string]words.Format{
	"p1.position": "the chaser's position", "p2.position": "the evader's position",
	"p1.facing": "the chaser's facing", "p2.facing": "the evader's facing",
	"p1.stars": "the chaser's star count", "p2.stars": "the evader's star count",
	"p1.seen": "whether the chaser is seen", "p2.seen": "whether the evader is seen",
	"star": "the star", "result": "the result", "the next frame": "the next frame",
}

// Subject words the field that differs.
func (d *Divergence) Subject() words.Phrase {
	if subject, known := fieldWords[d.Field]; known {
		return words.Of(subject)
	}
	return words.Verbatim(d.Field)
}

var valueWords = []words.Format{"north", "east", "south", "west", "none", "capture", "timeout"}

func valuePhrase(value string) words.Phrase {
	if slices.Contains(valueWords, words.Format(value)) {
		return words.Of(words.Format(value))
	}
	return words.Recall(value)
}

// Difference words what differs, and how.
func (d *Divergence) Difference() words.Phrase {
	return words.Of("%s is recorded as %s, but the rules give %s", d.Subject(), valuePhrase(d.Recorded), valuePhrase(d.Rebuilt))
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
