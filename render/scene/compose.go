package scene

import (
	"tailpanic/engine/chase"
)

// headroom is for the mark over a character in the top row.
const headroom = 40

// composer gathers the sprites of one moment.
type composer struct {
	*Reel
	moment
	easel
}

// Compose is ComposeWith with no overlay.
func (r *Reel) Compose(time float64, buffer []Sprite) Scene {
	return r.ComposeWith(time, &Overlay{}, buffer)
}

// ComposeWith is Film's.
func (r *Reel) ComposeWith(time float64, o *Overlay, buffer []Sprite) Scene {
	c := composer{Reel: r, moment: r.momentAt(time), easel: easel{sprites: buffer[:0]}}
	c.calm = o.Calm
	weather := Weather{Seconds: c.seconds(), Shade: c.shade()}
	poses := [2]pose{c.pose(chase.Chaser), c.pose(chase.Evader)}
	for _, role := range chase.Roles {
		if p := poses[role]; p.presence > 0 {
			weather.Visitors = append(weather.Visitors, Visitor{p.at, p.presence})
			c.character(role, p, poses[role.Opponent()])
		}
		c.lastSeenMarker(role)
	}
	for _, portal := range c.board.Portals {
		weather.Visitors = append(weather.Visitors, Visitor{Centre(portal), 0.6}) // no tree may hide one
	}
	c.star()
	c.effects()
	c.ending()
	if o.Layers != 0 {
		c.liftAboveLayers()
	}
	c.overlay(o, poses)
	sprites := r.meadow.Dress(c.sprites, weather)
	sortByDepth(sprites)
	return Scene{Bounds: r.Bounds(), Ground: r.meadow.Ground(), Sprites: sprites, Labels: c.labels}
}

// Bounds are those of the reel's scenes.
func (r *Reel) Bounds() Rect {
	bounds := r.meadow.Bounds()
	bounds.Min.Y -= headroom
	return bounds
}

// Cast gives where the characters that are drawn at a time stand, the chaser first.
func (r *Reel) Cast(time float64) []Point {
	var places []Point
	m := r.momentAt(time)
	for _, role := range chase.Roles {
		if p := m.pose(role); p.presence > 0 || m.now.Figures[role].Visible {
			places = append(places, p.at)
		}
	}
	return places
}

// Place gives where a character that the reel has in sight stands at a time.
func (r *Reel) Place(role chase.Role, time float64) Point {
	m := r.momentAt(time)
	return m.pose(role).at
}

// shade darkens the patches that could hold someone whom the viewpoint does not see.
func (c *composer) shade() []float32 {
	from := c.now.Viewpoint
	if from == chase.AllSeeing {
		return nil
	}
	dark := func(s *shot, patch int) bool {
		for _, role := range chase.Roles {
			if figure := &s.Figures[role]; figure.Visible && !from.Owns(role.Opponent()) && c.board.SeesInto(figure.Cell, patch) {
				return false
			}
		}
		return true
	}
	shade := make([]float32, c.board.Patches+1)
	for patch := range shade {
		shade[patch] = c.blend(dark(c.before, patch), dark(c.now, patch))
	}
	return shade
}
