// Package replay reads, rebuilds and writes matches in the site's JSON shape.
// A match that differs from its record is never given without saying where.
package replay

import (
	"fmt"
	"strings"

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
	grants     []match.UnplacedStar
	logs       []frameLog // the file's own, which a copy keeps
}

// Divergence is the first place where the record and the rules part.
type Divergence struct {
	Frame    int    `json:"frame"`
	Field    string `json:"field"`
	Recorded string `json:"recorded"`
	Rebuilt  string `json:"rebuilt"`
}

var fieldWords = strings.NewReplacer("p1.seen", "whether the chaser is seen", "p2.seen", "whether the evader is seen",
	"p1.stars", "the chaser's star count", "p2.stars", "the evader's star count", "p1.", "the chaser's ", "p2.", "the evader's ",
	"star", "the star", "result", "the result")

// Subject words the field that differs.
func (d *Divergence) Subject() string { return fieldWords.Replace(d.Field) }

// Difference words what differs, and how.
func (d *Divergence) Difference() string {
	return fmt.Sprintf("%s is recorded as %s, but the rules give %s", d.Subject(), d.Recorded, d.Rebuilt)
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
