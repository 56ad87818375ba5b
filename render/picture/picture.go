// Package picture paints a scene into an image, with no display.
package picture

import (
	"image"
	"image/color"
	"math"
	"sync"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"tailpanic/assets"
	"tailpanic/render/scene"
)

var sheets = sync.OnceValue(func() map[string]*image.RGBA {
	all := map[string]*image.RGBA{}
	for _, name := range assets.Sheets() {
		all[name] = assets.DecodeSheet(name)
	}
	return all
})

// Paint draws a scene on a background, at scale pixels to the art unit.
func Paint(s scene.Scene, scale float64, background color.Color) *image.RGBA {
	size := s.Bounds.Size()
	canvas := image.NewRGBA(image.Rect(0, 0, int(math.Ceil(float64(size.X)*scale)), int(math.Ceil(float64(size.Y)*scale))))
	draw.Draw(canvas, canvas.Rect, image.NewUniform(background), image.Point{}, draw.Src)
	for _, layer := range [][]scene.Sprite{s.Ground.Sprites, s.Sprites} {
		for _, sprite := range layer {
			paintSprite(canvas, sprite, s.Bounds.Min, scale)
		}
	}
	return canvas
}

func paintSprite(canvas *image.RGBA, s scene.Sprite, origin scene.Point, scale float64) {
	if s.Tint.A <= 0 || s.Across.X*s.Down.Y == s.Across.Y*s.Down.X {
		return
	}
	px := func(v float32) float64 { return float64(v) * scale }
	toCanvas := f64.Aff3{
		px(s.Across.X), px(s.Down.X), px(s.At.X - origin.X),
		px(s.Across.Y), px(s.Down.Y), px(s.At.Y - origin.Y),
	}
	source := tinted(s.Art, s.Tint)
	draw.BiLinear.Transform(canvas, toCanvas, source, source.Rect, draw.Over, nil)
}

// tinted copies a picture off its sheet, with its anchor at (0,0).
func tinted(art *assets.Art, tint scene.Colour) *image.RGBA {
	pixels := image.NewRGBA(art.Extent())
	draw.Draw(pixels, pixels.Rect, sheets()[art.Sheet], art.Rect().Min, draw.Src)
	if tint == scene.White {
		return pixels
	}
	factors := [4]float32{tint.R * tint.A, tint.G * tint.A, tint.B * tint.A, tint.A}
	for i, v := range pixels.Pix {
		alpha := min(255, float32(pixels.Pix[i|3])*tint.A)
		pixels.Pix[i] = uint8(min(alpha, float32(v)*factors[i&3]))
	}
	return pixels
}
