// Package trailscene pictures Trails and territory: two painters in a sunny plaza. The game hides
// nothing, so all eyes see the same.
package trailscene

import (
	"cmp"
	"slices"

	"tailpanic/engine/match"
	"tailpanic/engine/tickgame"
	"tailpanic/engine/trails"
	"tailpanic/render/scene"
)

// shot is one state, with how its ground came to be.
type shot struct {
	*trails.State
	coat coat
}

type director struct {
	art     *gallery
	plaza   *plaza
	shots   []shot
	entries []scene.Entry
	cues    []scene.Cue
}

// New gives a director for one match.
func New(match.Eyes) scene.Director { return &director{art: loadGallery()} }

func (d *director) Follow(states []tickgame.State) {
	for _, state := range states[len(d.shots):] {
		now := state.(*trails.State)
		if len(d.shots) == 0 {
			d.plaza = newPlaza(now.Map)
			d.shots = append(d.shots, shot{now, firstCoat(now)})
			continue
		}
		frame := len(d.shots)
		before := d.shots[frame-1]
		d.shots = append(d.shots, shot{now, before.coat.next(now, frame)})
		d.entries = append(d.entries, entriesOf(now, frame)...)
		d.cues = append(d.cues, cuesOf(before.State, now, frame)...)
	}
}

func (d *director) Bounds() scene.Rect { return d.plaza.bounds }

func (d *director) Score(seat, frame int) (score int, known bool) {
	return d.shots[frame].Painters[seat].Score, true
}

// composer gathers the sprites of one moment.
type composer struct {
	*director
	time        float32
	frame       int
	before, now *shot
	share       float32 // of the way from one to the other
	calm        bool
	sprites     []scene.Sprite
	labels      []scene.Label
}

func (d *director) Compose(time float64, calm bool, buffer []scene.Sprite) scene.Scene {
	frame := scene.FrameAt(time, len(d.shots)-1)
	c := composer{
		director: d, time: float32(time), frame: frame, calm: calm, sprites: buffer[:0],
		before: &d.shots[max(frame-1, 0)], now: &d.shots[frame],
	}
	c.share = scene.Clamp01(c.age(frame))
	c.territory()
	// The territory is most of the scene, and is in order already.
	ordered := len(c.sprites)
	c.paintMarks()
	c.bases()
	c.planters()
	for seat := range c.now.Painters {
		c.trail(seat)
		c.painter(seat)
	}
	c.effects()
	c.confetti()
	slices.SortStableFunc(c.sprites[ordered:], func(a, b scene.Sprite) int { return cmp.Compare(a.Depth, b.Depth) })
	return scene.Scene{Bounds: d.plaza.bounds, Ground: &d.plaza.ground, Sprites: c.sprites, Labels: c.labels}
}

func (c *composer) put(s scene.Sprite) {
	if s.Tint.A > 0.004 {
		c.sprites = append(c.sprites, s)
	}
}

// age is how many ticks ago the tick that leads to a frame began.
func (c *composer) age(frame int) float32 { return c.time - float32(frame-1) }

// idleTime is the clock of all motion that tells nothing. It stands still in a calm scene.
func (c *composer) idleTime() float32 {
	if c.calm {
		return 0
	}
	return c.time
}
