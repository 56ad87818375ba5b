package picture

import (
	"bytes"
	"flag"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"tailpanic/engine/chase"
	"tailpanic/engine/match/matchtest"
	"tailpanic/render/scene"
)

var update = flag.Bool("update", false, "write the pictures in testdata anew")

// differingPixels allows for the rounding that differs between processors.
func differingPixels(a, b image.Image) (count int) {
	const tolerance = 12 << 8
	for y := range a.Bounds().Dy() {
		for x := range a.Bounds().Dx() {
			r1, g1, b1, _ := a.At(x, y).RGBA()
			r2, g2, b2, _ := b.At(x, y).RGBA()
			if max(r1, r2)-min(r1, r2) > tolerance || max(g1, g2)-min(g1, g2) > tolerance || max(b1, b2)-min(b1, b2) > tolerance {
				count++
			}
		}
	}
	return count
}

func TestPicturesOfScenes(t *testing.T) {
	const board = `########/#C....O#/#..E.#.#/#O.""..#/#..""."#/########`
	for _, c := range []struct {
		name, chaser, evader string
		from                 chase.Viewpoint
		time                 float64
	}{
		{"ghost", "l", "f", chase.AllSeeing, 2},
		{"last-seen", "l", "f", chase.ChaserEyes, 2},
		{"charge", "l charge", "f f", chase.EvaderEyes, 1.8},
		{"capture", "f l f", "", chase.AllSeeing, 3.6},
		{"star", "", "", chase.AllSeeing, 30},
	} {
		m := matchtest.PlayScripted(board, c.chaser, c.evader)
		reel := scene.NewReel(scene.NewMeadow(m.Setup.Map), m.Players)
		reel.Follow(m, c.from)
		got := Paint(reel.Compose(c.time, nil), 0.3, scene.Hex(0x171d22))

		path := filepath.Join("testdata", c.name+".png")
		if *update {
			var encoded bytes.Buffer
			if err := png.Encode(&encoded, got); err != nil || os.WriteFile(path, encoded.Bytes(), 0o644) != nil {
				t.Fatal("cannot write", path)
			}
		}
		stored, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		want, err := png.Decode(bytes.NewReader(stored))
		if err != nil {
			t.Fatal(err)
		}
		if differing := differingPixels(got, want); got.Bounds() != want.Bounds() || differing > 20 {
			t.Errorf("%s: %d pixels differ; run this test with -update, and look at it", path, differing)
		}
	}
}
