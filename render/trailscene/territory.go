package trailscene

import (
	"tailpanic/engine/grid"
	"tailpanic/engine/trails"
	"tailpanic/render/scene"
)

// settleTicks is how long a tile's look goes on changing after its owner has.
const settleTicks = floodTicks + 4

// wetAt is the age at which a claim's flood leaves the trail.
const wetAt = 0.5

// shownOwner is whose paint a tile wears at this moment.
func (c *composer) shownOwner(cell grid.Cell) int {
	if !c.now.Map.Has(cell) {
		return trails.Nobody
	}
	d := c.now.coat[indexOf(c.now.Map, cell)]
	if int(d.frame) == c.frame && c.share < d.turnsAt() {
		return int(d.former)
	}
	return int(d.owner)
}

// joins has a bit for each side on which a tile's paint runs on.
func (c *composer) joins(cell grid.Cell, owner int) (sides int) {
	for _, d := range grid.Dirs {
		if c.shownOwner(cell.Step(d, 1)) == owner {
			sides |= 1 << d
		}
	}
	return sides
}

// territory goes row by row, since each tile's paint tucks under that of the next.
func (c *composer) territory() {
	winner, sinceEnd := c.winner(), c.sinceEnd()
	for cell := range c.now.Map.Cells {
		owner := c.shownOwner(cell)
		if owner == trails.Nobody {
			continue
		}
		i := indexOf(c.now.Map, cell)
		d, colour := c.now.coat[i], dryPaint[owner]
		if thickness := c.plaza.thickness[i]; thickness > 0 {
			colour = colour.Toward(wetPaint[owner], thickness)
		} else {
			colour = colour.Toward(cream, -thickness)
		}
		if age := c.age(int(d.frame)); d.frame > 0 && age < settleTicks && int(d.owner) == owner {
			colour = flooding(colour, owner, age-d.delay-wetAt)
		}
		if owner == winner {
			fromHome := float32(cell.Distance(c.now.Map.Homes[owner]))
			colour = colour.Toward(scene.White, 0.4*swell((sinceEnd-fromHome/8)/2))
		}
		c.put(scene.Put(c.art.paint[c.joins(cell, owner)], scene.Centre(cell)).Tinted(dye(colour)).Layered(territoryDepth + float32(i)))
	}
}

// flooding is the colour of a claimed tile: a thin wash, then wet as the flood comes, and then dry.
func flooding(dry scene.Colour, owner int, sinceReached float32) scene.Colour {
	if sinceReached < 0 {
		return dry.Toward(scene.White, 0.5)
	}
	return wetPaint[owner].Toward(dry, scene.Ease((sinceReached-0.8)/2.7))
}

// paintMarks adds what lies on the paint: brushwork, the front of a flood, and paint that is going.
func (c *composer) paintMarks() {
	for i, d := range c.now.coat {
		cell, quirk := grid.Cell{X: i % c.now.Map.Width, Z: i / c.now.Map.Width}, c.plaza.quirks[i]
		at, age := scene.Centre(cell), c.age(int(d.frame))
		switch changing := d.frame > 0 && age < settleTicks; {
		case changing && d.owner == trails.Nobody:
			c.dryUp(at, d, age, quirk)
		case changing:
			c.flood(cell, d, age, quirk)
		}
		if quirk < 0.2 {
			c.brushwork(cell, quirk*5)
		}
	}
}

func (c *composer) brushwork(cell grid.Cell, quirk float32) {
	owner := c.shownOwner(cell)
	if owner == trails.Nobody || c.now.Map.Base(cell) != trails.Nobody {
		return
	}
	at, side := scene.Centre(cell), grid.Dirs[int(quirk*64)%4]
	if beside := cell.Step(side, 1); c.now.Map.Has(beside) && c.shownOwner(beside) == trails.Nobody {
		c.put(scene.Put(c.art.spatter, at.Toward(scene.Centre(beside), 0.72)).Scaled(0.8).Tinted(dye(dryPaint[owner])).Layered(markDepth))
	} else if quirk < 0.5 {
		c.put(scene.Put(c.art.brushwork, at).Turned(quirk - 0.3).Faded(0.2).Layered(markDepth))
	}
}

// dryUp shrinks released paint away.
func (c *composer) dryUp(at scene.Point, d daub, age, quirk float32) {
	if age < d.turnsAt() {
		return
	}
	t := scene.Ease((age - wetAt - d.delay - 0.6*quirk) / 2.7)
	pool := scene.Put(c.art.paint[0], at).Scaled(0.86 - 0.6*t).Turned(t * (quirk - 0.5))
	c.put(pool.Tinted(dye(dryPaint[d.former].Toward(cream, 0.3))).Faded(0.7 * (1 - t)).Layered(markDepth))
}

// flood pushes a tongue of paint into a tile, and here and there throws up a drop.
func (c *composer) flood(cell grid.Cell, d daub, age, quirk float32) {
	at := scene.Centre(cell)
	if t := (age-d.delay-wetAt)/d.crossing + 1; alive(t) && d.delay > 0 && age >= d.turnsAt() {
		tongue := c.stroke(scene.Centre(cell.Step(d.upstream, 1)), at, min(t*(0.8+0.7*quirk), 1), 1.52)
		c.put(tongue.Tinted(wetPaint[d.owner]).Layered(markDepth))
	}
	if t := (age - wetAt - d.delay) / 2.2; alive(t) && quirk > 0.72 {
		drop := scene.Put(c.art.drop, at.Add(200*(quirk-0.86)*t, -80*swell(t))).Scaled(1.1 - 0.5*t)
		c.put(drop.Tinted(dye(dryPaint[d.owner].Toward(scene.White, 0.6))).Faded(linger(t)).Layered(at.Y))
	}
}

func (c *composer) bases() {
	for seat, home := range c.now.Map.Homes {
		at := scene.Centre(home)
		c.put(scene.Put(c.art.base, at).Scaled(1.44).Tinted(cream).Layered(baseDepth))
		c.put(scene.Put(c.art.costumes[seat].emblem, at).Scaled(1.9).Flat().Tinted(cream).Layered(baseDepth))
	}
}
