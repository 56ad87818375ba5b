// Package export makes a PNG or a GIF of a match, with no display.
package export

import (
	"context"
	"errors"

	"tailpanic/engine/chase"
	"tailpanic/engine/match"
)

// Options say what to export.
type Options struct {
	Views    []chase.Viewpoint // one, or the two sides' for split
	From, To int               // frames; a PNG shows To
	Width    int               // in pixels; 0 for the default
}

// PNG pictures the frame To.
func PNG(_ *match.Match, _ Options) ([]byte, error) { return nil, errors.ErrUnsupported }

// GIF plays the frames From to To in a loop.
func GIF(_ context.Context, _ *match.Match, _ Options) ([]byte, error) {
	return nil, errors.ErrUnsupported
}

// Write exports to a file, in the format that its extension names.
func Write(_ context.Context, _ string, _ *match.Match, _ Options) error {
	return errors.ErrUnsupported
}
