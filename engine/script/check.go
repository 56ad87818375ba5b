package script

import (
	"context"
	"errors"
	"slices"

	"tailpanic/engine/chase"
	"tailpanic/engine/match"
	"tailpanic/engine/tickgame"
	"tailpanic/engine/words"
)

// Finding is a reason why the site refuses a script, or a risk that it might.
type Finding struct {
	Refused bool   `json:"refused"`
	Line    int    `json:"line,omitempty"`
	Message string `json:"message"`
}

// Describe words the finding as a line about a file.
func (f Finding) Describe(file string) string {
	return match.Fault{File: file, Line: f.Line}.Place() + ": " + f.Message
}

// Accepted reports whether the findings are all mere risks.
func Accepted(findings []Finding) bool {
	return !slices.ContainsFunc(findings, func(f Finding) bool { return f.Refused })
}

// CheckSize refuses a script that is too long for the site.
func CheckSize(text string) []Finding {
	if len(text) <= UploadLimit {
		return nil
	}
	return []Finding{{Refused: true, Message: words.Keep("it is %d bytes, and the site takes at most 64 KB (%d)", len(text), UploadLimit)}}
}

// Check holds a script to the site's submission rules, and loads it as the site does.
func (p *Pool) Check(ctx context.Context, source Source) ([]Finding, error) {
	return p.check(ctx, Request{}, source)
}

func (p *Pool) check(ctx context.Context, loading Request, source Source) ([]Finding, error) {
	trial := &seat{pool: p, source: source, name: chase.Chaser.String()}
	defer trial.Leave()
	findings, err := trial.load(ctx, loading, 0, &match.Report{})
	if fault, ok := errors.AsType[match.Fault](err); ok {
		return append(findings, Finding{Refused: true, Line: fault.Line, Message: fault.Message}), ctx.Err()
	}
	return findings, err
}

// Refusal is why the site would not take a script.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// Refusal gives the first such reason, or why the script could not be checked, or nil.
func (p *Pool) Refusal(ctx context.Context, source Source) (err error) {
	findings := CheckSize(source.Text)
	if Accepted(findings) {
		findings, err = p.Check(ctx, source)
	}
	if i := slices.IndexFunc(findings, func(f Finding) bool { return f.Refused }); i >= 0 && err == nil {
		return Refusal(findings[i].Describe(source.File))
	}
	return err
}

// CheckFile is Check for a file, of Tail Panic if the game is nil. One that cannot be read is refused, like any other bad script.
func (p *Pool) CheckFile(ctx context.Context, game *tickgame.Game, path string) ([]Finding, error) {
	source, err := ReadSource(path)
	if err != nil {
		return []Finding{{Refused: true, Message: errors.Unwrap(err).Error()}}, nil
	}
	var loading Request
	if game != nil {
		loading.Actions = game.Actions
	}
	return p.check(ctx, loading, source)
}
