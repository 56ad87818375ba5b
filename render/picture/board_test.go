package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"testing"

	"tailpanic/assets"
	"tailpanic/engine/chase"
	"tailpanic/engine/match/matchtest"
	"tailpanic/render/scene"
)

func TestRepaintingChangesGivesWhatPaintingAllGives(t *testing.T) {
	const scale = 0.2
	m := matchtest.Random(0)
	for _, from := range chase.Viewpoints {
		reel := scene.NewReel(scene.NewMeadow(m.Setup.Map), m.Players)
		reel.Follow(m, from)
		area := image.Rectangle{Max: Size(reel.Bounds(), scale)}.Add(image.Pt(13, 5))
		var painter Painter
		kept := image.NewRGBA(area)
		board, repainted, pictures := painter.NewBoard(kept, scale), 0, 3*(reel.Last()+scene.Epilogue)
		for n := range pictures {
			s := reel.ComposeWith(float64(n)/3, &scene.Overlay{Calm: true}, nil)
			for _, changed := range board.Show(s) {
				repainted += changed.Dx() * changed.Dy()
			}
			if n%50 != 49 {
				continue
			}
			fresh := image.NewRGBA(area)
			painter.NewBoard(fresh, scale).Show(s)
			if !bytes.Equal(kept.Pix, fresh.Pix) {
				t.Fatalf("%s: picture %d has a trail", from, n)
			}
		}
		if repainted > pictures*area.Dx()*area.Dy()/5 {
			t.Errorf("%s: over a fifth of the board is repainted", from)
		}
	}
}

// Aliasing would make a small sprite's ink come and go as it slides between pixels.
func TestAThinLineKeepsItsWeightWhereverItLands(t *testing.T) {
	var painter Painter
	least, most := 1<<30, 0
	for tenth := range 10 {
		canvas := image.NewRGBA(image.Rect(0, 0, 40, 40))
		draw.Draw(canvas, canvas.Rect, image.NewUniform(color.Black), image.Point{}, draw.Src)
		painter.Draw(canvas, scene.Put(assets.Still("effects/bar"), scene.Point{X: 20, Y: 20 + float32(tenth)/10}).Stretched(0.3, 0.06))
		weight := 0
		for y := range 40 {
			weight += int(canvas.RGBAAt(20, y).G)
		}
		least, most = min(least, weight), max(most, weight)
	}
	if least == 0 || most > least*5/4 {
		t.Errorf("the weight runs from %d to %d", least, most)
	}
}
