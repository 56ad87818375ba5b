// Package picture paints a scene into an image, with no display.
package picture

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"tailpanic/render/scene"
)

// Painter paints sprites, and keeps the art that it has scaled for them.
// The zero value is ready, for one goroutine.
type Painter struct {
	sheets   map[string]*image.RGBA
	textures map[textureKey]*texture
}

// Paint draws a scene on a background, at scale pixels to the art unit.
func Paint(s scene.Scene, scale float64, background color.Color) *image.RGBA {
	canvas := image.NewRGBA(image.Rectangle{Max: Size(s.Bounds, scale)})
	draw.Draw(canvas, canvas.Rect, image.NewUniform(background), image.Point{}, draw.Src)
	new(Painter).NewBoard(canvas, scale).Show(s)
	return canvas
}

// Size gives the pixels that some bounds take at a scale.
func Size(bounds scene.Rect, scale float64) image.Point {
	const roundingError = 1e-6
	size := bounds.Size()
	return image.Pt(int(math.Ceil(float64(size.X)*scale-roundingError)), int(math.Ceil(float64(size.Y)*scale-roundingError)))
}

// Draw paints a sprite whose place and size are in the target's pixels.
func (p *Painter) Draw(target *image.RGBA, s scene.Sprite) {
	p.drawWhole(target, &s, lens{scale: 1})
}

func (p *Painter) drawWhole(target *image.RGBA, s *scene.Sprite, l lens) {
	if area := l.area(s).Intersect(target.Rect); !area.Empty() {
		b := p.brush(s, l)
		b.paint(target, area)
	}
}
