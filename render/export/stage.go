package export

import (
	"image"
	"image/draw"
	"math"

	"tailpanic/assets"
	"tailpanic/engine/games"
	"tailpanic/engine/match"
	"tailpanic/render/films"
	"tailpanic/render/picture"
	"tailpanic/render/scene"
)

// Sizes in layout units, which are pixels in a GIF of the default width.
const (
	margin        = 8
	captionHeight = 26
	stripHeight   = 68
)

// stage is the whole picture: the boards side by side, each under a caption, and the strip below them.
type stage struct {
	canvas  *image.RGBA
	views   []view
	strip   strip
	compose composer
	changed []image.Rectangle
}

type view struct {
	film  scene.Film
	board *picture.Board
}

// newStage lays out settled options.
func newStage(m games.Record, o Options, compose composer) *stage {
	s := &stage{compose: compose}
	var studio films.Studio
	for _, from := range o.Views {
		s.views = append(s.views, view{film: studio.Film(m, from)})
	}

	const leastUnit = 0.85 // keeps text legible
	unit := max(leastUnit, float32(o.Width)/float32(gifFormat.defaultWidths[len(o.Views)-1]))
	pixels := func(units float32) int { return int(math.Round(float64(units * unit))) }
	gap, top := pixels(margin), pixels(captionHeight)
	bounds := s.views[0].film.Bounds()
	scale := float64((o.Width-gap)/len(o.Views)-gap) / float64(bounds.Size().X)
	size := picture.Size(bounds, scale)
	stripTop := top + size.Y + gap
	s.canvas = image.NewRGBA(image.Rect(0, 0, o.Width, stripTop+pixels(stripHeight)))
	draw.Draw(s.canvas, s.canvas.Rect, image.NewUniform(backdrop), image.Point{}, draw.Src)

	p := newPen(s.canvas, unit)
	s.strip = strip{pen: p, match: m, area: image.Rect(0, stripTop, o.Width, s.canvas.Rect.Max.Y), frame: -1}
	for i, from := range o.Views {
		area := image.Rectangle{Max: size}.Add(image.Pt(gap+i*(size.X+gap), top))
		s.views[i].board = p.painter.NewBoard(s.canvas.SubImage(area).(*image.RGBA), scale)
		caption(p, m, s.views[i].film, from, float32(area.Min.X+area.Max.X)/2/unit)
		for seat := range m.Seats() {
			if i == 0 || from.Owns(seat) {
				s.strip.films[seat] = s.views[i].film
			}
		}
	}
	return s
}

// caption says whose view the board below it is.
func caption(p *pen, m match.Account, film scene.Film, from match.Eyes, middle float32) {
	const iconRoom, centreLine = 24, 16
	text, colour := "Everything shown", faint
	if seat, isOne := from.Seat(); isOne {
		text, colour = "What "+match.InSentence(m.SeatName(seat)).String()+" sees", film.Badge(seat, 0).Colour
	}
	left := middle - (iconRoom+p.width(text, captionFont))/2
	p.art(assets.Still("ui/eye"), scene.Point{X: left + 8, Y: centreLine}, 17, colour)
	p.text(text, captionFont, scene.Point{X: left + iconRoom, Y: centreLine}, alignLeft, colour)
}

// show paints a time, and gives the areas that may have changed. They are good until the next call.
func (s *stage) show(time float64) []image.Rectangle {
	s.changed = s.changed[:0]
	for _, v := range s.views {
		s.changed = append(s.changed, v.board.Show(s.compose(v.film, time))...)
	}
	if s.strip.show(scene.FrameAt(time, s.views[0].film.Last())) {
		s.changed = append(s.changed, s.strip.area)
	}
	return s.changed
}
