package export

import (
	"context"
	"image"
	"math"

	"tailpanic/engine/chase"
	"tailpanic/engine/games"
	"tailpanic/render/export/gifstream"
	"tailpanic/render/scene"
)

// Times in hundredths of a second, as a GIF counts them.
const (
	beatTime    = 25
	openingHold = 50
	closingHold = 100
	endingHold  = 250
)

// mostBeats is the length of a whole match of Tail Panic. A longer clip is sped up to fit.
const mostBeats = chase.LastFrame + scene.Epilogue

// byteBudget is what a clip of the default width aims to stay under, with room to overshoot below 5 MB.
const byteBudget = 4_400_000

// clip is a stretch of a match, to be filmed on a stage.
type clip struct {
	stage       *stage
	first, last int     // frames; last may lie in the epilogue
	stride      float64 // frames in a beat
	hold        int     // on the last picture
	budget      float64
}

func newClip(m games.Record, o Options) *clip {
	enlarged := max(1, float64(o.Width)/float64(gifFormat.defaultWidths[len(o.Views)-1]))
	c := &clip{stage: newStage(m, o, new(windless).compose), first: o.From, last: o.To, hold: closingHold, budget: byteBudget * enlarged * enlarged}
	pace := c.stage.views[0].film.Pace()
	if m.Over() && o.To == m.LastFrame() {
		c.last, c.hold = o.To+pace.Epilogue, endingHold
	}
	c.stride = max(float64(pace.Rate)*beatTime/100, float64(c.last-c.first)/mostBeats)
	return c
}

func (c *clip) beats() int { return int(math.Ceil(float64(c.last-c.first) / c.stride)) }

func (c *clip) film(ctx context.Context) ([]byte, error) {
	palette, err := c.palette(ctx)
	if err != nil {
		return nil, err
	}
	canvas := c.stage.canvas
	stream := gifstream.New(canvas.Rect.Size(), palette)
	c.stage.show(float64(c.first))
	stream.Add(canvas, []image.Rectangle{canvas.Rect})
	stream.Wait(openingHold)
	for beat := range c.beats() {
		pictures := c.picturesFor(beat, stream.Len())
		for n := range pictures {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			stream.Wait(beatTime*(n+1)/pictures - beatTime*n/pictures)
			stream.Add(canvas, c.stage.show(min(float64(c.last), float64(c.first)+c.stride*(float64(beat)+float64(n+1)/float64(pictures)))))
		}
	}
	stream.Wait(c.hold)
	return stream.Finish(), nil
}

// picturesFor gives how many pictures a beat has. There are fewer while a clip is
// ahead of its budget, as when a side keeps stepping in and out of a large patch, which is shaded anew each time.
func (c *clip) picturesFor(beat, spent int) int {
	const (
		shortClip       = 100        // beats, which can afford a fourth picture each
		headStart, step = 0.25, 0.02 // shares of the budget
	)
	pictures := 3
	if c.beats() <= shortClip {
		pictures = 4
	}
	allowed := headStart + (1-headStart)*float64(beat)/float64(c.beats())
	excess := max(0, float64(spent)/c.budget-allowed)
	return max(1, pictures-int(excess/step))
}

// palette is chosen from pictures all through the clip. What moves is counted each time, and so
// gets more colours than its size would earn.
func (c *clip) palette(ctx context.Context) (*gifstream.Palette, error) {
	const samples = 40
	var census gifstream.Census
	c.stage.show(float64(c.first))
	census.Count(c.stage.canvas, c.stage.canvas.Rect)
	for n := range samples {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		for _, area := range c.stage.show(float64(c.first) + float64((c.last-c.first)*(n+1))/samples) {
			census.Count(c.stage.canvas, area)
		}
	}
	return census.Palette(backdrop, panel, ink, faint, scene.RoleColours[0], scene.RoleColours[1], scene.Gold), nil
}
