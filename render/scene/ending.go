package scene

import "tailpanic/engine/chase"

var confettiColours = []Colour{Gold, RoleColours[chase.Chaser], RoleColours[chase.Evader], White, Hex(0xf3b6c0)}

// ending draws the capture, and the winner's confetti.
func (c *composer) ending() {
	if !c.now.Over() {
		return
	}
	since := c.time - float32(c.now.Frame)
	chaser, evader := &c.now.Figures[chase.Chaser], &c.now.Figures[chase.Evader]
	winner := evader
	if c.now.Captured {
		winner = chaser
		// Either side knows where a capture was, even if it cannot see the other.
		cell := evader.Cell
		if !evader.Visible {
			cell = chaser.Cell.Step(chaser.Dir, 1)
		}
		depth := Centre(cell).Y
		if chaser.Visible {
			depth = min(depth, Centre(chaser.Cell).Y)
		}
		if chaser.Visible || evader.Visible {
			c.capture(Centre(cell), depth-3, since)
		}
	}
	if winner.Visible {
		c.confetti(Centre(winner.Cell), (since-1)/(Epilogue-1))
	}
}

func (c *composer) capture(at Point, depth, since float32) {
	const lead = 0.35 // it begins as the chaser arrives, so that the last frame shows it
	if t := (since + lead) / 2.8; alive(t) {
		burst := Put(effectArt("burst"), at.Add(0, -bodyHeight)).Scaled(0.9 + 0.9*burstOut(t)).Turned(0.3 * t)
		c.put(burst.Faded(fadeLate(t)).Layered(depth))
	}
	c.ripple(at, White, 3.4, (since+lead)/2.5)
	c.ripple(at, RoleColours[chase.Chaser], 2.6, since/3)
}

func (c *composer) confetti(at Point, t float32) {
	if !alive(t) || c.calm {
		return
	}
	luck := whim(1)
	for i := range 48 {
		across, up, spin := luck.between(-330, 330), luck.between(160, 430), luck.between(-14, 14)
		place := at.Add(across*burstOut(t), -bodyHeight-up*burstOut(t)+330*t*t)
		scrap := Put(effectArt("confetti"), place).Stretched(1.4, 1.4*Cos(t*spin*1.7)).Turned(t * spin)
		c.put(scrap.Tinted(confettiColours[i%len(confettiColours)]).Faded(Ease((1 - t) * 4)).Layered(SkyDepth * 2))
	}
}
