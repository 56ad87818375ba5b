// Package gifstream writes a looping GIF a picture at a time, storing only the pixels that change.
// The standard encoder needs every picture in memory at once.
package gifstream

import (
	"encoding/binary"
	"image"
	"math"
	"slices"
)

// Stream is a GIF being written.
type Stream struct {
	file       []byte
	palette    *Palette
	width      int
	shown      []uint8 // what a viewer has on screen, as places in the palette
	patch      []uint8
	delayAt    int // in file, of the latest picture
	compressor compressor
}

// New starts a GIF that loops for ever.
func New(size image.Point, palette *Palette) *Stream {
	const hasFullPalette = 0xf7
	s := &Stream{file: []byte("GIF89a"), palette: palette, width: size.X, shown: make([]uint8, size.X*size.Y)}
	s.putNumbers(size.X, size.Y)
	s.file = append(s.file, hasFullPalette, unchanged, 0)
	var table [256 * 3]byte
	for i, c := range palette.colours {
		copy(table[3*(firstColour+i):], []byte{byte(c[0]), byte(c[1]), byte(c[2])})
	}
	s.file = append(s.file, table[:]...)
	s.file = append(s.file, "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"...)
	return s
}

// Add shows an opaque picture, whose corner is (0,0), and which differs from the one before only
// inside some areas. For the first, they must cover it all.
func (s *Stream) Add(picture *image.RGBA, areas []image.Rectangle) {
	var box image.Rectangle
	for _, area := range areas {
		box = box.Union(area)
	}
	s.patch = append(s.patch[:0], make([]uint8, box.Dx()*box.Dy())...)
	changed := false
	for _, area := range areas {
		for y := area.Min.Y; y < area.Max.Y; y++ {
			pixels := picture.Pix[picture.PixOffset(area.Min.X, y):]
			shown := s.shown[y*s.width+area.Min.X:][:area.Dx()]
			patch := s.patch[(y-box.Min.Y)*box.Dx()+area.Min.X-box.Min.X:]
			for i, was := range shown {
				if now := s.palette.index(pixels[4*i:], area.Min.X+i, y); now != was {
					shown[i], patch[i], changed = now, now, true
				}
			}
		}
	}
	if changed {
		s.putPatch(box)
	}
}

func (s *Stream) putPatch(box image.Rectangle) {
	const (
		extension, graphicControl, imageDescriptor = 0x21, 0xf9, 0x2c
		keptAndTransparent                         = 1<<2 | 1
		longestBlock                               = 255
	)
	s.file = append(s.file, extension, graphicControl, 4, keptAndTransparent)
	s.delayAt = len(s.file)
	s.file = append(s.file, 0, 0, unchanged, 0, imageDescriptor)
	s.putNumbers(box.Min.X, box.Min.Y, box.Dx(), box.Dy())
	s.file = append(s.file, 0, literalBits)
	for block := range slices.Chunk(s.compressor.compress(s.patch), longestBlock) {
		s.file = append(append(s.file, byte(len(block))), block...)
	}
	s.file = append(s.file, 0)
}

func (s *Stream) putNumbers(numbers ...int) {
	for _, n := range numbers {
		s.file = binary.LittleEndian.AppendUint16(s.file, uint16(n))
	}
}

// Wait keeps the latest picture on show for some more hundredths of a second.
func (s *Stream) Wait(hundredths int) {
	delay := s.file[s.delayAt:]
	binary.LittleEndian.PutUint16(delay, uint16(min(math.MaxUint16, int(binary.LittleEndian.Uint16(delay))+hundredths)))
}

// Len is the size of the file so far.
func (s *Stream) Len() int { return len(s.file) }

// Finish gives the file.
func (s *Stream) Finish() []byte {
	const trailer = 0x3b
	return append(s.file, trailer)
}
