package huntscene

import (
	"tailpanic/assets"
	"tailpanic/engine/grid"
	"tailpanic/engine/hunt"
	"tailpanic/render/scene"
)

const (
	hunterScale  = 0.88 // small enough for four to leave an animal in view
	lowEnergy    = 30
	pointerTicks = 32 // for how long after the start of a round one's own hunter is pointed out
	soleDrop     = 22 // from the middle of a cell down to the feet of what stands there
)

func (c *composer) hunters() {
	for seat := range hunt.Seats {
		stays := c.now.seen.Has(seat) && int(c.now.hunters[seat].appeared) < c.now.frame
		if a := &c.before.hunters[seat]; c.before.seen.Has(seat) && !stays && !c.now.took(a) {
			c.hunter(c.before, seat, 1-c.share)
		}
		if c.now.seen.Has(seat) {
			c.hunter(c.now, seat, c.blend(stays, true))
		}
	}
}

func (c *composer) hunter(v *view, seat int, presence float32) {
	a, h := &v.hunters[seat], &v.state.Hunters[seat]
	at := a.place(c.time)
	// The ring is ahead of the walk: it is on the cell that the rules count.
	ring := a.from.Toward(centre(a.at), scene.Ease(c.age(int(a.stepped))))
	c.put(scene.Put(c.art.base, ring.Add(0, soleDrop-4)).Scaled(1.05).Tinted(seatColours[seat]).Faded(presence).Layered(baseDepth))
	c.put(scene.Put(c.art.shadow, at.Add(2, soleDrop)).Scaled(0.7).Faded(0.4 * presence).Layered(shadowDepth))

	tint, cheer, reel := c.mood(seat, at, presence)
	lift := 12*arch(a.stride(c.time)*1.5) + 30*cheer
	tired := v.owns(seat) && h.Energy < lowEnergy
	pose := scene.Put(nil, at.Add(0, 3-lift)).Scaled(hunterScale).Stretched(1, 1+0.018*c.sway(14, float32(seat)/hunt.Seats)).Turned(reel)
	c.figure(v, seat, pose.Tinted(tint).Faded(presence).Layered(at.Y), scene.Sin(turn*settle(a.stride(c.time))), cheer)
	if v.state.IsInCover(seat) {
		c.put(scene.Put(c.art.cover, centre(a.at)).Faded(presence * settle(a.stride(c.time))).Layered(centre(a.at).Y + 1))
	}
	if tired {
		c.put(scene.Put(c.art.tired, at.Add(36, -58)).Scaled(0.92 + 0.08*c.sway(6, 0)).Faded(presence).Layered(markDepth))
	}
	if t := c.age(v.phaseBegan) / pointerTicks; v.eyes.Has(seat) && v.state.Phase == hunt.Play && t < 1 {
		pointer := scene.Put(c.art.wedge, at.Add(0, -116+10*c.sway(5, 0))).Scaled(2).Turned(turn / 4)
		c.put(pointer.Tinted(seatColours[seat]).Faded(presence * scene.Ease((1-t)*6)).Layered(markDepth))
	}
}

// mood draws the glow of a reward or a blow, and gives how the hunter takes it. It goes by deeds and
// not by the state's timers, which also run for what happened out of sight.
func (c *composer) mood(seat int, at scene.Point, presence float32) (tint scene.Colour, cheer, reel float32) {
	var joy, pain float32
	c.recentDeeds(hunt.GlowTicks, func(d *deed, age float32) {
		if !d.Who.Has(seat) {
			return
		}
		if glow := linger(age / (hunt.GlowTicks + 1)); d.isBlow() {
			pain, reel = max(pain, glow), 0.5*scene.Sin(2*age)*(1-scene.Ease(age/7))
		} else {
			joy, cheer = max(joy, glow), max(cheer, arch((age-1.5)/3.5))
		}
	})
	halo := scene.Put(c.art.glow, at.Add(0, -20)).Scaled(2).Faded(presence).Layered(glowDepth)
	c.put(halo.Tinted(scene.Hex(0xfff04a)).Faded(joy))
	c.put(halo.Tinted(hurtRed).Faded(pain))
	return scene.White.Toward(hurtRed, 0.3*pain), cheer, reel
}

// figure puts a hunter together in a pose, which is a sprite with no art. Gait, from -1 to 1, is
// which foot is ahead, and cheer how high the tool is raised.
func (c *composer) figure(v *view, seat int, pose scene.Sprite, gait, cheer float32) {
	h := &v.state.Hunters[seat]
	part := func(art *assets.Art, x, y float32) scene.Sprite {
		s := pose
		s.Art, s.At = art, pose.At.Add(x*pose.Across.X+y*pose.Down.X, x*pose.Across.Y+y*pose.Down.Y)
		return s
	}
	flip, along := float32(1), float32(h.Facing.Vector().X)
	if h.Facing == grid.West {
		flip = -1
	}
	for _, foot := range [...]float32{-1, 1} {
		if along == 0 {
			c.put(part(c.art.boot, 10*foot, soleDrop+2-6*max(0, gait*foot)).Stretched(foot, 1))
		} else {
			c.put(part(c.art.boot, foot*(5+11*gait)-3*along, soleDrop+2).Stretched(flip, 1))
		}
	}
	c.put(part(c.art.hunters[seat].bodies[h.Facing], 0, 0).Stretched(flip, 1))
	if h.Role == hunt.Forages {
		c.put(part(c.art.hat, 0, -57).Stretched(flip, 1))
	}
	if tool := c.toolOf(v.state.Variant, h.Role); tool == c.art.basket {
		c.put(part(tool, 32*flip, -2-24*cheer).Turned(0.3 * gait))
	} else {
		c.put(part(tool, 35*flip, 4-24*cheer).Turned(flip * (0.14 + 0.15*gait)))
	}
	badge := c.art.hunters[seat].shield
	if h.Level > 0 {
		badge = c.art.levels[h.Level-1]
	}
	c.put(part(badge, -27*flip, 5))
}

func (c *composer) toolOf(variant string, role hunt.Role) *assets.Art {
	switch {
	case variant == hunt.Mining:
		return c.art.pick
	case variant == hunt.Foraging, role == hunt.Forages:
		return c.art.basket
	}
	return c.art.spear
}
