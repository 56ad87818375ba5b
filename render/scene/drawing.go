package scene

import (
	"math"
	"slices"
	"strconv"

	"tailpanic/engine/match"
)

// drawing is in the colour of its seat, unless it has its own. The two lanes keep paths apart.
func (c *easel) drawing(d *match.Drawing, colour Colour, lane int) {
	tile := effectArt("tile")
	if d.Colour != "" {
		rgb, _ := strconv.ParseUint(d.Colour[1:], 16, 24)
		colour = Hex(uint32(rgb))
	}
	switch d.Kind {
	case match.DrawCells:
		edge := effectArt("tile-edge")
		for _, spot := range d.Cells {
			c.put(Put(tile, Centre(spot.Cell())).Tinted(colour).Faded(0.42).Layered(fillDepth + 2))
			c.put(Put(edge, Centre(spot.Cell())).Scaled(0.94).Tinted(colour).Layered(fillDepth + 4))
		}
	case match.DrawHeat:
		low, high := float64(slices.Min(d.Values)), float64(slices.Max(d.Values))
		for i, spot := range d.Cells {
			warmth := float32(1)
			if high > low {
				warmth = float32((float64(d.Values[i]) - low) / (high - low))
			}
			tint := colour.Faded(0.18 + 0.7*warmth)
			if d.Colour == "" {
				tint = heatColour(warmth)
			}
			c.put(Put(tile, Centre(spot.Cell())).Tinted(tint).Layered(fillDepth))
		}
	case match.DrawPath:
		c.drawnPath(d.Cells, float32(lane)*16-8, colour.Toward(White, 0.3))
	case match.DrawLabel:
		ink := White
		if 0.3*colour.R+0.6*colour.G+0.1*colour.B > 0.5 {
			ink = casing
		}
		c.labels = append(c.labels, Label{At: Centre(d.Cells[0].Cell()), Text: d.Text, Ink: ink, Plate: colour.Faded(0.92), Drawn: true})
	}
}

// heatColour runs from dark violet through red to pale yellow, so that it reads by lightness too.
func heatColour(warmth float32) Colour {
	stops := [...]Colour{Hex(0x35206e).Faded(0.5), Hex(0xa8327d).Faded(0.62), Hex(0xf5703c).Faded(0.74), Hex(0xfff3b0).Faded(0.88)}
	i := min(int(warmth*3), 2)
	return stops[i].Toward(stops[i+1], warmth*3-float32(i))
}

// drawnPath is shifted, so that one side's does not hide the other's.
func (c *easel) drawnPath(spots []match.Spot, shift float32, colour Colour) {
	const width = 13
	from := Centre(spots[0].Cell()).Add(shift, shift)
	end := dot(from, 2*width, colour, lineDepth)
	for _, spot := range spots[1:] {
		if to := Centre(spot.Cell()).Add(shift, shift); to != from {
			c.line(from, to, width, colour)
			heading := float32(math.Atan2(float64(to.Y-from.Y), float64(to.X-from.X)))
			from, end = to, Put(effectArt("arrow"), to).Scaled(1.2).Turned(heading).Tinted(colour).Layered(lineDepth+1)
		}
	}
	c.put(end)
}
