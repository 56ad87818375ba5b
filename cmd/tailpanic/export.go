package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	_ "image/gif" // to read back the size of what was written
	_ "image/png"
	"os"
	"strconv"

	"tailpanic/engine/games"
	"tailpanic/engine/replay"
	"tailpanic/engine/textfile"
	"tailpanic/game"
	"tailpanic/render/export"
)

type exportCommand struct {
	Replay string  `arg:"" help:"A file, a link or a match id."`
	Out    string  `required:"" placeholder:"FILE" help:"A .png of one frame, or a .gif of the match."`
	View   string  `default:"all" placeholder:"VIEW" help:"Whose view to show: all, chaser, evader or split; in the other games, a seat's number from 0."`
	Frame  *frame  `placeholder:"N" help:"The frame of a PNG (default: the last). For a GIF, the same as --from."`
	From   *frame  `placeholder:"N" help:"The first frame of a GIF (default: 0)."`
	To     *frame  `placeholder:"N" help:"The last frame of a GIF (default: the match's)."`
	Width  *pixels `placeholder:"N" help:"In pixels: 480 to 3840 for a PNG (default: 1600, split 2560), and 480 to 1920 for a GIF (default: 800, split 1200)."`
	JSON   bool    `help:"Print what was written as JSON."`
}

// pixels is a width, decimal like a seed.
type pixels int

func (p *pixels) UnmarshalText(text []byte) error {
	value, err := strconv.Atoi(string(text))
	if *p = pixels(value); err != nil {
		return fmt.Errorf("a width must be a number of pixels, not %q", text)
	}
	return nil
}

func (c *exportCommand) Validate() error {
	if c.Out == "" {
		return errors.New("--out must name a .png or a .gif to write")
	}
	format, err := export.FormatOf(c.Out)
	switch first := cmp.Or(c.From, c.Frame); {
	case err != nil:
		return err
	case !format.Animated && (c.From != nil || c.To != nil):
		return errors.New("--from and --to are for a GIF; a PNG shows one --frame")
	case c.Frame != nil && c.From != nil:
		return errors.New("--frame and --from both say where a GIF starts; give one of them")
	case first != nil && c.To != nil && *first > *c.To:
		return fmt.Errorf("a GIF cannot run from frame %d back to frame %d", *first, *c.To)
	case c.Width != nil:
		return format.CheckWidth(int(*c.Width))
	}
	return nil
}

func (c *exportCommand) options(format export.Format, view game.View, last int) export.Options {
	o := export.Options{Views: view.Boards(), Width: int(*cmp.Or(c.Width, new(pixels)))}
	if format.Animated {
		o.From, o.To = int(*cmp.Or(c.From, c.Frame, new(frame))), int(*cmp.Or(c.To, new(frame(last))))
	} else {
		o.To = int(*cmp.Or(c.Frame, new(frame(last))))
		o.From = o.To
	}
	return o
}

func (c *exportCommand) Run(env *environment) error {
	format, err := export.FormatOf(c.Out)
	if err != nil {
		return err
	}
	r, err := env.open(c.Replay)
	if err != nil {
		return err
	}
	view, err := game.ParseView(games.Of(r), c.View)
	if err != nil {
		return usageError{err}
	}
	last := r.LastFrame()
	o := c.options(format, view, last)
	if latest := max(o.From, o.To); latest > last {
		return fmt.Errorf("%s: it has no frame %d: the match ends on frame %d", c.Replay, latest, last)
	}
	if err = export.Write(env.ctx, c.Out, r, o); err == nil {
		err = c.sayWritten(r, o)
	}
	return cmp.Or(err, divergenceError(c.Replay, r))
}

func (c *exportCommand) sayWritten(r games.Record, o export.Options) error {
	file, err := os.ReadFile(c.Out)
	if err != nil {
		return textfile.Failure(c.Out, err)
	}
	size, format, err := image.DecodeConfig(bytes.NewReader(file))
	if err != nil {
		return textfile.Failure(c.Out, err)
	}
	if c.JSON {
		return sayJSON(struct {
			File       string             `json:"file"`
			Format     string             `json:"format"`
			View       string             `json:"view"`
			From       int                `json:"from"`
			To         int                `json:"to"`
			Width      int                `json:"width"`
			Height     int                `json:"height"`
			Bytes      int                `json:"bytes"`
			Divergence *replay.Divergence `json:"divergence"`
			Notes      []string           `json:"notes"`
		}{c.Out, format, c.View, o.From, o.To, size.Width, size.Height, len(file), divergenceOf(r), notesOf(r)})
	}
	frames := fmt.Sprintf("frames %d to %d", o.From, o.To)
	if o.From == o.To {
		frames = fmt.Sprintf("frame %d", o.To)
	}
	say("Wrote %s: %s, %d×%d, %.2f MB.", c.Out, frames, size.Width, size.Height, float64(len(file))/1e6)
	sayNotes(r)
	return nil
}
