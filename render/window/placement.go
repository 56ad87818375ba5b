package window

import "tailpanic/render/scene"

// Placement is where a scene's bounds lie in the window.
type Placement struct {
	Bounds scene.Rect
	Area   Rect
}

// Fit places a scene as large as fits in the middle of an area.
func Fit(bounds scene.Rect, area Rect) Placement {
	size := bounds.Size()
	zoom := min(area.W/size.X, area.H/size.Y)
	return Placement{bounds, area.Centred(size.X*zoom, size.Y*zoom)}
}

// Zoom gives the layout units in an art unit.
func (p Placement) Zoom() float32 { return p.Area.W / p.Bounds.Size().X }

// OnScreen gives where a point of the scene is in the window.
func (p Placement) OnScreen(at scene.Point) scene.Point {
	return scene.Point{X: p.Area.X + (at.X-p.Bounds.Min.X)*p.Zoom(), Y: p.Area.Y + (at.Y-p.Bounds.Min.Y)*p.Zoom()}
}

// InScene is the reverse of OnScreen.
func (p Placement) InScene(at scene.Point) scene.Point {
	return p.Bounds.Min.Add((at.X-p.Area.X)/p.Zoom(), (at.Y-p.Area.Y)/p.Zoom())
}
