package scene

import (
	"slices"

	"tailpanic/engine/chase"
)

// Route is what a person has asked of a character, and it has yet to do.
type Route struct {
	Role      chase.Role
	Deeds     []chase.Deed
	Tentative bool // only pointed at
}

// route is drawn only for a character that is, since it begins where that one stands.
func (c *composer) route(r *Route) {
	if len(r.Deeds) == 0 || !c.now.Figures[r.Role].Visible {
		return
	}
	colour := RoleColours[r.Role].Toward(White, 0.35)
	if r.Tentative {
		colour = White.Faded(0.85)
	}
	for _, deed := range r.Deeds {
		from, to := Centre(deed.From), Centre(deed.To)
		if deed.From == c.now.Figures[r.Role].Cell && from != to {
			from = from.Toward(to, 0.6/float32(deed.From.Distance(deed.To))) // clear of the character
		}
		switch {
		case from == to:
		case r.Tentative || deed.Kind == chase.Blinked || deed.Kind == chase.Teleported:
			c.dotted(from, to, 15, colour)
			c.put(dot(to, 15, colour, lineDepth))
		default:
			c.line(from, to, 15, colour)
		}
		if deed.Command.IsSkill() {
			icon := SkillIcon(deed.Command)
			c.put(Put(icon, from.Add(-46, -30)).Scaled(60 / float32(icon.Rect().Dx())).Layered(SkyDepth))
		}
	}
	last := r.Deeds[len(r.Deeds)-1]
	heading, reach := headingOf(last.Dir), float32(0.1)
	if !slices.ContainsFunc(r.Deeds, func(d chase.Deed) bool { return d.From != d.To }) {
		reach = 0.85 // clear of the character
	}
	tip := Centre(last.To).Toward(Centre(last.To.Step(last.Dir, 1)), reach)
	c.put(Put(effectArt("arrow"), tip).Scaled(1.45).Turned(heading).Tinted(colour).Layered(SkyDepth))
}
