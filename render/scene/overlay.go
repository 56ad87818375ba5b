package scene

import (
	"slices"

	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
)

// Layers is a set of things that the workbench draws over the board.
type Layers uint8

// The layers.
const (
	PatchLayer Layers = 1 << iota
	CoordinateLayer
	PathLayer
	CaptureLayer
	LandingLayer
	CloudLayer
	DrawingLayer

	AllLayers = DrawingLayer<<1 - 1
)

// Overlay is what to draw over the board. The zero value is nothing.
type Overlay struct {
	Layers Layers
	Clouds [2][]grid.Cell // where each role can be, to its opponent's knowledge
	Ringed []grid.Cell    // cells that the user points at
	Routes []Route
	Threat bool // a quiet frame on the cell that the chaser faces
	// Calm stills all that moves for show alone: grass, portals, smoke, sparks and confetti.
	Calm bool
}

func (c *composer) overlay(o *Overlay, poses [2]pose) {
	has := func(layer Layers) bool { return o.Layers&layer != 0 }
	if has(CoordinateLayer) {
		c.coordinates(c.board.Size)
	}
	if has(PatchLayer) {
		c.sprites, c.labels = append(c.sprites, c.meadow.outlines...), append(c.labels, c.meadow.patchLabels...)
	}
	for _, role := range chase.Roles {
		figure := &c.now.Figures[role]
		if has(CloudLayer) && (!figure.Visible || figure.Unseen) {
			c.cloud(role, o.Clouds[role])
		}
		if has(DrawingLayer) {
			for d := range c.notebook.Drawings(int(role), c.now.Frame) {
				c.drawing(d, RoleColours[role], int(role))
			}
		}
		if has(PathLayer) {
			c.trail(role, poses[role])
		}
		if has(LandingLayer) && figure.Visible && !c.now.Over() {
			c.landings(role)
		}
	}
	if chaser := &c.now.Figures[chase.Chaser]; o.Threat && chaser.Visible {
		p := poses[chase.Chaser]
		at := p.at.Add(CellWidth*Cos(p.heading), CellDepth*Sin(p.heading))
		c.put(Put(effectArt("reticle"), at).Scaled(0.92).Tinted(RoleColours[chase.Chaser]).Faded(0.9 * p.presence).Layered(at.Y - 4))
	} else if has(CaptureLayer) && chaser.Visible {
		at := Centre(chaser.Cell.Step(chaser.Dir, 1))
		c.put(Put(effectArt("tile"), at).Tinted(RoleColours[chase.Chaser]).Faded(0.5).Layered(fillDepth + 2))
		c.put(Put(effectArt("reticle"), at).Tinted(RoleColours[chase.Chaser].Toward(White, 0.35)).Layered(lineDepth + 2))
	}
	for i := range o.Routes {
		c.route(&o.Routes[i])
	}
	c.tidyLabels(func(cell grid.Cell) bool {
		return c.now.Star == chase.StarAt(cell) || slices.ContainsFunc(c.now.Figures[:], func(f chase.Figure) bool { return f.Visible && f.Cell == cell })
	})
	c.rings(o.Ringed)
}

func (c *composer) cloud(role chase.Role, cells []grid.Cell) {
	mist, paw := effectArt("mist"), effectArt("pawprint")
	for _, cell := range cells {
		c.put(Put(mist, Centre(cell)).Tinted(RoleColours[role].Toward(White, 0.3)).Faded(0.8).Layered(fillDepth + 1))
		c.put(Put(paw, Centre(cell).Add(float32(role)*16-8, 0)).Scaled(0.9).Faded(0.9).Layered(fillDepth + 3))
	}
}

// trail is the way that a character has come, as far as it was seen. Jumps are dotted.
func (c *composer) trail(role chase.Role, p pose) {
	const fading = 45              // frames
	shift := float32(role)*44 - 22 // so that one trail does not hide the other
	place := func(cell grid.Cell) Point { return Centre(cell).Add(shift, shift) }
	for frame := 1; frame <= c.now.Frame; frame++ {
		freshness := 1 - 0.5*Clamp01(float32(c.now.Frame-frame)/fading)
		colour := RoleColours[role].Faded(freshness)
		for _, deed := range c.shots[frame].deeds[role] {
			from, to := place(deed.From), place(deed.To)
			switch {
			case deed.From == deed.To:
			case deed.Kind == chase.Blinked || deed.Kind == chase.Teleported || deed.From.X != deed.To.X && deed.From.Z != deed.To.Z:
				c.dotted(from, to, 15*freshness, colour)
			case frame == c.now.Frame && len(c.now.deeds[role]) == 1:
				c.line(from, p.at.Add(shift, shift), 14, colour)
			default:
				c.line(from, to, 14*freshness, colour)
			}
		}
	}
}

// landings shows where a character's blink and charge would take it, paler if it has no star.
func (c *composer) landings(role chase.Role) {
	figure := &c.now.Figures[role]
	strength := float32(1)
	if figure.Stars == 0 {
		strength = 0.8
	}
	for i, skill := range []chase.Command{chase.Blink, chase.Charge} {
		if !figure.Skills.Has(skill) {
			continue
		}
		landing, side := c.now.Landing(c.board, role, skill), float32(2*i-1)
		if landing == figure.Cell {
			continue
		}
		at, colour := Centre(landing), SkillColours[skill].Faded(strength)
		c.dotted(Centre(figure.Cell).Add(9*side, 9*side), at.Add(9*side, 9*side), 12, colour)
		c.put(Put(effectArt("tile-edge"), at).Tinted(colour).Layered(lineDepth + 1))
		icon := SkillIcon(skill)
		c.put(Put(icon, at.Add(14*side, 0)).Scaled(62 / float32(icon.Rect().Dx())).Faded(strength).Layered(lift + SkyDepth/4))
	}
}
