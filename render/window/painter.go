package window

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"tailpanic/assets"
	"tailpanic/render/scene"
)

// Painter paints canvases. Its methods are for Ebitengine's Draw.
type Painter struct {
	decoding map[string]chan *image.RGBA
	sheets   map[string]*ebiten.Image
	batch    batch
	corners  map[boxShape]*ebiten.Image
	grounds  [2]groundCache // the latest first; a board and its inset have one each
}

// NewPainter starts to decode the usual art, which goes on while the window opens.
func NewPainter() *Painter {
	p := &Painter{
		decoding: map[string]chan *image.RGBA{}, sheets: map[string]*ebiten.Image{},
		corners: map[boxShape]*ebiten.Image{},
	}
	for _, sheet := range scene.UsualSheets {
		p.decode(sheet)
	}
	return p
}

func (p *Painter) decode(sheet string) <-chan *image.RGBA {
	if p.decoding[sheet] == nil {
		decoded := make(chan *image.RGBA, 1)
		p.decoding[sheet] = decoded
		go func() { decoded <- assets.DecodeSheet(sheet) }()
	}
	return p.decoding[sheet]
}

func (p *Painter) sheet(name string) *ebiten.Image {
	if p.sheets[name] == nil {
		p.sheets[name] = ebiten.NewImageFromImageWithOptions(<-p.decode(name), &ebiten.NewImageFromImageOptions{Unmanaged: true})
	}
	return p.sheets[name]
}

// Paint paints a canvas over the whole screen.
func (p *Painter) Paint(screen *ebiten.Image, c *Canvas, background scene.Colour) {
	screen.Fill(background)
	for i := range c.strokes {
		s := &c.strokes[i]
		area := s.area.scaled(c.scale)
		switch s.kind {
		case boxStroke:
			p.box(screen, snapped(area), s.shape, c.scale, s.colour)
		case artStroke:
			centre, zoom := area.Centre(), s.zoom*c.scale
			if area.W > 0 {
				extent := s.art.Extent()
				centre = centre.Add(-zoom*float32(extent.Min.X+extent.Max.X)/2, -zoom*float32(extent.Min.Y+extent.Max.Y)/2)
			}
			p.sprites(screen, []scene.Sprite{scene.Put(s.art, centre).Scaled(zoom).Turned(s.turn).Tinted(s.colour)}, scene.Point{}, 1)
		case textStroke:
			paintText(screen, c.Typesetter, s, area)
		case boardStroke:
			clip := snapped(s.clip.scaled(c.scale))
			p.board(screen.SubImage(image.Rect(int(clip.X), int(clip.Y), int(clip.Right()), int(clip.Bottom()))).(*ebiten.Image), s.board, area)
		}
	}
}

func round(v float32) float32 { return float32(math.Round(float64(v))) }

func snapped(r Rect) Rect {
	x, y := round(r.X), round(r.Y)
	return Rect{x, y, round(r.Right()) - x, round(r.Bottom()) - y}
}

func colourScale(c scene.Colour) (scale ebiten.ColorScale) {
	scale.Scale(c.R*c.A, c.G*c.A, c.B*c.A, c.A)
	return scale
}

// sprites draws at zoom pixels to the art unit, with the art's (0,0) at origin.
func (p *Painter) sprites(target *ebiten.Image, sprites []scene.Sprite, origin scene.Point, zoom float32) {
	for i := range sprites {
		p.batch.add(target, p.sheet(sprites[i].Art.Sheet), &sprites[i], origin, zoom)
	}
	p.batch.flush()
}

// paintText draws a line as runs of letters that share a face.
func paintText(screen *ebiten.Image, t *Typesetter, s *stroke, area Rect) {
	const capitalHeight = 0.72
	baseline := round(area.Centre().Y + s.font.Size*t.scale*capitalHeight/2)
	x, start := round(area.X), 0
	var run letter
	flush := func(end int) {
		if end > start {
			options := text.DrawOptions{DrawImageOptions: ebiten.DrawImageOptions{ColorScale: colourScale(s.colour)}}
			if run.zoom != round(run.zoom) {
				options.Filter = ebiten.FilterLinear
			}
			options.GeoM.Translate(0, -math.Round(run.face.Metrics().HAscent))
			options.GeoM.Scale(float64(run.zoom), float64(run.zoom))
			options.GeoM.Translate(float64(round(x)), float64(baseline))
			text.Draw(screen, s.text[start:end], run.face, &options)
			if run.smear > 0 {
				options.GeoM.Translate(float64(run.smear), 0)
				text.Draw(screen, s.text[start:end], run.face, &options)
			}
		}
		x, start = x+run.width*t.scale, end
	}
	for i, r := range s.text {
		if l := t.letter(s.font, r); l.face == run.face {
			run.width += l.width
		} else {
			flush(i)
			run = l
		}
	}
	flush(len(s.text))
}
