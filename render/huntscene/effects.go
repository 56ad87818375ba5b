package huntscene

import (
	"fmt"

	"tailpanic/engine/grid"
	"tailpanic/engine/hunt"
	"tailpanic/render/scene"
)

const (
	netTicks    = 7  // from a capture until only what it leaves is there
	noticeTicks = 14 // of a number that rises
)

func (c *composer) effects() {
	c.recentDeeds(noticeTicks, func(d *deed, age float32) {
		switch d.Type {
		case hunt.Caught, hunt.Tagged:
			c.netting(d, age)
		case hunt.Gored, hunt.Trampled:
			c.blow(d, age)
		default:
			c.gathering(d, age)
		}
		if !d.isBlow() && isGreat(d) {
			c.ripple(centre(d.At), scene.Gold, 3.2, (age-0.5)/8)
			c.ripple(centre(d.At), cream, 2.2, (age-1.5)/8)
		}
		c.notice(d, age)
	})
}

// isGreat tells a feat of several from everyday work.
func isGreat(d *deed) bool { return d.Kind.Hunters() > 1 || d.Level > 3 }

// netting drops a net on an animal or a forager, and whisks both away in a puff.
func (c *composer) netting(d *deed, age float32) {
	at, size := centre(d.At), float32(1)
	if d.Type == hunt.Caught {
		size = 0.45 + 0.55*builds[d.Kind].girth
	}
	if left := 1 - scene.Ease((age-netTicks+2.5)/2); left > 0 {
		pose := scene.Put(nil, at).Scaled(left).Turned(0.12 * scene.Sin(3*age)).Layered(at.Y - 2)
		if d.hasQuarry {
			pose.At = d.quarry.place(c.time)
		}
		if d.Type == hunt.Caught {
			pose.Art = c.art.animals[d.Kind].alert
			c.put(pose.Stretched(d.quarry.flip(), 1))
		} else if d.hasQuarry {
			pose.Art = c.art.hunters[d.Victim].bodies[grid.South]
			c.put(pose.Scaled(hunterScale))
		}
		net := scene.Put(c.art.net, at.Add(0, -110*(1-settle(age/1.6)))).Scaled(size * left)
		c.put(net.Faded(scene.Ease(age * 2)).Layered(at.Y - 1))
	}
	burst := (age - netTicks + 3) / 5
	c.scatter(scene.Put(c.art.puff, at.Add(0, -14)).Scaled(0.6*size), 6, 56*size, burst)
	c.scatter(scene.Put(c.art.sparkle, at.Add(0, -20)).Tinted(scene.Gold), 3+2*d.Kind.Hunters(), 120*size, burst*0.7)
}

// gathering lifts ore, food or berries out of their place.
func (c *composer) gathering(d *deed, age float32) {
	at := centre(d.At)
	if t := age / netTicks; alive(t) {
		prize := scene.Put(c.art.item(d.Kind, d.Level), at.Add(0, -60*settle(t))).Scaled(spring(2.5 * (1 - t)))
		c.put(prize.Faded(scene.Ease((1 - t) * 4)).Layered(at.Y - 1))
	}
	chips := c.art.leaf
	if d.Type == hunt.Mined {
		chips = c.art.dust
	}
	c.scatter(scene.Put(chips, at), 5, 70, (age-0.3)/5)
	c.scatter(scene.Put(c.art.sparkle, at.Add(0, -40)).Scaled(0.8).Tinted(scene.Gold), 4, 80, (age-2)/6)
}

func (c *composer) blow(d *deed, age float32) {
	at, weight := centre(d.At), float32(1)
	if d.Type == hunt.Trampled {
		weight = 1.6
		c.ripple(at, cream, 2.4, (age-0.4)/5)
	}
	if t := (age - 0.3) / 4; alive(t) {
		star := scene.Put(c.art.bump, centre(d.From).Toward(at, 0.55).Add(0, -34)).Scaled(1.5 * spring(t*4))
		c.put(star.Faded(linger(t)).Layered(sparkDepth))
	}
	c.scatter(scene.Put(c.art.dust, at.Add(0, soleDrop)).Scaled(0.7), 6, 70*weight, (age-0.4)/6)
}

// notice raises the score won, clear of the hunters round the target, or the energy lost, from the one who lost it.
func (c *composer) notice(d *deed, age float32) {
	amount, colour, size, height := d.gain(), scene.Gold, float32(0.8), float32(70)
	switch {
	case d.isBlow():
		amount, colour, size, height = -costOf(d), scene.Alarm, 0.6, -10
	case d.Who.Count() > 1:
		size, height = 1.05+0.025*float32(min(amount, 18)), 150
	}
	if t := age / noticeTicks; alive(t) && amount != 0 {
		at := centre(d.At).Add(0, -height-50*settle(t))
		at.Y = max(at.Y, bounds.Min.Y+70)
		c.write(fmt.Sprintf("%+d", amount), scene.Put(nil, at).Scaled(size*spring(age/2)).Tinted(colour).Faded(linger(t)).Layered(noticeDepth))
	}
}

// costOf is the energy that a blow takes.
func costOf(d *deed) int {
	if d.Type == hunt.Trampled {
		return hunt.TrampleCost
	}
	return hunt.GoreCost
}

// ripple is a ring that spreads over the ground and fades as t goes from 0 to 1.
func (c *composer) ripple(at scene.Point, colour scene.Colour, size, t float32) {
	if alive(t) && !c.calm {
		c.put(scene.Put(c.art.ring, at).Scaled(size * (0.2 + 0.8*settle(t))).Flat().Tinted(colour).Faded(linger(t)).Layered(glowDepth))
	}
}

// scatter throws copies of a sprite outward as t goes from 0 to 1.
func (c *composer) scatter(s scene.Sprite, count int, reach, t float32) {
	if !alive(t) || c.calm {
		return
	}
	origin := s.At
	for i := range count {
		angle, distance := origin.X+turn*float32(i)/float32(count), reach*settle(t)*(0.75+0.25*whim(i, 0))
		s.At = origin.Add(distance*scene.Cos(angle), 0.75*distance*scene.Sin(angle)-20*t)
		c.put(s.Scaled(1 - 0.5*t).Turned(t * scene.Cos(angle)).Faded(linger(t)).Layered(sparkDepth))
	}
}
