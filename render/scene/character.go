package scene

import (
	"math"

	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
)

const (
	markHeight   = 152
	bodyHeight   = 52 // of the chest, where effects gather
	groundMarks  = GroundDepth + 10
	markerFading = 40 // frames over which the last-seen marker pales
)

var ghostly = Colour{1, 1.12, 1.4, 0.62}

func (c *composer) character(role chase.Role, p, other pose) {
	was, is, art := &c.before.Figures[role], &c.now.Figures[role], &c.animals[role]
	unseen := c.blend(was.Unseen, is.Unseen) * (1 - Ease(c.sinceEnd()))
	ghost := max(unseen, c.blend(was.StealthSteps > 0, is.StealthSteps > 0)) * (1 - Ease(c.sinceEnd()))
	// The nearer character's mark would cover the other, so it steps aside.
	behind := p.at.Y - other.at.Y
	aside := other.presence * Ease(behind/40) * Ease((250-behind)/60) * Ease((80-abs(p.at.X-other.at.X))/40)
	northward := Ease(-Sin(p.heading))

	c.put(Put(effectArt("shadow"), p.at.Add(4, 8)).Scaled(1 - p.hop/90).Faded(0.4 * p.presence * (1 - ghost)).Layered(groundMarks + 2))
	base := Put(art.base, p.at.Add(0, 2)).Scaled(1.22).Turned(p.heading).Flat().Faded(p.presence)
	c.put(base.Layered(p.at.Y - 2))
	// Facing decides captures, so the base's tip is drawn again over the grass, and over the head
	// when it points north; but never on the other character, whose own it would seem.
	base.Art, base.At = art.pointer, base.At.Add(0, -74*northward)
	tip := p.at.Add(CellWidth*Cos(p.heading), CellDepth*Sin(p.heading))
	inTheOpen := 1 - other.presence*Ease((100-abs(tip.X-other.at.X)-abs(tip.Y-other.at.Y))/50)
	c.put(base.Faded(inTheOpen * (1 - Ease(c.sinceEnd()))).Layered(p.at.Y + CellDepth))
	c.put(Put(effectArt("glow"), p.at.Add(0, -bodyHeight-6)).Scaled(1.8).Tinted(Hex(0xe6f4ff)).Faded(0.8 * ghost * p.presence).Layered(p.at.Y - 1))
	c.put(c.body(role, p).Tinted(White.Toward(ghostly, ghost)).Faded(p.presence).Layered(p.at.Y))

	overhead := p.at.Add(-84*aside, -markHeight+64*aside-22*northward*(1-aside)-p.hop+4*Sin(c.seconds()*4+float32(role)*2))
	c.put(Put(art.mark, overhead).Faded(p.presence).Layered(SkyDepth + p.at.Y))
	c.put(Put(effectArt("badge-hidden"), overhead.Add(56-56*aside, 14+42*aside)).Scaled(1.3 * unseen).Faded(unseen * p.presence).Layered(SkyDepth + p.at.Y))
	c.auras(role, p)
}

func (c *composer) body(role chase.Role, p pose) Sprite {
	art := &c.animals[role]
	if since := c.sinceEnd(); since > 0 {
		won := c.now.Captured == (role == chase.Chaser)
		if won && since > 1.5 {
			return Put(art.cheer, p.at.Add(0, -26*abs(Sin((since-1.5)*math.Pi/1.5))))
		}
		if !won && c.now.Captured {
			return Put(art.caught, p.at).Turned(0.2 * Sin(since*5) * Clamp01(1-since/Epilogue))
		}
	}
	picture := frameOf(art.idle[p.dir], c.seconds()*1.1+0.3*float32(role))
	if p.running {
		picture = frameOf(art.walk[p.dir], c.time*2/3)
	}
	if p.dir == grid.West {
		p.width = -p.width
	}
	return Put(picture, p.at.Add(0, -p.hop)).Stretched(p.width, p.height)
}

// auras show the skills that are still at work.
func (c *composer) auras(role chase.Role, p pose) {
	was, is := &c.before.Figures[role], &c.now.Figures[role]
	orbit := func(i, count int, height float32) (Point, float32) {
		angle := c.seconds()*5 + float32(i)*2*math.Pi/float32(count)
		return p.at.Add(62*Cos(angle), 22*Sin(angle)-height), p.at.Y + 30*Sin(angle)
	}
	for i := range chase.SpeedMoves {
		at, depth := orbit(i, chase.SpeedMoves, bodyHeight)
		c.put(Put(effectArt("bolt"), at).Scaled(0.62).Faded(c.blend(was.SpeedMoves > i, is.SpeedMoves > i) * p.presence).Layered(depth))
	}
	for i := range chase.StealthSteps {
		at, depth := orbit(i, chase.StealthSteps, 20)
		wisp := Put(effectArt("puff"), at).Scaled(0.42).Tinted(SkillColours[chase.Stealth])
		c.put(wisp.Faded(0.85 * c.blend(was.StealthSteps > i, is.StealthSteps > i) * p.presence).Layered(depth))
	}
	if p.deed.Kind == chase.Charged && p.running {
		ahead := unitAt(p.heading)
		at := p.at.Add(ahead.X*62, ahead.Y*52-bodyHeight+8)
		c.put(Put(effectArt("charge-wave"), at).Scaled(1 + 0.08*Sin(c.time*9)).Turned(p.heading).Faded(0.92).Layered(p.at.Y + 40*ahead.Y + 1))
	}
}

// lastSeenMarker stands where a character that is now out of sight was last visible.
func (c *composer) lastSeenMarker(role chase.Role) {
	last := c.before.lastSeen[role]
	shown := c.blend(!c.before.Figures[role].Visible, !c.now.Figures[role].Visible)
	if !last.known || shown == 0 {
		return
	}
	shown *= 1 - 0.7*Clamp01((c.time-float32(last.frame))/markerFading)
	at := Centre(last.cell)
	c.put(Put(effectArt("ring"), at).Scaled(0.6).Flat().Tinted(RoleColours[role]).Faded(shown).Layered(at.Y))
	c.put(Put(effectArt("last-seen"), at.Add(0, -6+4*Sin(c.seconds()*3))).Scaled(1.35).Tinted(RoleColours[role].Toward(White, 0.25)).Faded(shown).Layered(SkyDepth))
}

func abs(x float32) float32 { return max(x, -x) }
