package gifstream

import (
	"bytes"
	"compress/lzw"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"io"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestTheStandardDecoderReadsWhatIsCompressed(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	var c compressor
	// Every length up to 4500 ends once on each width of code, and on a full table.
	for length := 1; length < 4600; length++ {
		var pixels []uint8
		for range length {
			pixels = append(pixels, uint8(dice.IntN(256)))
			if length%7 == 0 && dice.IntN(50) == 0 {
				pixels = append(pixels, make([]uint8, dice.IntN(3000))...)
			}
		}
		got, err := io.ReadAll(lzw.NewReader(bytes.NewReader(c.compress(pixels)), lzw.LSB, literalBits))
		if err != nil || !bytes.Equal(got, pixels) {
			t.Fatalf("%d pixels come back as %d: %v", len(pixels), len(got), err)
		}
	}
}

func TestOnlyChangesAreStored(t *testing.T) {
	red, blue, spot := color.RGBA{200, 30, 30, 255}, color.RGBA{23, 29, 134, 255}, image.Rect(3, 4, 9, 7)
	picture := image.NewRGBA(image.Rect(0, 0, 20, 10))
	draw.Draw(picture, picture.Rect, image.NewUniform(blue), image.Point{}, draw.Src)
	var census Census
	census.Count(picture, picture.Rect)
	s := New(picture.Rect.Size(), census.Palette(red, blue))
	for range 2 {
		s.Add(picture, []image.Rectangle{picture.Rect})
		s.Wait(6)
	}
	picture.Set(5, 5, red)
	s.Add(picture, []image.Rectangle{spot})
	s.Wait(9)

	got, err := gif.DecodeAll(bytes.NewReader(s.Finish()))
	if err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(got.Delay, []int{12, 9}) || got.LoopCount != 0 {
		t.Fatalf("delays %v, loop count %d", got.Delay, got.LoopCount)
	}
	if patch := got.Image[1]; got.Image[0].At(5, 5) != blue || patch.Rect != spot || patch.At(5, 5) != red || patch.At(6, 5) != (color.RGBA{}) {
		t.Error("the second picture is not one red pixel over the first")
	}
}
