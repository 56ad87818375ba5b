// Package export makes a PNG or a GIF of a match, with no display.
// Each board is painted from a film of its own eyes, so a side's export shows only what that side saw.
package export

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image/png"
	"path/filepath"
	"strings"

	"tailpanic/engine/games"
	"tailpanic/engine/match"
	"tailpanic/engine/textfile"
)

// Options say what to export.
type Options struct {
	Views    []match.Eyes // one, or the two sides' for split
	From, To int          // frames; a PNG shows To
	Width    int          // in pixels; 0 for the default
}

// Format is a kind of file.
type Format struct {
	Name          string
	Animated      bool
	defaultWidths [2]int // for one board, and for two
	maxWidth      int
}

const minWidth = 480

var (
	pngFormat = Format{Name: "png", defaultWidths: [2]int{1600, 2560}, maxWidth: 3840}
	gifFormat = Format{Name: "gif", Animated: true, defaultWidths: [2]int{800, 1200}, maxWidth: 1920}
)

// FormatOf gives the format that a file's extension names, in any case.
func FormatOf(path string) (Format, error) {
	for _, f := range []Format{pngFormat, gifFormat} {
		if strings.EqualFold(filepath.Ext(path), "."+f.Name) {
			return f, nil
		}
	}
	return Format{}, fmt.Errorf("cannot export to %q: the name must end in .png or .gif", path)
}

// CheckWidth refuses a width that is outside the format's limits.
func (f Format) CheckWidth(width int) error {
	if width < minWidth || width > f.maxWidth {
		return fmt.Errorf("a %s must be from %d to %d pixels wide, not %d", strings.ToUpper(f.Name), minWidth, f.maxWidth, width)
	}
	return nil
}

// settle checks options against a match, and fills in the width.
func (f Format) settle(m games.Record, o Options) (Options, error) {
	if len(o.Views) < 1 || len(o.Views) > len(f.defaultWidths) {
		return o, errors.New("an export shows one view or two")
	}
	if !f.Animated {
		o.From = o.To
	}
	for _, frame := range []int{o.From, o.To} {
		if last := m.LastFrame(); frame < 0 || frame > last {
			return o, fmt.Errorf("there is no frame %d: the match ends on frame %d", frame, last)
		}
	}
	if o.From > o.To {
		return o, fmt.Errorf("a clip cannot run from frame %d back to frame %d", o.From, o.To)
	}
	if o.Width == 0 {
		o.Width = f.defaultWidths[len(o.Views)-1]
	}
	return o, f.CheckWidth(o.Width)
}

// PNG pictures the frame To, as the window does when it is paused there.
func PNG(m games.Record, o Options) ([]byte, error) {
	o, err := pngFormat.settle(m, o)
	if err != nil {
		return nil, err
	}
	s := newStage(m, o, asInTheWindow)
	s.show(float64(o.To))
	var file bytes.Buffer
	err = png.Encode(&file, s.canvas)
	return file.Bytes(), err
}

// GIF plays the frames From to To in a loop, and the ending too if the match ends on To.
func GIF(ctx context.Context, m games.Record, o Options) ([]byte, error) {
	o, err := gifFormat.settle(m, o)
	if err != nil {
		return nil, err
	}
	return newClip(m, o).film(ctx)
}

// Write exports to a file, in the format that its extension names.
func Write(ctx context.Context, path string, m games.Record, o Options) error {
	format, err := FormatOf(path)
	if err != nil {
		return err
	}
	var file []byte
	if format.Animated {
		file, err = GIF(ctx, m, o)
	} else {
		file, err = PNG(m, o)
	}
	if err != nil {
		return err
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	return textfile.Write(path, file)
}
