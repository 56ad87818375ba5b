package window

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"tailpanic/render/scene"
)

// nineSlices joins a 4×4 grid of vertices into triangles.
var nineSlices = func() (indices []uint32) {
	for _, corner := range []uint32{0, 1, 2, 4, 5, 6, 8, 9, 10} {
		indices = append(indices, corner, corner+1, corner+4, corner+1, corner+5, corner+4)
	}
	return indices
}()

// box stretches the middle of a small round picture. It draws the way text does, so that boxes and
// text share draw calls.
func (p *Painter) box(screen *ebiten.Image, area Rect, shape boxShape, scale float32, colour scene.Colour) {
	if area.W <= 0 || area.H <= 0 {
		return
	}
	radius := float32(int(min(round(shape.radius*scale), area.W/2, area.H/2)))
	inPixels := boxShape{radius: radius, blur: min(radius, round(shape.blur*scale))}
	if shape.outline > 0 {
		inPixels.outline = max(1, round(shape.outline*scale))
	}
	if p.corners[inPixels] == nil {
		p.corners[inPixels] = ebiten.NewImageFromImage(roundPicture(inPixels))
	}
	xs := [4]float32{area.X, area.X + radius, area.Right() - radius, area.Right()}
	ys := [4]float32{area.Y, area.Y + radius, area.Bottom() - radius, area.Bottom()}
	source := [4]float32{0, radius, radius + 1, 2*radius + 1}
	var vertices [16]ebiten.Vertex
	for i := range vertices {
		vertices[i] = ebiten.Vertex{
			DstX: xs[i%4], DstY: ys[i/4], SrcX: source[i%4], SrcY: source[i/4],
			ColorR: colour.R, ColorG: colour.G, ColorB: colour.B, ColorA: colour.A,
		}
	}
	screen.DrawTriangles32(vertices[:], nineSlices, p.corners[inPixels], nil)
}

// roundPicture draws a shape's four corners, with one pixel between them.
func roundPicture(shape boxShape) image.Image {
	radius := float64(shape.radius)
	side := 2*int(radius) + 1
	picture := image.NewAlpha(image.Rect(0, 0, side, side))
	unit := func(v float64) float64 { return max(0, min(1, v)) }
	for i := range picture.Pix {
		fromCore := func(n int) float64 { return max(0, math.Abs(float64(n)-radius)-0.5) }
		depth := radius - math.Hypot(fromCore(i%side), fromCore(i/side)) + 0.5
		cover := unit(depth)
		switch {
		case radius == 0:
			cover = 1
		case shape.blur > 0:
			t := unit(depth / float64(shape.blur))
			cover = t * t * (3 - 2*t)
		case shape.outline > 0:
			cover -= unit(depth - float64(shape.outline))
		}
		picture.Pix[i] = uint8(255 * cover)
	}
	return picture
}
