package huntscene

import (
	"tailpanic/engine/hunt"
	"tailpanic/render/scene"
)

// builds say how each kind moves, and how much room it takes.
var builds = [hunt.Elephant + 1]struct {
	hop, rock     float32 // how high a step goes, and how far it rolls in radians
	paces         float32 // turns of the walk in one step
	girth, height float32 // the scale of its shadow, and the top of its head
}{
	hunt.Rabbit:   {hop: 34, paces: 1, girth: 0.7, height: 56},
	hunt.Boar:     {hop: 5, rock: 0.05, paces: 2, girth: 1.1, height: 48},
	hunt.Stag:     {hop: 26, rock: 0.12, paces: 1, girth: 0.9, height: 88},
	hunt.Moose:    {hop: 6, rock: 0.03, paces: 1.5, girth: 1.2, height: 86},
	hunt.Elephant: {rock: 0.06, paces: 1, girth: 1.45, height: 72},
}

const (
	leapHeight = 90 // of an elephant, over whoever it has trampled
	lungeTicks = 5
)

func (c *composer) animals() {
	for i := range c.before.animals {
		if a := &c.before.animals[i]; c.share < 1 && !c.now.took(a) && indexOf(c.now.animals, a.id) < 0 {
			c.animal(a, 1-c.share)
		}
	}
	for i := range c.now.animals {
		a := &c.now.animals[i]
		c.animal(a, c.blend(int(a.appeared) < c.now.frame, true))
	}
}

func (c *composer) animal(a *actor, presence float32) {
	art, build := &c.art.animals[a.kind], &builds[a.kind]
	at, stride := a.place(c.time), a.stride(c.time)
	lag := whim(hunt.Size.Index(a.at.Cell()), 0)
	picture, lift, roll := art.stand, build.hop*arch(stride*1.6), build.rock*scene.Sin(turn*stride)*(1-stride)
	switch {
	case stride < 0.8:
		picture = art.walk[int(stride/0.8*build.paces*float32(len(art.walk)))%len(art.walk)]
	case a.alert:
		picture = art.alert
	case c.sway(44, lag) > 0.45:
		picture = art.graze
	}
	if a.leaps {
		lift = leapHeight * arch(settle(stride))
	}
	c.recentDeeds(lungeTicks, func(d *deed, age float32) {
		if t := age / lungeTicks; d.isBlow() && d.ID == a.id && alive(t) {
			reach, way := arch(settle(t)), scene.Point{X: sign(d.At.X - d.From.X), Y: sign(d.At.Z - d.From.Z)}
			if at, picture = at.Add(34*reach*way.X, 28*reach*way.Y), art.graze; a.kind == hunt.Elephant {
				picture, roll = art.alert, -0.4*reach
			}
		}
	})
	c.put(scene.Put(c.art.shadow, at.Add(0, soleDrop)).Stretched(build.girth, 0.7).Faded(0.45 * presence).Layered(shadowDepth))
	body := scene.Put(picture, at.Add(0, -lift)).Stretched(1, 1+0.015*c.sway(17, lag)).Turned(roll).Stretched(a.flip(), 1)
	c.put(body.Faded(presence).Layered(at.Y + lift))
	if a.alert {
		c.put(scene.Put(c.art.alert, at.Add(-26*a.flip(), -build.height-lift-4+3*c.sway(3, 0))).Faded(presence).Layered(markDepth))
	}
}

// flip mirrors art that faces east, if the actor faces west.
func (a *actor) flip() float32 {
	if a.west {
		return -1
	}
	return 1
}

func sign(n int8) float32 { return float32(max(-1, min(1, n))) }
