// Package window paints scenes and panels with Ebitengine. A Canvas lists what to paint, and needs
// no display; a Painter paints the list.
package window

import (
	"tailpanic/assets"
	"tailpanic/engine/words"
	"tailpanic/render/scene"
)

// Canvas is one picture of the window, as a list of strokes from back to front.
type Canvas struct {
	words.Language
	*Typesetter
	Area    Rect    // the whole window
	Opacity float32 // multiplies what is added from now on
	strokes []stroke
}

type strokeKind uint8

const (
	boxStroke strokeKind = iota
	artStroke
	textStroke
	boardStroke
)

type stroke struct {
	kind   strokeKind
	area   Rect
	colour scene.Colour

	shape boxShape
	art   *assets.Art
	zoom  float32
	turn  float32
	text  string
	cut   bool
	font  Font
	board *scene.Scene
	clip  Rect
}

// boxShape is a rounded rectangle: filled, or an outline, or a blur.
type boxShape struct{ radius, outline, blur float32 }

// NewCanvas gives an empty canvas.
func NewCanvas() *Canvas { return &Canvas{Typesetter: newTypesetter()} }

// Begin empties the canvas for a window of a size in pixels, with scale pixels to the layout unit.
func (c *Canvas) Begin(width, height int, scale float32) {
	c.setScale(scale)
	c.Area, c.Opacity = Rect{W: float32(width) / scale, H: float32(height) / scale}, 1
	clear(c.strokes)
	c.strokes = c.strokes[:0]
}

func (c *Canvas) add(s stroke) {
	if s.colour.A *= c.Opacity; s.colour.A > 0 {
		c.strokes = append(c.strokes, s)
	}
}

// Box fills a rounded rectangle.
func (c *Canvas) Box(area Rect, radius float32, colour scene.Colour) {
	c.add(stroke{area: area, shape: boxShape{radius: radius}, colour: colour})
}

// Outline draws a line just inside a rounded rectangle.
func (c *Canvas) Outline(area Rect, radius, width float32, colour scene.Colour) {
	c.add(stroke{area: area, shape: boxShape{radius: radius, outline: width}, colour: colour})
}

// Shadow draws the soft shadow of something that floats over the rest.
func (c *Canvas) Shadow(area Rect, blur, darkness float32) {
	shape := boxShape{radius: 2 * blur, blur: 2 * blur}
	c.add(stroke{area: area.Inset(-blur, -blur).Moved(0, blur/3), shape: shape, colour: scene.Colour{A: darkness}})
}

// Art draws a picture as large as fits in an area.
func (c *Canvas) Art(art *assets.Art, area Rect, tint scene.Colour) {
	size := art.Rect().Size()
	c.add(stroke{kind: artStroke, art: art, area: area, colour: tint, zoom: min(area.W/float32(size.X), area.H/float32(size.Y))})
}

// glyphBox is the side of the square in which glyphs are drawn, about their anchor.
const glyphBox = 64

// Glyph draws an icon from the ui sheet about a point, turned clockwise.
func (c *Canvas) Glyph(name string, at scene.Point, size, turn float32, tint scene.Colour) {
	c.add(stroke{kind: artStroke, art: assets.Still("ui/" + name), area: Rect{X: at.X, Y: at.Y}, colour: tint, zoom: size / glyphBox, turn: turn})
}

// Align places text across its area.
type Align float32

// The alignments.
const (
	Left   Align = 0
	Middle Align = 0.5
	Right  Align = 1
)

// Text draws one line, centred up and down in an area and cut to fit it. It gives the width used.
func (c *Canvas) Text(line string, area Rect, font Font, align Align, colour scene.Colour) float32 {
	fitted, width := c.Fit(line, font, area.W)
	c.add(stroke{kind: textStroke, text: fitted, cut: fitted != line, font: font, colour: colour, area: area.Moved((area.W-width)*float32(align), 0)})
	return width
}

// Board draws a scene over an area of the shape of its bounds.
// The scene must not change until the canvas is painted.
func (c *Canvas) Board(s *scene.Scene, area Rect) { c.BoardWithin(s, area, c.Area) }

// BoardWithin is Board, for only the part that is inside a clip.
func (c *Canvas) BoardWithin(s *scene.Scene, area, clip Rect) {
	// A board that fits is not clipped, since a mark or confetti may stand out of it.
	if area.W < clip.W+1 && area.H < clip.H+1 {
		clip = c.Area
	}
	c.add(stroke{kind: boardStroke, board: s, area: area, clip: clip, colour: scene.White})
	place := Placement{s.Bounds, area}
	cell := place.Zoom() * scene.CellDepth
	font := Font{Size: round(max(9, min(cell*0.48, 15))), Weight: Bold}
	roomy := cell >= 1.5*font.Size
	text := func(label scene.Label) string {
		if label.Says.IsZero() {
			return label.Text
		}
		return c.Word(label.Says)
	}
	// Plates first and text after, so that each is one draw call.
	plates := make([]Rect, len(s.Labels))
	for i, label := range s.Labels {
		if (roomy || !label.Minor) && clip.Has(place.OnScreen(label.At)) {
			height := font.Size + 3
			plates[i] = Around(place.OnScreen(label.At), max(height, c.Width(text(label), font)+5), height)
			plates[i].X = max(area.X, clip.X, min(plates[i].X, min(area.Right(), clip.Right())-plates[i].W))
			c.Box(plates[i], 4, label.Plate)
		}
	}
	for i, label := range s.Labels {
		if plates[i].W > 0 {
			c.Text(text(label), plates[i], font, Middle, label.Ink)
		}
	}
}
