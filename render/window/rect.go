package window

import "tailpanic/render/scene"

// Rect is an area of the window, in layout units.
type Rect struct{ X, Y, W, H float32 }

// Right gives the right edge.
func (r Rect) Right() float32 { return r.X + r.W }

// Bottom gives the bottom edge.
func (r Rect) Bottom() float32 { return r.Y + r.H }

// Centre gives the middle.
func (r Rect) Centre() scene.Point { return scene.Point{X: r.X + r.W/2, Y: r.Y + r.H/2} }

// Has reports whether a point is inside.
func (r Rect) Has(p scene.Point) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Inset shrinks the area by x on the left and the right, and by y above and below.
func (r Rect) Inset(x, y float32) Rect { return Rect{r.X + x, r.Y + y, r.W - 2*x, r.H - 2*y} }

// Moved shifts the area.
func (r Rect) Moved(x, y float32) Rect { return Rect{r.X + x, r.Y + y, r.W, r.H} }

func (r Rect) scaled(by float32) Rect { return Rect{r.X * by, r.Y * by, r.W * by, r.H * by} }

// Centred gives an area of another size with the same middle.
func (r Rect) Centred(w, h float32) Rect { return Around(r.Centre(), w, h) }

// Around gives an area with its middle at a point.
func Around(p scene.Point, w, h float32) Rect { return Rect{p.X - w/2, p.Y - h/2, w, h} }

// CutTop takes a strip off the top, and a gap after it, and gives the strip.
func (r *Rect) CutTop(h, gap float32) Rect {
	strip := Rect{r.X, r.Y, r.W, h}
	r.Y, r.H = r.Y+h+gap, r.H-h-gap
	return strip
}

// CutBottom is CutTop for the bottom.
func (r *Rect) CutBottom(h, gap float32) Rect {
	strip := Rect{r.X, r.Bottom() - h, r.W, h}
	r.H -= h + gap
	return strip
}

// CutLeft is CutTop for the left.
func (r *Rect) CutLeft(w, gap float32) Rect {
	strip := Rect{r.X, r.Y, w, r.H}
	r.X, r.W = r.X+w+gap, r.W-w-gap
	return strip
}

// CutRight is CutTop for the right.
func (r *Rect) CutRight(w, gap float32) Rect {
	strip := Rect{r.Right() - w, r.Y, w, r.H}
	r.W -= w + gap
	return strip
}
