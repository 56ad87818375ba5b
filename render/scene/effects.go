package scene

import (
	"math"

	"tailpanic/engine/chase"
)

// lingering is how many frames the longest effect lasts.
const lingering = 7

// effects draws what is left of the last few frames' deeds.
func (c *composer) effects() {
	for frame := max(0, c.now.Frame-lingering); frame <= c.now.Frame; frame++ {
		s, age := &c.shots[frame], c.time-float32(frame-1)
		for _, role := range chase.Roles {
			for i, deed := range s.deeds[role] {
				c.deedEffect(role, deed, age-float32(i)/float32(len(s.deeds[role])))
			}
		}
		if s.Pickup.Star.Present {
			at := Centre(s.Pickup.Star.Cell).Add(0, -starHeight)
			c.ripple(at, Gold, 1.3, age/2)
			c.scatter(Put(effectArt("sparkle"), at).Tinted(Gold).Layered(SkyDepth), 10, 130, age/2.5)
		}
		if frame > 0 && s.StarIsNew(&c.shots[frame-1].View) {
			c.ripple(Centre(s.Star.Cell), Gold, 2.4, (age-0.6)/3)
			c.ripple(Centre(s.Star.Cell), White, 1.6, (age-0.9)/3)
		}
	}
}

// deedEffect draws a deed that began age frames ago.
func (c *composer) deedEffect(role chase.Role, deed chase.Deed, age float32) {
	from, to := Centre(deed.From), Centre(deed.To)
	// Effects stay behind the character, which a paused picture must still show plainly.
	atChest := func(art string) Sprite { return Put(effectArt(art), to.Add(0, -bodyHeight)).Layered(to.Y - 3) }
	switch {
	case deed.Blocked():
		ahead := unitAt(headingOf(deed.Dir))
		if t := (age - 0.4) / 1.2; alive(t) {
			c.put(Put(effectArt("bump"), to.Add(ahead.X*62, ahead.Y*50-34)).Scaled(0.7 + 0.5*burstOut(t)).Faded(fadeLate(t)).Layered(SkyDepth))
		}
	case deed.Kind == chase.LackedStar || deed.Kind == chase.LackedSkill:
		c.scatter(atChest("puff").Scaled(0.35).Tinted(Hex(0x9aa0a6)), 5, 80, age/1.6)
	case deed.Kind == chase.Blinked:
		c.blink(deed, age)
	case deed.Kind == chase.Teleported:
		c.whirl(from, 1-age/1.2, age)
		c.whirl(to, (age-0.3)/2.2, age)
		c.scatter(atChest("sparkle").Scaled(0.7).Tinted(PortalBlue), 8, 110, (age-0.5)/2)
	case deed.Kind == chase.Cast && deed.Command == chase.Stealth:
		c.scatter(atChest("puff").Scaled(1.1).Tinted(SkillColours[chase.Stealth]), 8, 95, age/2.6)
	case deed.Kind == chase.Cast && deed.Command == chase.Speed:
		c.ripple(to, SkillColours[chase.Speed], 1.7, age/2)
		c.scatter(atChest("bolt"), 6, 125, age/2.2)
	case deed.Kind == chase.Cast:
		c.ripple(from, Gold, 1.5, age/2)
	case deed.Kind == chase.Dashed:
		c.streaks(deed, SkillColours[chase.Speed].Toward(White, 0.5), age)
	case deed.Kind == chase.Charged:
		c.streaks(deed, SkillColours[chase.Charge], age)
		for i := range 6 {
			share := float32(i) / 6
			c.scatter(Put(effectArt("dust"), from.Toward(to, share).Add(0, -4)).Scaled(1.3), 2, 34, (age-share)/2.4)
		}
	case deed.Kind == chase.Walked:
		c.footfall(role, deed, age)
	}
}

func (c *composer) footfall(role chase.Role, deed chase.Deed, age float32) {
	from := Centre(deed.From)
	if c.board.Tile(deed.From) == chase.Grass {
		c.scatter(Put(effectArt("leaf"), from.Add(0, -40)).Scaled(0.8).Layered(from.Y+CellDepth), 2, 46, age/2.2)
		return
	}
	if t := (age - 0.4) / (lingering - 0.4); alive(t) {
		mark := Put(effectArt("pawprint"), from).Turned(headingOf(deed.Dir) + math.Pi/2).Flat()
		c.put(mark.Tinted(RoleColours[role].Toward(Hex(0x27452f), 0.25)).Faded(0.7 * (1 - t) * Ease(t*12)).Layered(groundMarks))
	}
}

func (c *composer) blink(deed chase.Deed, age float32) {
	from, to, violet := Centre(deed.From), Centre(deed.To), Hex(0x9b6bff)
	c.ripple(from, violet, 1.2, age/2)
	c.ripple(to, violet, 1.6, (age-0.5)/2)
	steps := 3 * deed.From.Distance(deed.To)
	for i := range steps + 1 {
		share := float32(i) / float32(steps)
		if t := (age - 0.6*share) / 2.6; alive(t) {
			under := from.Toward(to, share)
			at, depth := under.Add(0, -bodyHeight+20*Sin(float32(i)*2.4)-24*t), SkyDepth
			if i > steps-4 {
				depth = to.Y - 3
			}
			c.put(Put(effectArt("glow"), at).Scaled(0.8).Tinted(violet).Faded(0.8 * fadeLate(t)).Layered(depth))
			c.put(Put(effectArt("sparkle"), at).Scaled((0.7 + 0.3*Sin(float32(i)*1.7)) * (1 - 0.6*t)).Turned(t * 2).Faded(fadeLate(t)).Layered(depth))
		}
	}
}

// streaks trail a fast move.
func (c *composer) streaks(deed chase.Deed, colour Colour, age float32) {
	t := age / 2
	if !alive(t) {
		return
	}
	heading := headingOf(deed.Dir)
	along := unitAt(heading)
	head := Centre(deed.From).Toward(Centre(deed.To), Clamp01(age))
	length := float32(deed.From.Distance(deed.To)) * 0.8 * Clamp01(age)
	for lane := float32(-1); lane <= 1; lane++ {
		at := head.Add(lane*30*along.Y-along.X*(30+abs(lane)*24), lane*26*along.X-along.Y*(20+abs(lane)*20)-40)
		c.put(Put(effectArt("streak"), at).Stretched(length, 1.3).Turned(heading).Tinted(colour).Faded(fadeLate(t)).Layered(at.Y))
	}
}

// whirl is a portal flaring, t of the way from nothing to its widest.
func (c *composer) whirl(at Point, t, age float32) {
	if alive(t) {
		swirl := Put(effectArt("swirl"), at.Add(0, -30)).Scaled(0.5 + 1.2*burstOut(t)).Turned(age * 5).Flat()
		c.put(swirl.Tinted(PortalBlue.Toward(White, 0.4)).Faded(Sin(t * math.Pi)).Layered(at.Y - 3))
	}
}

// ripple is a ring that spreads over the ground and fades as t goes from 0 to 1.
func (c *composer) ripple(at Point, colour Colour, size, t float32) {
	if alive(t) {
		c.put(Put(effectArt("ring"), at).Scaled(size * (0.2 + 0.8*burstOut(t))).Flat().Tinted(colour).Faded(fadeLate(t)).Layered(at.Y - 2))
	}
}

// scatter throws copies of a sprite outward as t goes from 0 to 1.
func (c *composer) scatter(s Sprite, count int, reach, t float32) {
	if !alive(t) || c.calm {
		return
	}
	origin := s.At
	for i := range count {
		way := unitAt(origin.X*0.37 + origin.Y + float32(i)*2*math.Pi/float32(count))
		distance := reach * burstOut(t) * (0.85 + 0.15*Sin(float32(i)*5))
		s.At = origin.Add(way.X*distance, way.Y*distance*0.7-20*t)
		c.put(s.Scaled(1 - 0.4*t).Turned(way.X * t).Faded(fadeLate(t)))
	}
}

func alive(t float32) bool { return t > 0 && t < 1 }

// burstOut starts fast and settles.
func burstOut(t float32) float32 { return 1 - (1-t)*(1-t)*(1-t) }

// fadeLate comes in at once, holds, and goes out by 1.
func fadeLate(t float32) float32 { return Ease(t*10) * Ease((1-t)*2) }
