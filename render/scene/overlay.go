package scene

import (
	"fmt"
	"math"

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

// Overlays lie over the meadow, fills under lines. The characters are lifted over them all.
const (
	fillDepth   = SkyDepth / 4
	casingDepth = fillDepth + 10
	lineDepth   = fillDepth + 20
	lift        = SkyDepth / 2
)

var casing = Hex(0x16222a)

func (c *composer) overlay(o *Overlay, poses [2]pose) {
	has := func(layer Layers) bool { return o.Layers&layer != 0 }
	if has(CoordinateLayer) {
		c.coordinates()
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
			for d := range c.Drawings(role, c.now.Frame) {
				c.drawing(role, d)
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
	c.tidyLabels()
	for _, cell := range o.Ringed {
		c.put(Put(effectArt("tile-edge"), Centre(cell)).Layered(lineDepth + 3))
	}
}

// bar is a straight stroke with square ends.
func bar(from, to Point, width float32, colour Colour, depth float32) Sprite {
	const drawnLength, drawnWidth = 96, 16
	x, y := to.X-from.X, to.Y-from.Y
	length := max(1, float32(math.Hypot(float64(x), float64(y))))
	s := Put(effectArt("bar"), from.Toward(to, 0.5)).Tinted(colour).Layered(depth)
	s.Across, s.Down = Point{x / drawnLength, y / drawnLength}, Point{-y / length * width / drawnWidth, x / length * width / drawnWidth}
	return s
}

func dot(at Point, width float32, colour Colour, depth float32) Sprite {
	const drawnWidth = 32
	return Put(effectArt("dot"), at).Scaled(width / drawnWidth).Tinted(colour).Layered(depth)
}

// cased is a stroke with a dark edge, which reads over grass and open ground alike. It runs on past
// both points by half its width, so that corners close.
func cased(from, to Point, width float32, colour Colour) [2]Sprite {
	const edge = 3
	longer := func(by float32) (Point, Point) {
		share := by / max(1, float32(math.Hypot(float64(to.X-from.X), float64(to.Y-from.Y))))
		return from.Toward(to, -share), to.Toward(from, -share)
	}
	a, b := longer(width/2 + edge)
	under := bar(a, b, width+2*edge, casing.Faded(0.6*colour.A), casingDepth)
	a, b = longer(width / 2)
	return [2]Sprite{under, bar(a, b, width, colour, lineDepth)}
}

func (c *composer) line(from, to Point, width float32, colour Colour) {
	strokes := cased(from, to, width, colour)
	c.sprites = append(c.sprites, strokes[:]...)
}

func (c *composer) dotted(from, to Point, width float32, colour Colour) {
	const spacing, most = 34, 40
	count := min(most, max(2, int(math.Hypot(float64(to.X-from.X), float64(to.Y-from.Y))/spacing)))
	for i := 1; i < count; i++ {
		at := from.Toward(to, float32(i)/float32(count))
		c.sprites = append(c.sprites, dot(at, width+6, casing.Faded(0.6*colour.A), casingDepth), dot(at, width, colour, lineDepth))
	}
}

// coordinates rules the board, and numbers its columns and rows on the hedge.
func (c *composer) coordinates() {
	size, corner := int(c.board.Size), c.meadow.farCorner()
	for i := range size {
		if x, y, ink := float32(i)*CellWidth, float32(i)*CellDepth, casing.Faded(0.3); i > 0 {
			c.put(bar(Point{x, CellDepth}, Point{x, corner.Y - CellDepth}, 3.5, ink, fillDepth))
			c.put(bar(Point{CellWidth, y}, Point{corner.X - CellWidth, y}, 3.5, ink, fillDepth))
		}
		number := Label{Text: fmt.Sprint(i), Ink: White, Plate: casing.Faded(0.72), Minor: i%2 == 1}
		number.At = Centre(grid.Cell{X: i}).Add(0, -14)
		c.labels = append(c.labels, number)
		if number.At = Centre(grid.Cell{Z: i}); i > 0 {
			c.labels = append(c.labels, number)
		}
	}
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
