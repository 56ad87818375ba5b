package window

import (
	"bytes"
	"math"
	"time"

	"github.com/hajimehoshi/bitmapfont/v4"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
)

// Weight is how heavy text is, or that its letters are all one width.
type Weight uint8

// The weights.
const (
	Regular Weight = iota
	Medium
	Bold
	Mono
)

// Font is a size in layout units, and a weight.
type Font struct {
	Size   float32
	Weight Weight
}

// bitmapSize is the size that the bitmap font is drawn for.
const bitmapSize = 12

// Below these sizes the strokes of Chinese run together: at all, and when they are thickened.
const smallestChinese, smallestBoldChinese = 12, 16

// Typesetter measures text. Letters that the Go fonts lack come from a system font once one has
// been found, and until then from a bitmap font that is always there.
type Typesetter struct {
	scale   float32
	sources [4]*text.GoTextFaceSource
	covered *sfnt.Font
	bitmap  text.Face
	system  systemFont
	faces   map[faceKey]text.Face
	letters map[letterKey]letter
}

type faceKey struct {
	source *text.GoTextFaceSource
	size   float32
}

type letterKey struct {
	font Font
	r    rune
}

// letter is how one character is drawn.
type letter struct {
	face  text.Face
	zoom  float32
	width float32 // in layout units
	smear float32 // pixels to draw it again by, in place of a bold face that would double the memory
}

func newTypesetter() *Typesetter {
	t := &Typesetter{bitmap: text.NewGoXFace(bitmapfont.FaceSC), faces: map[faceKey]text.Face{}, letters: map[letterKey]letter{}}
	var err error
	for weight, file := range [][]byte{goregular.TTF, gomedium.TTF, gobold.TTF, gomono.TTF} {
		if t.sources[weight], err = text.NewGoTextFaceSource(bytes.NewReader(file)); err != nil {
			panic(err)
		}
	}
	if t.covered, err = sfnt.Parse(goregular.TTF); err != nil {
		panic(err)
	}
	return t
}

func (t *Typesetter) setScale(scale float32) {
	if arrived := t.system.collect(); arrived || scale != t.scale {
		t.scale = scale
		clear(t.faces)
		clear(t.letters)
	}
}

// UseSystemFont allows the search for one. Without it, text is the same on every machine.
func (t *Typesetter) UseSystemFont() { t.system.wanted = true }

// SeekSystemFont begins the search before any letter needs it.
func (t *Typesetter) SeekSystemFont() { t.system.search() }

// AwaitSystemFont waits for a search that has begun, so that the first text need not change its look.
func (t *Typesetter) AwaitSystemFont(patience time.Duration) { t.system.await(patience) }

// FontArrived reports whether text would now be drawn better than it was.
func (t *Typesetter) FontArrived() bool { return len(t.system.found) > 0 }

func (t *Typesetter) letter(font Font, r rune) letter {
	l, known := t.letters[letterKey{font, r}]
	if known {
		return l
	}
	key := faceKey{t.sources[font.Weight], float32(math.Round(float64(font.Size * t.scale)))}
	if glyph, _ := t.covered.GlyphIndex(nil, r); glyph == 0 {
		key = faceKey{t.system.sourceOf(r), round(max(font.Size, smallestChinese) * t.scale)}
	}
	if key.source == nil {
		l = letter{face: t.bitmap, zoom: key.size / bitmapSize}
		// Pixel letters stay crisp only at whole multiples.
		if whole := float32(math.Round(float64(l.zoom))); whole > 0.8*l.zoom && whole < 1.15*l.zoom {
			l.zoom = whole
		}
	} else {
		if t.faces[key] == nil {
			t.faces[key] = &text.GoTextFace{Source: key.source, Size: float64(key.size)}
		}
		l = letter{face: t.faces[key], zoom: 1}
		if key.source != t.sources[font.Weight] && font.Weight == Bold && font.Size >= smallestBoldChinese {
			l.smear = key.size / 30
		}
	}
	l.width = float32(text.AdvanceAt(string(r), len(string(r)), l.face)) * l.zoom / t.scale
	t.letters[letterKey{font, r}] = l
	return l
}

// Width measures a line.
func (t *Typesetter) Width(line string, font Font) float32 {
	_, width := t.span(line, font, math.MaxFloat32)
	return width
}

// span gives how many bytes of a line fit in a width, and how wide they are.
func (t *Typesetter) span(line string, font Font, room float32) (length int, width float32) {
	for i, r := range line {
		next := width + t.letter(font, r).width
		if next > room+0.01 {
			return i, width
		}
		width = next
	}
	return len(line), width
}

// Fit cuts a line short with an ellipsis if it is wider than room, and gives its width.
func (t *Typesetter) Fit(line string, font Font, room float32) (string, float32) {
	if length, width := t.span(line, font, room); length == len(line) {
		return line, width
	}
	dots := t.Width("…", font)
	length, width := t.span(line, font, room-dots)
	return line[:length] + "…", width + dots
}

// FitEnd is Fit for a path, whose end matters most.
func (t *Typesetter) FitEnd(line string, font Font, room float32) string {
	excess := t.Width(line, font) - room
	if excess <= 0 {
		return line
	}
	length, _ := t.span(line, font, excess+t.Width("…", font)+font.Size)
	return "…" + line[length:]
}
