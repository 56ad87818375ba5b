package picture

import (
	"image"
	"math"

	"tailpanic/render/scene"
)

// lens takes a point in art units to the pixel origin + scale·point.
type lens struct {
	originX, originY, scale float64
}

// area holds every pixel that a sprite may touch. It is empty for one that has nothing to show.
func (l lens) area(s *scene.Sprite) image.Rectangle {
	const (
		blur     = 1    // how far filtering spreads an edge, in pixels
		thinnest = 1e-5 // a sprite that is squashed further cannot be inverted
	)
	if spread := s.Across.X*s.Down.Y - s.Across.Y*s.Down.X; s.Tint.A <= 0 || max(spread, -spread) < thinnest {
		return image.Rectangle{}
	}
	halfWidth, halfHeight := float64(s.Art.Place[2])/2, float64(s.Art.Place[3])/2
	x, y := halfWidth-float64(s.Art.Anchor.X), halfHeight-float64(s.Art.Anchor.Y)
	span := func(origin float64, at, across, down float32) (low, high int) {
		middle := origin + l.scale*(float64(at)+x*float64(across)+y*float64(down))
		reach := l.scale*(halfWidth*math.Abs(float64(across))+halfHeight*math.Abs(float64(down))) + blur
		return int(math.Floor(middle - reach)), int(math.Ceil(middle + reach))
	}
	left, right := span(l.originX, s.At.X, s.Across.X, s.Down.X)
	top, bottom := span(l.originY, s.At.Y, s.Across.Y, s.Down.Y)
	return image.Rect(left, top, right, bottom)
}
