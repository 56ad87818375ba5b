package huntscene

import (
	"slices"

	"tailpanic/engine/hunt"
	"tailpanic/render/scene"
)

// items fades those that come into sight or leave it. One that is taken is left to its effect.
func (c *composer) items() {
	var earlier [cells]*hunt.Item
	for item := range c.before.items {
		earlier[hunt.Size.Index(item.At.Cell())] = item
	}
	for item := range c.now.items {
		was := &earlier[hunt.Size.Index(item.At.Cell())]
		c.item(item, c.blend(*was != nil, true))
		*was = nil
	}
	for item := range c.before.items {
		taken := slices.ContainsFunc(c.now.deeds, func(d deed) bool { return d.At == item.At })
		if earlier[hunt.Size.Index(item.At.Cell())] != nil && !taken {
			c.item(item, 1-c.share)
		}
	}
}

func (c *composer) item(item *hunt.Item, presence float32) {
	at := centre(item.At)
	s := scene.Put(c.art.item(item.Kind, item.Level), at).Faded(presence)
	if item.Kind >= hunt.Berry {
		// A bush is walked on, so it is behind whoever is in its row or entering it.
		c.put(s.Layered(at.Y - scene.CellDepth - 1))
		return
	}
	c.put(scene.Put(c.art.shadow, at.Add(3, soleDrop)).Stretched(0.95, 0.7).Faded(0.45 * presence).Layered(shadowDepth))
	if item.Kind == hunt.Food {
		s.At.Y -= 10
		c.put(s.Scaled(1.12))
		c.put(scene.Put(c.art.levels[item.Level-1], at.Add(10, 16)).Scaled(0.88).Faded(presence).Layered(at.Y))
		return
	}
	c.put(s)
	if glint := 8*c.sway(26, whim(hunt.Size.Index(item.At.Cell()), 0)) - 7; glint > 0 {
		c.put(scene.Put(c.art.sparkle, at.Add(-8, -26)).Scaled(0.9 * glint).Faded(presence).Layered(sparkDepth))
	}
}

// corpses shows what a capture leaves: a bundle, rubble, or an apple core.
func (c *composer) corpses() {
	for corpse := range c.now.corpses {
		art, at := c.art.bundle, centre(corpse.At)
		switch corpse.Kind {
		case hunt.Iron, hunt.Gold:
			art = c.art.rubble
		case hunt.Food:
			art = c.art.core
		}
		left := float32(corpse.Left)
		if c.now.state.Phase == hunt.Play {
			left += 1 - scene.Clamp01(c.age(c.now.frame))
		} else {
			// The rules freeze it, but its capture may still be playing out.
			left += 1 - c.age(c.now.phaseBegan)
		}
		size := spring((hunt.CorpseTicks + 1 - left - netTicks + 2) / 3)
		presence := c.blend(c.before.sees(corpse.At), true) * scene.Ease((left-1)/8) * scene.Clamp01(size)
		c.put(scene.Put(art, at).Scaled(0.9 * size).Faded(0.9 * presence).Layered(at.Y - scene.CellDepth - 1))
	}
}
