package window

import (
	"image"
	"testing"

	"github.com/hajimehoshi/bitmapfont/v4"
	"golang.org/x/image/math/fixed"

	"tailpanic/assets"
)

func isInked(mask image.Image, area image.Rectangle) bool {
	for i := range area.Dx() * area.Dy() {
		if _, _, _, alpha := mask.At(area.Min.X+i%area.Dx(), area.Min.Y+i/area.Dx()).RGBA(); alpha > 0 {
			return true
		}
	}
	return false
}

func TestAllOurChineseCanBeReadWithNoSystemFont(t *testing.T) {
	setter := newTypesetter()
	setter.setScale(1)
	for _, name := range []string{"zh", "zh-kept"} {
		for _, translation := range assets.Translations(name) {
			for _, r := range translation {
				if l := setter.letter(Font{Size: 10}, r); l.face == setter.bitmap {
					area, mask, at, _, ok := bitmapfont.FaceSC.Glyph(fixed.Point26_6{}, r)
					if !ok || l.zoom < 1 || !isInked(mask, area.Sub(area.Min).Add(at)) {
						t.Errorf("%c is blank or shrunk", r)
					}
				}
			}
		}
	}
}
