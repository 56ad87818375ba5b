package scene

import (
	"fmt"
	"math"

	"tailpanic/engine/grid"
)

// easel gathers the sprites and labels of one picture, and has the strokes that overlays are made of.
type easel struct {
	sprites []Sprite
	labels  []Label
}

func (c *easel) put(s Sprite) {
	if s.Tint.A > 0.004 {
		c.sprites = append(c.sprites, s)
	}
}

// Overlays lie over the ground, fills under lines. The characters are lifted over them all.
const (
	fillDepth   = SkyDepth / 4
	casingDepth = fillDepth + 10
	lineDepth   = fillDepth + 20
	lift        = SkyDepth / 2
)

var casing = Hex(0x16222a)

// liftAboveLayers raises all that stands so far.
func (c *easel) liftAboveLayers() {
	for i := range c.sprites {
		if c.sprites[i].Depth >= 0 {
			c.sprites[i].Depth += lift
		}
	}
}

func (c *easel) rings(cells []grid.Cell) {
	for _, cell := range cells {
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

func (c *easel) line(from, to Point, width float32, colour Colour) {
	strokes := cased(from, to, width, colour)
	c.sprites = append(c.sprites, strokes[:]...)
}

func (c *easel) dotted(from, to Point, width float32, colour Colour) {
	const spacing, most = 34, 40
	count := min(most, max(2, int(math.Hypot(float64(to.X-from.X), float64(to.Y-from.Y))/spacing)))
	for i := 1; i < count; i++ {
		at := from.Toward(to, float32(i)/float32(count))
		c.sprites = append(c.sprites, dot(at, width+6, casing.Faded(0.6*colour.A), casingDepth), dot(at, width, colour, lineDepth))
	}
}

// coordinates rules the board, and numbers its columns and rows on its rim.
func (c *easel) coordinates(board grid.Square) {
	size, corner := int(board), Point{float32(board) * CellWidth, float32(board) * CellDepth}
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
