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
	sheetWidth = 2048 // textures are rounded up to powers of two, so a height just under 512 is best
	// Pictures lie on a grid of this step and as far apart, so that none bleeds into another
	// when the sheet is halved three times for a small window.
	gutter = 8
)

// pack gives each picture, tallest first, the highest place that is free, and gives the height used.
func pack(pictures []*picture) (height int) {
	byHeight := slices.Clone(pictures)
	slices.SortStableFunc(byHeight, func(a, b *picture) int { return b.pixels.Bounds().Dy() - a.pixels.Bounds().Dy() })
	steps := func(n int) int { return (n+gutter-1)/gutter + 1 }
	filled := make([]int, sheetWidth/gutter) // how far down each column is taken, in steps
	for _, p := range byHeight {
		size := p.pixels.Bounds().Size()
		across, best := steps(size.X), 0
		for column := range len(filled) - across + 1 {
			if slices.Max(filled[column:column+across]) < slices.Max(filled[best:best+across]) {
				best = column
			}
		}
		top := slices.Max(filled[best : best+across])
		for column := best; column < best+across; column++ {
			filled[column] = top + steps(size.Y)
		}
		corner := image.Pt(best, top).Mul(gutter)
		p.place = image.Rectangle{corner, corner.Add(size)}
	}
	return slices.Max(filled) * gutter
}

// writeSheet writes target.png, and target.json, which says where each picture lies.
func writeSheet(target string, pictures []*picture) error {
	bottom := pack(pictures)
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
