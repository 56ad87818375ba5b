package trailscene

import (
	"cmp"
	"math"

	"tailpanic/assets"
	"tailpanic/engine/trails"
	"tailpanic/render/scene"
)

// noticeTicks is how long the longest effect lasts: time enough to read why a trail was lost.
const noticeTicks = 10

// effects draws what is left of the last few ticks' events.
func (c *composer) effects() {
	for seat := range c.now.Painters {
		// Only a painter's latest notice of each kind is shown, so that they never pile up.
		var noticed [trails.Released + 1]bool
		for frame := c.frame; frame >= max(1, c.frame-noticeTicks); frame-- {
			p, age := &c.shots[frame].Painters[seat], c.age(frame)-impact
			if age <= 0 {
				continue
			}
			for i := range p.Events {
				event := &p.Events[i]
				switch event.Kind {
				case trails.Bonked:
					c.bonk(scene.Centre(c.shots[frame-1].Painters[seat].At), scene.Centre(event.At), age)
				case trails.Cancelled:
					c.cancellation(seat, event, age)
					if !noticed[event.Kind] {
						c.reason(seat, event, age)
					}
				case trails.Claimed:
					c.ripple(scene.Centre(event.At), cream, 1.6, age/2.5)
					if !noticed[event.Kind] && event.Tiles > 0 {
						c.tally(seat, event, age)
					}
				}
				noticed[event.Kind] = true
			}
		}
	}
}

func (c *composer) bonk(from, into scene.Point, age float32) {
	if t := age / 2.2; alive(t) {
		star := scene.Put(c.art.bump, from.Toward(into, 0.75).Add(0, -30)).Scaled(1.5 * settle(t*3))
		c.put(star.Faded(linger(t)).Layered(scene.SkyDepth))
	}
}

// cancellation bursts a lost trail into splashes, and dots the way home.
func (c *composer) cancellation(seat int, event *trails.Event, age float32) {
	paint := dye(wetPaint[seat].Toward(dryPaint[seat], 0.35))
	stain := func(at scene.Point, size, t float32) {
		if alive(t) {
			splat := scene.Put(c.art.splat, at).Scaled(size * settle(t*9)).Turned(at.X + at.Y*3).Flat()
			c.put(splat.Tinted(paint).Faded(scene.Ease((1 - t) * 1.6)).Layered(stainDepth))
		}
	}
	for i, tile := range event.Trail {
		stain(scene.Centre(tile), 0.5+0.25*spread(i, math.Phi), age/(2.5+3*float32(i+1)/float32(len(event.Trail))))
	}
	from, home := scene.Centre(event.From), scene.Centre(c.now.Map.Homes[seat])
	stain(from, 2, age/(noticeTicks-2))
	c.burst(scene.Put(c.art.drop, from).Scaled(1.2).Tinted(paint), 9, 170, age/3)
	c.ripple(scene.Centre(event.At), scene.Gold, 1.8, age/3)
	c.ripple(home, cream, 2.2, (age-(1-impact))/2.5)

	dots := 5 + event.From.Distance(c.now.Map.Homes[seat])
	for i := 1; i < dots; i++ {
		share := float32(i) / float32(dots)
		if t := (age - share*(1-impact)) / 4.5; alive(t) {
			under, height := flightPath(from, home, share)
			dot := scene.Put(c.art.disc, under.Add(0, -30-height)).Scaled(0.42 * scene.Ease((1-t)*1.5)).Layered(under.Y - scene.CellDepth)
			c.put(dot.Tinted(cream))
			c.put(dot.Scaled(0.68).Tinted(wetPaint[seat]))
		}
	}
}

// reason says why a painter was sent home, in a sign and in words, on the tile that it left.
func (c *composer) reason(seat int, event *trails.Event, age float32) {
	t := age / (noticeTicks - impact)
	if !alive(t) {
		return
	}
	// The words go on the side away from the cause, so that those of a collision are both read.
	side := float32(cmp.Or(cmp.Compare(event.From.Z, event.At.Z), 2*seat-1))
	at := c.keptOnBoard(scene.Centre(event.From), 120)
	sign := scene.Put(c.art.disc, at).Scaled(1.5 * settle(age) * scene.Ease((1-t)*8)).Layered(scene.SkyDepth + 1)
	c.put(sign.Tinted(cream))
	c.put(sign.Scaled(0.86).Tinted(wetPaint[seat]))
	sign.Art = assets.Still("ui/" + reasonGlyphs[event.Reason])
	c.put(sign.Scaled(0.58))
	c.labels = append(c.labels, scene.Label{
		At: at.Add(0, side*88), Says: event.Reason.Phrase(), Ink: scene.White, Plate: wetPaint[seat].Toward(ink, 0.25),
	})
}

// tally floats "+N" over a claim, the larger for a larger one.
func (c *composer) tally(seat int, event *trails.Event, age float32) {
	const advance = 35
	t := age / (noticeTicks - 2)
	if !alive(t) {
		return
	}
	var middle scene.Point
	for i, tile := range event.Trail {
		middle = middle.Toward(scene.Centre(tile), 1/float32(i+1))
	}
	size := (1.3 + min(float32(event.Tiles)/60, 1.1)) * settle(age/1.1)
	signs := 1
	for n := event.Tiles; n > 0; n /= 10 {
		signs++
	}
	at := c.keptOnBoard(middle, 150).Add(size*advance*float32(signs-1)/2, -30-60*t)
	colour := dryPaint[seat].Toward(scene.White, 0.88).Faded(linger(t))
	for n := event.Tiles; signs > 0; n, signs = n/10, signs-1 {
		art := c.art.digits[n%10]
		if signs == 1 {
			art = c.art.plus
		}
		c.put(scene.Put(art, at).Scaled(size).Tinted(colour).Layered(scene.SkyDepth + 2))
		at.X -= size * advance
	}
}

func (c *composer) keptOnBoard(p scene.Point, margin float32) scene.Point {
	low, high := c.plaza.bounds.Min.Add(margin, margin), c.plaza.bounds.Max.Add(-margin, -margin)
	return scene.Point{X: max(low.X, min(p.X, high.X)), Y: max(low.Y, min(p.Y, high.Y))}
}

// ripple is a ring that spreads over the ground as t goes from 0 to 1.
func (c *composer) ripple(at scene.Point, colour scene.Colour, size, t float32) {
	if alive(t) {
		c.put(scene.Put(c.art.ring, at).Scaled(size * (0.2 + 0.8*t*(2-t))).Flat().Tinted(colour).Faded(1 - t*t).Layered(shadowDepth))
	}
}

// burst throws copies of a sprite out in arcs as t goes from 0 to 1.
func (c *composer) burst(s scene.Sprite, count int, reach, t float32) {
	if !alive(t) {
		return
	}
	origin := s.At
	for i := range count {
		angle := origin.X + 2*math.Pi*float32(i)/float32(count)
		distance := reach * t * (2 - t) * (0.6 + 0.4*spread(i, math.Phi))
		s.At = origin.Add(distance*scene.Cos(angle), 0.8*distance*scene.Sin(angle)-0.5*reach*swell(t))
		c.put(s.Scaled(1 - 0.5*t).Turned(angle + math.Pi/2).Faded(linger(t)).Layered(scene.SkyDepth))
	}
}
