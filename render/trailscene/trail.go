package trailscene

import (
	"math"

	"tailpanic/engine/grid"
	"tailpanic/engine/trails"
	"tailpanic/render/scene"
)

// ribbon is how to draw a trail.
type ribbon struct {
	tiles  []grid.Cell
	anchor grid.Cell
	colour scene.Colour
	width  float32 // 1 is whole
	laid   float32 // the share of the newest tile
}

// trail draws a painter's open trail and its anchor.
func (c *composer) trail(seat int) {
	was, is := &c.before.Painters[seat], &c.now.Painters[seat]
	r := ribbon{tiles: is.Trail, anchor: is.Anchor, colour: wetPaint[seat], width: 1, laid: 1}
	planted := float32(1)
	switch {
	case len(is.Trail) > len(was.Trail):
		r.laid = c.share
		if !was.HasTrail() {
			planted = c.share
		}
	case was.HasTrail() && !is.HasTrail():
		planted = 1 - scene.Ease((c.share-impact)/(1-impact))
		r.tiles, r.anchor, r.width = was.Trail, was.Anchor, planted
	}
	if len(r.tiles) == 0 || planted == 0 {
		return
	}
	c.ribbon(r)
	at := scene.Centre(r.anchor)
	c.put(scene.Put(c.art.disc, at).Scaled(1.2 * planted).Flat().Tinted(cream).Layered(casingDepth))
	c.put(scene.Put(c.art.disc, at).Scaled(0.98 * planted).Flat().Tinted(r.colour).Layered(ribbonDepth))
	flag := scene.Put(c.art.costumes[seat].anchor, at).Scaled(1.35 * settle(planted))
	c.put(flag.Leaned(0.05 * scene.Sin(c.idleTime()*0.9)).Layered(at.Y - 8))
}

func (c *composer) ribbon(r ribbon) {
	for i, tile := range r.tiles {
		from, to := scene.Centre(r.parent(i)), scene.Centre(tile)
		laid := float32(1)
		if i == len(r.tiles)-1 {
			laid = r.laid
		}
		heading := bearing(from, to)
		stroke := func(width float32) scene.Sprite { return c.stroke(from, to, laid, width*r.width) }
		c.put(stroke(1.12).Tinted(cream).Layered(casingDepth))
		c.put(stroke(0.86).Tinted(r.colour).Layered(ribbonDepth))
		sheen := stroke(0.5).Tinted(r.colour.Toward(scene.White, 0.16)).Layered(sheenDepth)
		sheen.At = sheen.At.Add(-3, -4)
		c.put(sheen)
		if quirk := c.plaza.quirks[indexOf(c.now.Map, tile)]; quirk < 0.6 {
			// A bead of paint swells at one side.
			side := heading + math.Pi*(float32(int(quirk*50)%2)-0.5)
			bead := scene.Put(c.art.disc, to.Add(27*scene.Cos(side), 22*scene.Sin(side))).Scaled((0.3 + 0.35*quirk) * r.width * laid).Flat()
			c.put(bead.Scaled(1.5).Tinted(cream).Layered(casingDepth))
			c.put(bead.Tinted(r.colour).Layered(ribbonDepth))
		}
		shine := 0.65 + 0.25*scene.Sin(float32(i)*0.9-c.idleTime()*1.3)
		c.put(scene.Put(c.art.gloss, to).Scaled(r.width).Turned(heading).Flat().Faded(shine * scene.Ease(laid*4-3)).Layered(glossDepth))
	}
}

// stroke is a round-ended line that goes a share of the way from one tile's middle to the next's.
func (c *composer) stroke(from, to scene.Point, share, width float32) scene.Sprite {
	// The art's ends stretch with it, so the length allows for ends in proportion to the width.
	const span, ends = scene.CellWidth, 64
	s := scene.Put(c.art.ribbon, from).Stretched((span*share+ends*width)/(span+ends), width).Turned(bearing(from, to)).Flat()
	s.At = from.Toward(to, share/2).Add(-s.Across.X*span/2, -s.Across.Y*span/2)
	return s
}

func bearing(from, to scene.Point) float32 {
	return float32(math.Atan2(float64(to.Y-from.Y), float64(to.X-from.X)))
}

// parent is the tile that one was entered from. After backing up, that is not the one before.
func (r ribbon) parent(i int) grid.Cell {
	for earlier := i - 1; earlier >= max(0, i-trails.FreshTiles); earlier-- {
		if r.tiles[earlier].Distance(r.tiles[i]) == 1 {
			return r.tiles[earlier]
		}
	}
	return r.anchor
}
