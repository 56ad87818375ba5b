package export

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"golang.org/x/image/font"

	"tailpanic/assets"
	"tailpanic/render/picture"
	"tailpanic/render/scene"
)

// pen draws what surrounds the boards, in layout units.
type pen struct {
	canvas  *image.RGBA
	unit    float32 // pixels to the layout unit
	painter *picture.Painter
	faces   map[typeface]font.Face
}

func newPen(canvas *image.RGBA, unit float32) *pen {
	return &pen{canvas, unit, &picture.Painter{}, map[typeface]font.Face{}}
}

// art fits a picture into a square.
func (p *pen) art(art *assets.Art, centre scene.Point, size float32, tint scene.Colour) {
	extent := art.Extent()
	zoom := size * p.unit / float32(max(extent.Dx(), extent.Dy()))
	middle := extent.Min.Add(extent.Max)
	anchor := scene.Point{X: centre.X*p.unit - zoom*float32(middle.X)/2, Y: centre.Y*p.unit - zoom*float32(middle.Y)/2}
	p.painter.Draw(p.canvas, scene.Put(art, anchor).Scaled(zoom).Tinted(tint))
}

func (p *pen) disc(centre scene.Point, diameter float32, colour scene.Colour) {
	x, y, radius := float64(centre.X*p.unit), float64(centre.Y*p.unit), float64(diameter*p.unit/2)
	mask := image.NewAlpha(image.Rect(int(x-radius), int(y-radius), int(x+radius), int(y+radius)).Inset(-1))
	for row := mask.Rect.Min.Y; row < mask.Rect.Max.Y; row++ {
		for column := mask.Rect.Min.X; column < mask.Rect.Max.X; column++ {
			inside := radius + 0.5 - math.Hypot(float64(column)+0.5-x, float64(row)+0.5-y)
			mask.SetAlpha(column, row, color.Alpha{A: uint8(255 * max(0, min(1, inside)))})
		}
	}
	draw.DrawMask(p.canvas, mask.Rect, image.NewUniform(colour), image.Point{}, mask, mask.Rect.Min, draw.Over)
}
