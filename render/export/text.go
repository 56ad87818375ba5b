package export

import (
	"image"
	"math"

	"github.com/hajimehoshi/bitmapfont/v4"
	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"tailpanic/engine/textfile"
	"tailpanic/render/scene"
)

// typeface is a size in layout units, and a weight. Letters that the Go fonts lack come from a bitmap
// font rather than the system's, so that an export is the same on every machine.
type typeface struct {
	size float32
	bold bool
}

// alignment is the share of a line that lies left of its place.
type alignment float32

const (
	alignLeft   alignment = 0
	alignCentre alignment = 0.5
	alignRight  alignment = 1
)

func (p *pen) face(t typeface) font.Face {
	if p.faces[t] == nil {
		file := gomedium.TTF
		if t.bold {
			file = gobold.TTF
		}
		parsed, err := opentype.Parse(file)
		if err == nil {
			p.faces[t], err = opentype.NewFace(parsed, &opentype.FaceOptions{Size: math.Round(float64(t.size * p.unit)), DPI: 72})
		}
		if err != nil {
			panic(err) // the fonts are embedded
		}
	}
	return p.faces[t]
}

// bitmapZoom enlarges the bitmap font to a size, by a whole number if one is near, since that stays crisp.
func (p *pen) bitmapZoom(t typeface) float64 {
	const drawnFor = 12
	zoom := float64(t.size*p.unit) / drawnFor
	if whole := math.Round(zoom); whole > 0.7*zoom && whole < 1.15*zoom {
		return whole
	}
	return zoom
}

// advance gives a letter's width in pixels, and whether the Go fonts have it.
func (p *pen) advance(r rune, t typeface) (width fixed.Int26_6, outlined bool) {
	if width, outlined = p.face(t).GlyphAdvance(r); outlined {
		return width, true
	}
	width, _ = bitmapfont.FaceSC.GlyphAdvance(r)
	return fixed.Int26_6(float64(width) * p.bitmapZoom(t)), false
}

func (p *pen) width(line string, t typeface) float32 {
	var total fixed.Int26_6
	for _, r := range line {
		width, _ := p.advance(r, t)
		total += width
	}
	return float32(total) / 64 / p.unit
}

// fit makes someone else's text one line, cut short with an ellipsis if it is wider than room.
func (p *pen) fit(text string, t typeface, room float32) string {
	const mostLetters = 64
	line := textfile.OneLine(text, mostLetters)
	for letters := mostLetters - 1; letters > 0 && p.width(line, t) > room; letters-- {
		line = textfile.OneLine(text, letters)
	}
	return line
}

// text draws a line with the middle of its capitals level with a point.
func (p *pen) text(line string, t typeface, at scene.Point, align alignment, colour scene.Colour) {
	const capitalHeight = 0.72
	left, baseline := at.X-float32(align)*p.width(line, t), at.Y+t.size*capitalHeight/2
	dot, source := fixed.P(int(left*p.unit+0.5), int(baseline*p.unit+0.5)), image.NewUniform(colour)
	for _, r := range line {
		width, outlined := p.advance(r, t)
		if outlined {
			area, mask, corner, _, _ := p.face(t).Glyph(dot, r)
			draw.DrawMask(p.canvas, area, source, image.Point{}, mask, corner, draw.Over)
		} else {
			mask := bitmapLetter(r, p.bitmapZoom(t))
			draw.DrawMask(p.canvas, mask.Rect.Add(image.Pt(dot.X.Round(), dot.Y.Round())), source, image.Point{}, mask, mask.Rect.Min, draw.Over)
		}
		dot.X += width
	}
}

// bitmapLetter gives a letter's mask, with the start of its baseline at (0,0).
func bitmapLetter(r rune, zoom float64) *image.Alpha {
	area, glyph, corner, _, found := bitmapfont.FaceSC.Glyph(fixed.Point26_6{}, r)
	if !found {
		return &image.Alpha{}
	}
	drawn := image.NewAlpha(area) // a scaler draws nothing from the font's own kind of image
	draw.Draw(drawn, area, glyph, corner, draw.Src)
	enlarge := func(source *image.Alpha, zoom float64, scaler draw.Scaler) *image.Alpha {
		by := func(n int) int { return int(math.Round(float64(n) * zoom)) }
		mask := image.NewAlpha(image.Rect(by(area.Min.X), by(area.Min.Y), by(area.Max.X), by(area.Max.Y)))
		scaler.Scale(mask, mask.Rect, source, source.Rect, draw.Src, nil)
		return mask
	}
	// Enlarging past the size and shrinking back keeps strokes even.
	return enlarge(enlarge(drawn, math.Ceil(zoom), draw.NearestNeighbor), zoom, draw.CatmullRom)
}
