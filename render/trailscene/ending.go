package trailscene

import (
	"math"

	"tailpanic/engine/grid"
	"tailpanic/engine/trails"
	"tailpanic/render/scene"
)

// flourishTicks is the second and a half for which time runs on after a match.
const flourishTicks = 9

// leader is the seat with more tiles, or Nobody.
func leader(s *trails.State) int {
	switch lead := s.Painters[trails.Red].Score - s.Painters[trails.Blue].Score; {
	case lead > 0:
		return trails.Red
	case lead < 0:
		return trails.Blue
	}
	return trails.Nobody
}

// sinceEnd is 0 until the match is over.
func (c *composer) sinceEnd() float32 {
	if c.now.Reason() == "" {
		return 0
	}
	return max(0, c.time-float32(c.frame))
}

// winner is Nobody until the match is over, and after a draw.
func (c *composer) winner() int {
	if c.sinceEnd() == 0 {
		return trails.Nobody
	}
	return leader(c.now.State)
}

// takeBow turns a painter to the viewer. Unless it has lost, it jumps for joy.
func (c *composer) takeBow(seat int, p *pose) {
	const jumps, crownedHeight = 3, 232
	p.heading, p.driving, p.face = grid.South, false, c.art.costumes[seat].dizzy
	if c.winner() != 1-seat {
		jump := spread(jumps, float64(scene.Clamp01(c.sinceEnd()/flourishTicks)))
		room := min(60, p.at.Y-c.plaza.bounds.Min.Y-crownedHeight)
		p.face, p.height, p.squash = c.art.costumes[seat].cheer, room*swell(jump), -0.08*swell(jump)
	}
}

func (c *composer) confetti() {
	winner, t := c.winner(), c.sinceEnd()/flourishTicks
	if winner == trails.Nobody || !alive(t) {
		return
	}
	at := scene.Centre(c.now.Painters[winner].At)
	c.ripple(at, scene.Gold, 5, t*2.5)
	c.burst(scene.Put(c.art.sparkle, at.Add(0, -90)).Scaled(1.6).Tinted(scene.Gold), 10, 300, t*2)
	colours := [...]scene.Colour{wetPaint[winner], scene.Gold, scene.White, scene.Gold, dryPaint[winner].Toward(scene.White, 0.5)}
	origin := c.keptOnBoard(at, 640)
	thrown := 1 - (1-t)*(1-t)*(1-t)
	for i := range 90 {
		across, up, spin := 2*spread(i, math.Phi)-1, spread(i, math.Sqrt2), 28*spread(i, math.E)-14
		place := at.Toward(origin, thrown).Add(620*across*thrown, -90-(120+620*up)*(1-across*across/2)*thrown+560*t*t)
		scrap := scene.Put(c.art.confetti, place).Stretched(2.1, 2.1*scene.Cos(t*spin*1.7)).Turned(t * spin)
		c.put(scrap.Tinted(colours[i%len(colours)]).Faded(linger(t)).Layered(scene.SkyDepth + 3))
	}
}
