package main

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"maps"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
)

var (
	poseAttribute = regexp.MustCompile(`data-pose-([a-z]+)="([^"]*)"`)
	viewBox       = regexp.MustCompile(`viewBox="([^"]*)"`)
)

// picture is one frame of a clip, trimmed, with the anchor at (0,0) of its bounds.
type picture struct {
	clip   string
	pixels image.Image
	place  image.Rectangle
}

// drawPoses draws every frame of every clip in an SVG file, or the file itself if it has none.
// An element's data-pose-CLIP attribute lists its transform in each frame, between semicolons.
func drawPoses(file, name string) ([]*picture, error) {
	text, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	svg := string(text)
	lengths := map[string]int{}
	for _, found := range poseAttribute.FindAllStringSubmatch(svg, -1) {
		clip, length := found[1], strings.Count(found[2], ";")+1
		if known, ok := lengths[clip]; ok && known != length {
			return nil, fmt.Errorf("clip %s has lists of %d and of %d frames", clip, known, length)
		}
		lengths[clip] = length
	}
	if len(lengths) == 0 {
		pixels, err := rasterise(file, svg)
		return []*picture{{clip: name, pixels: pixels}}, err
	}
	var pictures []*picture
	for _, clip := range slices.Sorted(maps.Keys(lengths)) {
		for frame := range lengths[clip] {
			pixels, err := rasterise(file, posed(svg, clip, frame))
			if err != nil {
				return nil, err
			}
			pictures = append(pictures, &picture{clip: name + "." + clip, pixels: pixels})
		}
	}
	return pictures, nil
}

func posed(svg, clip string, frame int) string {
	return poseAttribute.ReplaceAllStringFunc(svg, func(attribute string) string {
		found := poseAttribute.FindStringSubmatch(attribute)
		if found[1] != clip {
			return ""
		}
		return `transform="` + strings.Split(found[2], ";")[frame] + `"`
	})
}

func rasterise(file, svg string) (image.Image, error) {
	found := viewBox.FindStringSubmatch(svg)
	if found == nil {
		return nil, errors.New("it has no viewBox")
	}
	var left, top, width, height int
	if _, err := fmt.Sscan(found[1], &left, &top, &width, &height); err != nil {
		return nil, fmt.Errorf("viewBox must be four whole numbers: %w", err)
	}
	if err := os.WriteFile(file+".posed", []byte(svg), 0o600); err != nil {
		return nil, err
	}
	command := exec.Command("rsvg-convert", "-w", fmt.Sprint(width), "-h", fmt.Sprint(height), file+".posed")
	command.Stderr = os.Stderr
	output, err := command.Output()
	if err != nil {
		return nil, err
	}
	drawn, err := png.Decode(bytes.NewReader(output))
	if err != nil {
		return nil, err
	}
	pixels := image.NewNRGBA(image.Rect(left, top, left+width, top+height))
	draw.Draw(pixels, pixels.Rect, drawn, image.Point{}, draw.Src)
	return trimmed(pixels), nil
}

func trimmed(pixels *image.NRGBA) image.Image {
	var inked image.Rectangle
	for y := pixels.Rect.Min.Y; y < pixels.Rect.Max.Y; y++ {
		for x := pixels.Rect.Min.X; x < pixels.Rect.Max.X; x++ {
			if pixels.NRGBAAt(x, y).A > 0 {
				inked = inked.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return pixels.SubImage(inked)
}
