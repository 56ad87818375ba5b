package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"os"
	"slices"
)

const (
	sheetWidth = 2040 // with Ebitengine's own padding, still within 2048
	// Pictures lie on a grid of this step and as far apart, so that none bleeds into another
	// when the sheet is halved three times for a small window.
	gutter = 8
)

// writeSheet packs pictures on shelves, tallest first, and writes target.png and target.json.
func writeSheet(target string, pictures []*picture) error {
	byHeight := slices.Clone(pictures)
	slices.SortStableFunc(byHeight, func(a, b *picture) int { return b.pixels.Bounds().Dy() - a.pixels.Bounds().Dy() })
	padded := func(n int) int { return (n+gutter-1)/gutter*gutter + gutter }
	next, bottom := image.Pt(gutter, gutter), gutter
	for _, p := range byHeight {
		size := p.pixels.Bounds().Size()
		if next.X+padded(size.X) > sheetWidth {
			next = image.Pt(gutter, bottom)
		}
		p.place = image.Rectangle{next, next.Add(size)}
		next.X += padded(size.X)
		bottom = max(bottom, next.Y+padded(size.Y))
	}

	type entry struct {
		Place  [4]int      `json:"place"`
		Anchor image.Point `json:"anchor"`
	}
	sheet := image.NewNRGBA(image.Rect(0, 0, sheetWidth, bottom))
	index := map[string][]entry{}
	for _, p := range pictures {
		corner := p.pixels.Bounds().Min
		draw.Draw(sheet, p.place, p.pixels, corner, draw.Src)
		index[p.clip] = append(index[p.clip], entry{[4]int{p.place.Min.X, p.place.Min.Y, p.place.Dx(), p.place.Dy()}, corner.Mul(-1)})
	}

	var encoded bytes.Buffer
	if err := png.Encode(&encoded, sheet); err != nil {
		return err
	}
	listed, err := json.Marshal(index)
	if err != nil {
		return err
	}
	fmt.Printf("%s.png: %d pictures, %d×%d, %d KiB\n", target, len(pictures), sheetWidth, bottom, encoded.Len()>>10)
	if err := os.WriteFile(target+".json", append(listed, '\n'), 0o644); err != nil {
		return err
	}
	return os.WriteFile(target+".png", encoded.Bytes(), 0o644)
}
