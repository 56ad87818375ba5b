package trailscene

import (
	"math"

	"tailpanic/assets"
	"tailpanic/engine/grid"
	"tailpanic/engine/trails"
	"tailpanic/render/scene"
)

const (
	painterScale = 1.2
	lowPaint     = 6 // or less, and it shows
	dizzyTicks   = 5
)

// pose is how a painter stands at one moment.
type pose struct {
	at                   scene.Point // on the ground
	height, spin, squash float32
	heading              grid.Dir
	driving              bool
	face                 *assets.Art // nil for the usual one
}

func (c *composer) pose(seat int) pose {
	was, is := &c.before.Painters[seat], &c.now.Painters[seat]
	start := scene.Centre(was.At)
	p := pose{at: start.Toward(scene.Centre(is.At), c.share), heading: is.Heading, driving: was.At != is.At && !is.SentHome()}
	if was.Heading != is.Heading {
		p.squash = 0.1 * swell(c.share*1.5)
	}
	for _, event := range is.Events {
		switch {
		case event.Kind == trails.Bonked && !is.SentHome():
			push := swell(c.share / (2 * impact))
			p.at, p.squash = start.Toward(scene.Centre(event.At), 0.28*push), -0.16*push
		case event.Kind == trails.Cancelled && c.share < impact:
			p.at, p.driving = start.Toward(scene.Centre(event.From), c.share/impact), was.At != event.From
			return p
		case event.Kind == trails.Cancelled && c.share < 1:
			t := (c.share - impact) / (1 - impact)
			p.at, p.height = flightPath(scene.Centre(event.From), scene.Centre(is.At), t)
			p.spin = 2 * math.Pi * scene.Ease(t)
		}
	}
	for frame := max(1, c.frame-dizzyTicks+1); frame <= c.frame; frame++ {
		if age := c.age(frame); c.shots[frame].Painters[seat].SentHome() && age < dizzyTicks {
			p.squash += 0.22 * swell((age-1)/1.2)
			if !p.driving {
				p.face = c.art.costumes[seat].dizzy
			}
		}
	}
	if c.sinceEnd() > 0 {
		c.takeBow(seat, &p)
	}
	return p
}

// rig puts the parts of one painter, in order from the back.
type rig struct {
	*composer
	body scene.Sprite // with no art
}

// part places a sprite whose At is measured from the ground under the painter.
func (r *rig) part(s scene.Sprite) {
	turn := func(p scene.Point) scene.Point {
		return scene.Point{X: p.X*r.body.Across.X + p.Y*r.body.Down.X, Y: p.X*r.body.Across.Y + p.Y*r.body.Down.Y}
	}
	offset := turn(s.At)
	s.At, s.Across, s.Down = r.body.At.Add(offset.X, offset.Y), turn(s.Across), turn(s.Down)
	r.put(s.Layered(r.body.Depth))
}

func piece(art *assets.Art, x, y float32) scene.Sprite {
	return scene.Put(art, scene.Point{X: x, Y: y})
}

func (c *composer) painter(seat int) {
	p := c.pose(seat)
	was, is := &c.before.Painters[seat], &c.now.Painters[seat]
	paint := float32(was.Paint) + float32(is.Paint-was.Paint)*c.share
	c.put(scene.Put(c.art.halo, p.at.Add(0, 4)).Scaled(2).Tinted(cream).Faded(1 - p.height/100).Layered(shadowDepth))
	c.put(scene.Put(c.art.shade, p.at.Add(2, 14)).Stretched(2, 1.1).Tinted(ink).Faded(0.45 - p.height/1200).Layered(shadowDepth))

	r := rig{c, scene.Put(nil, p.at.Add(0, 12-p.height)).Stretched(painterScale*(1+p.squash), painterScale*(1-p.squash))}
	if p.heading == grid.West {
		r.body = r.body.Stretched(-1, 1)
	}
	r.body = r.body.Turned(p.spin).Layered(p.at.Y + 2 + p.height + float32(seat)/4)
	// The roller pales as it runs dry.
	r.cart(seat, p, dye(cream.Toward(wetPaint[seat].Toward(dryPaint[seat], 0.3), 0.15+0.85*scene.Clamp01(paint/lowPaint))))
	if c.sinceEnd() == 0 {
		c.gauge(seat, p, paint)
	} else if seat == c.winner() {
		drop := settle(c.sinceEnd() / 2)
		r.part(piece(c.art.crown, 0, -158-90*(1-drop)).Faded(scene.Ease(c.sinceEnd())))
	}
}

func (r *rig) cart(seat int, p pose, paint scene.Colour) {
	var rolled, jolt float32
	if p.driving {
		rolled, jolt = r.time, -2.5*swell(r.share)
	}
	turning := func(clip []*assets.Art, x, y float32) scene.Sprite { return piece(clip[int(rolled*3)%len(clip)], x, y) }
	sideOn := p.heading == grid.East || p.heading == grid.West
	if p.heading == grid.North {
		r.part(turning(r.art.rollerAcross, 0, -50).Stretched(1.2, 1).Tinted(paint))
	}
	if !sideOn {
		r.part(turning(r.art.wheelEnd, -44, -10))
		r.part(turning(r.art.wheelEnd, 44, -10))
	}
	r.part(piece(r.art.tubMouth, 0, jolt).Tinted(paint))
	r.part(r.rider(seat, p, jolt))
	r.part(piece(r.art.costumes[seat].tub, 0, jolt))
	switch {
	case sideOn:
		r.part(turning(r.art.rollerAlong, 62, -10).Tinted(paint))
		r.part(piece(r.art.rollerArm, 20, -2))
		r.part(piece(r.art.wheelSide, -24, -2).Turned(rolled * 2.6))
		r.part(piece(r.art.wheelSide, 24, -2).Turned(rolled * 2.6))
	case p.heading == grid.South:
		r.part(turning(r.art.rollerAcross, 0, 9).Tinted(paint))
	}
}

func (r *rig) rider(seat int, p pose, jolt float32) scene.Sprite {
	const seatHeight = -45
	costume, clock := &r.art.costumes[seat], r.idleTime()+7*float32(seat)
	switch {
	case p.face != nil:
		return piece(p.face, 0, seatHeight).Leaned(0.1 * scene.Sin(r.idleTime()*2.4))
	case p.driving:
		drive := costume.drive[p.heading]
		return piece(drive[int(r.time*2)%len(drive)], 0, seatHeight+1.8*jolt)
	}
	const blinkEvery = 17
	idle := costume.idle[p.heading]
	picture := idle[0]
	if int(clock)%blinkEvery == blinkEvery-1 {
		picture = idle[len(idle)-1]
	}
	return piece(picture, 0, seatHeight).Stretched(1, 1+0.025*scene.Sin(clock*0.6))
}

// gauge floats over a painter, and throbs when little paint is left.
func (c *composer) gauge(seat int, p pose, paint float32) {
	const fillWidth = 90
	size, colour := float32(1.15), dryPaint[seat]
	overhead := p.at.Add(0, -184-p.height)
	if paint <= lowPaint {
		size, colour = 1.3+0.1*scene.Sin(c.idleTime()*3), scene.Gold
		sweat := spread(1, float64(c.idleTime()/3+0.5))
		drop := scene.Put(c.art.drop, overhead.Add(62+14*sweat, 44+26*sweat)).Scaled(1.1).Turned(-0.5)
		c.put(drop.Tinted(dye(scene.Hex(0xcff0ff))).Faded(linger(sweat)).Layered(scene.SkyDepth))
	}
	overhead.Y = max(overhead.Y, c.plaza.bounds.Min.Y+20)
	// It lets a painter behind it show through.
	other := c.pose(1-seat).at.Add(0, -80)
	opacity := 0.3 + 0.7*scene.Ease((max(other.X-overhead.X, overhead.X-other.X, other.Y-overhead.Y, overhead.Y-other.Y)-70)/50)
	c.put(scene.Put(c.art.gauge, overhead).Scaled(size).Faded(opacity).Layered(scene.SkyDepth))
	if paint > 0 {
		fill := scene.Put(c.art.gaugeFill, overhead.Add(-size*fillWidth/2, 0)).Stretched(size*paint/trails.PaintCap, size)
		c.put(fill.Tinted(dye(colour)).Faded(opacity).Layered(scene.SkyDepth))
	}
}
