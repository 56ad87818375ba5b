package window

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"tailpanic/render/scene"
)

// batch gathers sprites into few calls, since a call costs Ebitengine far more than a sprite does.
type batch struct {
	target, sheet *ebiten.Image
	halvings      int // Ebitengine takes one mipmap for a whole call, so sizes are not mixed
	vertices      []ebiten.Vertex
	indices       []uint32
}

// add draws at zoom pixels to the art unit, with the art's (0,0) at origin.
func (b *batch) add(target, sheet *ebiten.Image, s *scene.Sprite, origin scene.Point, zoom float32) {
	across, down := scene.Point{X: s.Across.X * zoom, Y: s.Across.Y * zoom}, scene.Point{X: s.Down.X * zoom, Y: s.Down.Y * zoom}
	_, exponent := math.Frexp(float64(max(across.X*across.X+across.Y*across.Y, down.X*down.X+down.Y*down.Y)))
	if halvings := max(0, -exponent/2); target != b.target || sheet != b.sheet || halvings != b.halvings {
		b.flush()
		b.target, b.sheet, b.halvings = target, sheet, halvings
	}
	first, place, anchor := uint32(len(b.vertices)), s.Art.Place, s.Art.Anchor
	for corner := range 4 {
		right, below := corner%2*place[2], corner/2*place[3]
		x, y := float32(right-anchor.X), float32(below-anchor.Y)
		b.vertices = append(b.vertices, ebiten.Vertex{
			DstX: origin.X + s.At.X*zoom + x*across.X + y*down.X, DstY: origin.Y + s.At.Y*zoom + x*across.Y + y*down.Y,
			SrcX: float32(place[0] + right), SrcY: float32(place[1] + below),
			ColorR: s.Tint.R, ColorG: s.Tint.G, ColorB: s.Tint.B, ColorA: s.Tint.A,
		})
	}
	b.indices = append(b.indices, first, first+1, first+2, first+1, first+3, first+2)
}

func (b *batch) flush() {
	if len(b.indices) > 0 {
		b.target.DrawTriangles32(b.vertices, b.indices, b.sheet, &ebiten.DrawTrianglesOptions{Filter: ebiten.FilterLinear})
		b.vertices, b.indices = b.vertices[:0], b.indices[:0]
	}
}
