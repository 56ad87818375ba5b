package scene

import (
	"tailpanic/assets"
	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
)

// castShadowAlpha is the strength of every shadow on the ground.
const castShadowAlpha = 0.3

// layTurf paints the meadow's colour, its broad patches of light and shade, and the checker.
func (m *Meadow) layTurf() {
	// The turf ends under the hedge, whose leaves are the board's outline.
	const tuck = 30
	far := m.farCorner()
	fill, green := boardArt("ground-fill"), Hex(0xa6cd68)
	m.paint(stretchedOver(fill, Rect{Point{tuck, tuck}, far.Add(-tuck, -tuck)}).Tinted(green))
	for c := range m.board.Size.Cells {
		if m.board.Size.OnBorder(c) && m.board.Prop(c) != chase.Wall {
			m.paint(stretchedOver(fill, areaAround(Centre(c), CellWidth/2+2, CellDepth/2+2)).Tinted(green))
		}
	}
	m.washTurf()
	check := boardArt("ground-check")
	for c := range m.board.Size.Cells {
		if (c.X+c.Z)%2 == 0 && m.board.Prop(c) != chase.Wall {
			m.paint(Put(check, Centre(c)).Tinted(Hex(0xe4f2a6)).Faded(0.15))
		}
	}
}

func (m *Meadow) washTurf() {
	wash, far := boardArt("ground-wash"), m.farCorner()
	tones := []Colour{Hex(0xc6df80), Hex(0xd0de7e), Hex(0x8dbd5a), Hex(0x83b862)}
	daub := func(at Point, reach float32, tone Colour) {
		// Nothing clips the ground, so a daub must not reach past the hedge.
		x, y := min(reach, at.X, far.X-at.X), min(reach*0.7, at.Y, far.Y-at.Y)
		m.paint(stretchedOver(wash, areaAround(at, x, y)).Tinted(tone))
	}
	for c := range m.board.Size.Cells {
		if c.X%4 == 2 && c.Z%4 == 2 {
			w := m.whimAt(c, turfWhim)
			daub(w.near(Centre(c), CellWidth/2, CellDepth/2), w.between(340, 560), tones[w.below(len(tones))].Faded(w.between(0.45, 0.8)))
		}
	}
	// Turf grows lusher by trees and tall grass, which roots them in the meadow.
	for c := range m.board.Size.Cells {
		if m.board.Prop(c) == chase.Tree || m.board.Tile(c) == chase.Grass {
			daub(Centre(c).Add(6, 10), 150, Hex(0x7db455).Faded(0.3))
		}
	}
}

// strewTurf scatters things too small and too pale to be taken for obstacles.
func (m *Meadow) strewTurf() {
	for c := range m.board.Size.Cells {
		if m.board.Tile(c) != chase.Empty || m.board.Size.OnBorder(c) || m.inDooryard(c) {
			continue
		}
		w := m.whimAt(c, strewWhim)
		flower, richness := m.flowerDrift(c)
		var art *assets.Art
		switch {
		case w.chance(richness):
			art = flower
		case m.board.Prop(c.Step(grid.North, 1)) == chase.Tree && w.chance(0.15):
			art = boardArt("toadstools")
		case m.board.Prop(c.Step(grid.West, 1)) == chase.Rock && w.chance(0.6):
			art = boardArt("pebbles")
		case w.chance(0.1):
			art = w.art("clover", "clover", "clover", "pebbles", "worn-patch")
		case w.chance(0.6):
			art = w.art("turf-a", "turf-b", "turf-c")
		default:
			continue
		}
		m.paint(Put(art, w.near(Centre(c), 22, 18)).Scaled(w.between(0.9, 1.15)))
	}
}

// flowerDrift gives the flower that grows at c, and how likely it is.
// Flowers of a kind gather round one spot in each block of cells; an even sprinkle looks like noise.
func (m *Meadow) flowerDrift(c grid.Cell) (*assets.Art, float32) {
	const block = 5
	corner := grid.Cell{X: c.X - c.X%block, Z: c.Z - c.Z%block}
	w := m.whimAt(corner, driftWhim)
	heart := grid.Cell{X: corner.X + 1 + w.below(block-2), Z: corner.Z + 1 + w.below(block-2)}
	flower := w.art("flowers-daisy", "flowers-daisy", "flowers-buttercup", "flowers-pink", "flowers-flax")
	return flower, max(0.02, w.between(0.6, 1.1)-0.36*float32(c.Distance(heart)))
}

func areaAround(p Point, x, y float32) Rect { return Rect{p.Add(-x, -y), p.Add(x, y)} }

// artArea gives what a picture covers when it is put at a point.
func artArea(art *assets.Art, at Point) Rect {
	e := art.Extent()
	return Rect{at.Add(float32(e.Min.X), float32(e.Min.Y)), at.Add(float32(e.Max.X), float32(e.Max.Y))}
}

// stretchedOver fits a picture that is centred on its anchor to an area.
func stretchedOver(art *assets.Art, area Rect) Sprite {
	want, have := area.Size(), artArea(art, Point{}).Size()
	return Put(art, area.Min.Toward(area.Max, 0.5)).Stretched(want.X/have.X, want.Y/have.Y)
}
