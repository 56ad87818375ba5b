// Package scene turns a view of a match into plain data for a painter: sprites, cards, log lines
// and timeline marks. Equal views give equal scenes, and a scene knows only what its views know.
package scene

import (
	"math"

	"tailpanic/assets"
	"tailpanic/engine/grid"
)

// A cell's size in art units. It is wider than deep because the board is tilted.
const (
	CellWidth = 96
	CellDepth = 80
)

// Point is a place in art units.
type Point struct{ X, Y float32 }

// Centre gives the middle of a cell, on the ground.
func Centre(c grid.Cell) Point {
	return Point{(float32(c.X) + 0.5) * CellWidth, (float32(c.Z) + 0.5) * CellDepth}
}

// CellAt gives the cell that a point on the ground lies in.
func CellAt(p Point) grid.Cell {
	return grid.Cell{X: int(math.Floor(float64(p.X / CellWidth))), Z: int(math.Floor(float64(p.Y / CellDepth)))}
}

// Add gives the point moved by (x, y).
func (p Point) Add(x, y float32) Point { return Point{p.X + x, p.Y + y} }

// Toward gives the point a share t of the way to q.
func (p Point) Toward(q Point, t float32) Point { return p.Add((q.X-p.X)*t, (q.Y-p.Y)*t) }

// Rect is an area in art units.
type Rect struct{ Min, Max Point }

// Size gives the width and the height.
func (r Rect) Size() Point { return Point{r.Max.X - r.Min.X, r.Max.Y - r.Min.Y} }

// Colour multiplies a sprite's own colours. Its alpha is not premultiplied.
type Colour struct{ R, G, B, A float32 }

// White leaves a sprite as it was drawn.
var White = Colour{1, 1, 1, 1}

// Hex gives the opaque colour 0xRRGGBB.
func Hex(rgb uint32) Colour {
	return Colour{float32(rgb>>16&0xff) / 255, float32(rgb>>8&0xff) / 255, float32(rgb&0xff) / 255, 1}
}

// Toward gives the colour a share t of the way to d.
func (c Colour) Toward(d Colour, t float32) Colour {
	return Colour{c.R + (d.R-c.R)*t, c.G + (d.G-c.G)*t, c.B + (d.B-c.B)*t, c.A + (d.A-c.A)*t}
}

// Faded gives the colour with its alpha multiplied.
func (c Colour) Faded(alpha float32) Colour {
	c.A *= alpha
	return c
}

// RGBA makes Colour a color.Color.
func (c Colour) RGBA() (r, g, b, a uint32) {
	channel := func(v float32) uint32 { return uint32(Clamp01(v) * Clamp01(c.A) * 0xffff) }
	return channel(c.R), channel(c.G), channel(c.B), channel(1)
}

// Sprite is a picture put on the board. A point (x, y) of the art, measured from its anchor,
// lands at At + x·Across + y·Down.
type Sprite struct {
	Art          *assets.Art
	At           Point
	Across, Down Point
	Tint         Colour
	Depth        float32 // greater is nearer
}

// Put stands a picture at a point, at the depth of that point.
func Put(art *assets.Art, at Point) Sprite {
	return Sprite{Art: art, At: at, Across: Point{1, 0}, Down: Point{0, 1}, Tint: White, Depth: at.Y}
}

// mapped applies the matrix [a b; c d] about the anchor, after what was applied before.
func (s Sprite) mapped(a, b, c, d float32) Sprite {
	s.Across = Point{a*s.Across.X + b*s.Across.Y, c*s.Across.X + d*s.Across.Y}
	s.Down = Point{a*s.Down.X + b*s.Down.Y, c*s.Down.X + d*s.Down.Y}
	return s
}

// Stretched scales each axis about the anchor; -1 mirrors.
func (s Sprite) Stretched(x, y float32) Sprite { return s.mapped(x, 0, 0, y) }

// Scaled scales evenly about the anchor.
func (s Sprite) Scaled(by float32) Sprite { return s.Stretched(by, by) }

// Turned rotates clockwise about the anchor.
func (s Sprite) Turned(radians float32) Sprite {
	sine, cosine := Sin(radians), Cos(radians)
	return s.mapped(cosine, -sine, sine, cosine)
}

// Leaned shears to the right by slope for each unit above the anchor.
func (s Sprite) Leaned(slope float32) Sprite { return s.mapped(1, -slope, 0, 1) }

// Flat lays a picture drawn from straight above on the tilted ground.
func (s Sprite) Flat() Sprite { return s.Stretched(1, float32(CellDepth)/CellWidth) }

// Tinted multiplies the sprite's colours.
func (s Sprite) Tinted(c Colour) Sprite {
	s.Tint = Colour{s.Tint.R * c.R, s.Tint.G * c.G, s.Tint.B * c.B, s.Tint.A * c.A}
	return s
}

// Faded multiplies the sprite's opacity.
func (s Sprite) Faded(alpha float32) Sprite {
	s.Tint.A *= alpha
	return s
}

// Layered sets the depth.
func (s Sprite) Layered(depth float32) Sprite {
	s.Depth = depth
	return s
}

// Depths outside the range of things that stand on the board.
const (
	GroundDepth float32 = -1e4 // flat on the ground, under all that stands
	SkyDepth    float32 = 1e5  // over everything
)

// Backdrop is the part of a scene that never changes, in paint order.
// A painter may keep its picture for as long as the pointer is the same.
type Backdrop struct{ Sprites []Sprite }

// Scene is one picture of the board.
type Scene struct {
	Bounds  Rect
	Ground  *Backdrop
	Sprites []Sprite // back to front
	Labels  []Label
}

// Sin is math.Sin.
func Sin(x float32) float32 { return float32(math.Sin(float64(x))) }

// Cos is math.Cos.
func Cos(x float32) float32 { return float32(math.Cos(float64(x))) }

// Clamp01 keeps x from 0 to 1.
func Clamp01(x float32) float32 { return max(0, min(1, x)) }

// Ease rises smoothly from 0 to 1 as x does, and is level outside that range.
func Ease(x float32) float32 {
	x = Clamp01(x)
	return x * x * (3 - 2*x)
}
