// Package assets embeds the art. Its sources are the SVG files in art/; go generate bakes each
// folder there into one sheet in baked/.
package assets

//go:generate go run ./bake

import (
	"embed"
	"encoding/json"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"io/fs"
	"path"
	"strings"
	"sync"
)

//go:embed baked
var baked embed.FS

// Art is one picture on a sheet. A pixel of it is one art unit.
type Art struct {
	Name   string      `json:"-"`
	Sheet  string      `json:"-"`
	Place  [4]int      `json:"place"`  // left, top, width and height on the sheet
	Anchor image.Point `json:"anchor"` // the source's (0,0), from the top left of Place
}

// Rect is where the picture lies on its sheet.
func (a *Art) Rect() image.Rectangle {
	return image.Rect(a.Place[0], a.Place[1], a.Place[0]+a.Place[2], a.Place[1]+a.Place[3])
}

// Extent is what the picture covers when its anchor is at (0,0).
func (a *Art) Extent() image.Rectangle {
	return image.Rect(0, 0, a.Place[2], a.Place[3]).Sub(a.Anchor)
}

// Clip gives the frames of an animation, such as "fox/east.walk".
// An unknown name is a mistake in the program, and panics.
func Clip(name string) []*Art {
	frames, ok := clips()[name]
	if !ok {
		panic("assets: no art is named " + name)
	}
	return frames
}

// Still gives a picture that is not animated, such as "ui/logo".
func Still(name string) *Art { return Clip(name)[0] }

// Sheets lists the names of the sheets.
func Sheets() []string {
	files := must(fs.Glob(baked, "baked/*.png"))
	for i, file := range files {
		files[i] = strings.TrimSuffix(path.Base(file), ".png")
	}
	return files
}

// DecodeSheet gives a new copy of a sheet's pixels.
func DecodeSheet(name string) *image.RGBA {
	stored := must(png.Decode(must(baked.Open("baked/" + name + ".png")))).(*image.NRGBA)
	pixels := &image.RGBA{Pix: stored.Pix, Stride: stored.Stride, Rect: stored.Rect} // premultiplied in place
	draw.Draw(pixels, pixels.Rect, stored, image.Point{}, draw.Src)
	return pixels
}

var clips = sync.OnceValue(func() map[string][]*Art {
	all := map[string][]*Art{}
	for _, sheet := range Sheets() {
		var index map[string][]*Art
		if err := json.Unmarshal(must(baked.ReadFile("baked/"+sheet+".json")), &index); err != nil {
			panic(fmt.Errorf("assets: %s: %w", sheet, err))
		}
		for name, frames := range index {
			all[sheet+"/"+name] = frames
			for _, art := range frames {
				art.Name, art.Sheet = sheet+"/"+name, sheet
			}
		}
	}
	return all
})

// must is for embedded files, which only a broken build fails to read.
func must[T any](value T, err error) T {
	if err != nil {
		panic(fmt.Errorf("assets: %w", err))
	}
	return value
}
