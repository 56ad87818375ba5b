package window

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"tailpanic/render/scene"
)

// groundCache is a scene's backdrop, painted once for a size.
type groundCache struct {
	backdrop *scene.Backdrop
	zoom     float32
	picture  *ebiten.Image
}

func (p *Painter) board(screen *ebiten.Image, s *scene.Scene, area Rect) {
	zoom := area.W / s.Bounds.Size().X
	origin := scene.Point{X: -s.Bounds.Min.X * zoom, Y: -s.Bounds.Min.Y * zoom}
	x, y := round(area.X), round(area.Y)
	// Zoomed far in, a picture of the whole ground would be mostly out of view, and huge.
	if shown := screen.Bounds().Size(); area.W*area.H > 2*float32(shown.X*shown.Y) {
		p.sprites(screen, s.Ground.Sprites, origin.Add(x, y), zoom)
		p.sprites(screen, s.Sprites, origin.Add(x, y), zoom)
		return
	}
	if p.grounds[0].zoom != zoom {
		p.grounds[0], p.grounds[1] = p.grounds[1], p.grounds[0]
	}
	if g := &p.grounds[0]; g.backdrop != s.Ground || g.zoom != zoom {
		size := image.Rect(0, 0, int(math.Ceil(float64(area.W))), int(math.Ceil(float64(area.H))))
		if g.picture != nil && g.picture.Bounds() != size {
			g.picture.Deallocate()
			g.picture = nil
		}
		if g.picture == nil {
			g.picture = ebiten.NewImageWithOptions(size, &ebiten.NewImageOptions{Unmanaged: true})
		}
		g.picture.Clear()
		g.backdrop, g.zoom = s.Ground, zoom
		p.sprites(g.picture, s.Ground.Sprites, origin, zoom)
	}
	// On whole pixels, the ground is copied rather than filtered.
	var options ebiten.DrawImageOptions
	options.GeoM.Translate(float64(x), float64(y))
	screen.DrawImage(p.grounds[0].picture, &options)
	p.sprites(screen, s.Sprites, origin.Add(x, y), zoom)
}
