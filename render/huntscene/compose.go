package huntscene

import (
	"cmp"
	"slices"

	"tailpanic/render/scene"
)

// The depths of what does not stand on the board. Things of one sheet are kept together, to be drawn in one call.
const (
	sideDepth = scene.GroundDepth + iota
	baseDepth
	shadowDepth
	glowDepth
)

const (
	sparkDepth = scene.SkyDepth + iota
	markDepth
	noticeDepth
	cardDepth
	confettiDepth
)

// composer gathers the sprites of one moment.
type composer struct {
	*director
	time        float32
	before, now *view
	share       float32 // of the way from one to the other
	calm        bool
	sprites     []scene.Sprite
}

func (d *director) Compose(time float64, calm bool, buffer []scene.Sprite) scene.Scene {
	frame := scene.FrameAt(time, len(d.views)-1)
	c := composer{director: d, time: float32(time), before: &d.views[max(frame-1, 0)], now: &d.views[frame], calm: calm, sprites: buffer[:0]}
	c.share = scene.Ease(c.age(frame))
	if d.eyes != 0 {
		c.daylight()
	}
	ordered := len(c.sprites)
	c.sides()
	c.corpses()
	c.items()
	c.animals()
	c.hunters()
	c.effects()
	c.card()
	c.confetti()
	slices.SortStableFunc(c.sprites[ordered:], func(a, b scene.Sprite) int { return cmp.Compare(a.Depth, b.Depth) })
	return scene.Scene{Bounds: bounds, Ground: &d.woods.ground, Sprites: c.sprites}
}

func (c *composer) put(s scene.Sprite) {
	if s.Tint.A > 0.004 {
		c.sprites = append(c.sprites, s)
	}
}

// age is how many ticks ago the tick that leads to a frame began.
func (c *composer) age(frame int) float32 { return c.time - float32(frame-1) }

// blend goes between 0 and 1 over the tick in which something turns true or false.
func (c *composer) blend(before, now bool) float32 {
	switch {
	case before && now:
		return 1
	case now:
		return c.share
	case before:
		return 1 - c.share
	}
	return 0
}

// sway swings from -1 to 1 and back in a period of ticks, and rests at 0 in a calm scene.
func (c *composer) sway(period, lag float32) float32 {
	if c.calm {
		return 0
	}
	return scene.Sin(turn * (c.time/period + lag))
}

// recentDeeds visits those of this round that are at most some ticks old, the oldest first.
func (c *composer) recentDeeds(ticks int, visit func(d *deed, age float32)) {
	for frame := max(0, c.now.frame-ticks); frame <= c.now.frame; frame++ {
		v := &c.views[frame]
		for i := range v.deeds {
			if v.state.Round == c.now.state.Round {
				visit(&v.deeds[i], c.age(frame))
			}
		}
	}
}

// write centres a line of digits and signs on a sprite's place, in its size, tint and depth.
// They are sprites and not labels so that they grow with the board, and can move and fade.
func (c *composer) write(text string, like scene.Sprite) {
	advance := 50 * like.Across.X
	like.At.X -= advance * float32(len(text)-1) / 2
	for _, letter := range text {
		like.Art = c.art.letters[letter]
		c.put(like)
		like.At.X += advance
	}
}
