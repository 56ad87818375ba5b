package picture

import "image"

const tileSize = 8

// damage gathers the areas of an image that need repainting, in whole tiles.
type damage struct {
	bounds    image.Rectangle
	tiles     [][]bool
	areas     []image.Rectangle // as last collected: runs of tiles, row by row
	rowStarts []int             // in areas, with its length last
}

func newDamage(bounds image.Rectangle) damage {
	d := damage{bounds: bounds}
	size := d.tilesUnder(bounds).Max
	for range size.Y {
		d.tiles = append(d.tiles, make([]bool, size.X))
	}
	return d
}

func (d *damage) tilesUnder(area image.Rectangle) image.Rectangle {
	if area = area.Intersect(d.bounds); area.Empty() {
		return image.Rectangle{}
	}
	area = area.Sub(d.bounds.Min)
	return image.Rectangle{area.Min.Div(tileSize), area.Max.Add(image.Pt(tileSize-1, tileSize-1)).Div(tileSize)}
}

func (d *damage) add(area image.Rectangle) {
	under := d.tilesUnder(area)
	for _, row := range d.tiles[under.Min.Y:under.Max.Y] {
		for x := under.Min.X; x < under.Max.X; x++ {
			row[x] = true
		}
	}
}

// collect gives what has been added since it was last called.
func (d *damage) collect() []image.Rectangle {
	d.areas, d.rowStarts = d.areas[:0], append(d.rowStarts[:0], 0)
	for y, row := range d.tiles {
		for x := 0; x < len(row); x++ {
			start := x
			for ; x < len(row) && row[x]; x++ {
				row[x] = false
			}
			if x > start {
				run := image.Rect(start*tileSize, y*tileSize, x*tileSize, (y+1)*tileSize)
				d.areas = append(d.areas, run.Add(d.bounds.Min).Intersect(d.bounds))
			}
		}
		d.rowStarts = append(d.rowStarts, len(d.areas))
	}
	return d.areas
}

// level gives the collected areas that are level with an area.
func (d *damage) level(area image.Rectangle) []image.Rectangle {
	under := d.tilesUnder(area)
	return d.areas[d.rowStarts[under.Min.Y]:d.rowStarts[under.Max.Y]]
}
