package scene

import (
	"tailpanic/assets"
	"tailpanic/engine/chase"
)

const starHeight = 34

// spinningStar makes half a turn in some frames. It lingers face-on, and with an odd number of
// frames it is never edge-on in a paused picture.
func (c *composer) spinningStar(at Point, frames float32) Sprite {
	return Put(frameOf(assets.Clip("effects/star.spin"), Ease(Ease(cycleShare(c.seconds()*FramesPerSecond/frames)))+0.04), at).Scaled(1.15)
}

// star draws the star on the field, and the one just picked up as it flies off.
func (c *composer) star() {
	if star := c.now.Star; star.Present {
		grown := c.blend(!c.now.StarIsNew(&c.before.View), true)
		at, pulse := Centre(star.Cell), Sin(c.seconds()*3)
		c.put(Put(effectArt("glow"), at).Scaled(1.9 + 0.15*pulse).Flat().Tinted(Hex(0xfff3b0)).Faded(grown).Layered(groundMarks))
		c.put(Put(effectArt("shadow"), at.Add(3, 10)).Scaled(0.55).Faded(0.3 * grown).Layered(groundMarks + 1))
		// Near enough to show over a tree on the next cell, unless a character is standing on it.
		depth := at.Y + CellDepth + 20
		for _, role := range chase.Roles {
			if figure := &c.now.Figures[role]; figure.Visible && figure.Cell.Distance(star.Cell) <= 1 {
				depth = at.Y + 1
			}
		}
		c.put(c.spinningStar(at.Add(0, -starHeight-5*pulse-160*(1-grown)), 3).Faded(grown).Layered(depth))
	}
	if taken := c.now.Pickup.Star; taken.Present {
		at := Centre(taken.Cell).Add(0, -starHeight-150*Ease(c.progress))
		c.put(c.spinningStar(at, 1).Scaled(1 + 0.5*c.progress).Faded(1 - c.progress*c.progress).Layered(SkyDepth))
	}
}
