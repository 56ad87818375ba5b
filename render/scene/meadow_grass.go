package scene

import (
	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
)

// grassBed is the dark floor under one cell of tall grass.
type grassBed struct {
	sprite Sprite
	patch  int
}

type grassTuft struct {
	sprite Sprite
	patch  int
	sway   swayPhase
}

// unseenGrass turns the greens of a patch that the viewer cannot see into to a night blue.
var unseenGrass = Colour{0.36, 0.47, 0.98, 1}

func (m *Meadow) sowGrass() {
	bed := boardArt("grass-bed")
	var floor []Sprite
	for _, c := range m.board.Grass {
		at := Centre(c)
		m.beds = append(m.beds, grassBed{Put(bed, at).Layered(GroundDepth), m.board.Patch(c)})
		floor = append(floor, Put(bed, at))
		// A bed is smaller than its cell, and is bridged only across sides, never across a lone corner.
		east, south := m.grassAt(c, 1, 0), m.grassAt(c, 0, 1)
		if east {
			floor = append(floor, Put(bed, at.Add(CellWidth/2, 0)))
		}
		if south {
			floor = append(floor, Put(bed, at.Add(0, CellDepth/2)))
		}
		if east && south && m.grassAt(c, 1, 1) {
			floor = append(floor, Put(bed, at.Add(CellWidth/2, CellDepth/2)))
		}
		m.growTufts(c)
	}
	shadow := boardArt("shadow-square")
	for _, s := range floor {
		m.paint(Put(shadow, s.At.Add(7, 7)).Scaled(0.88).Faded(castShadowAlpha / 2))
	}
	m.paint(floor...)
}

func (m *Meadow) grassAt(c grid.Cell, x, z int) bool {
	return m.board.Tile(grid.Cell{X: c.X + x, Z: c.Z + z}) == chase.Grass
}

// growTufts plants three rows of two. Tufts on a patch's rim are drawn in, to keep it within its cells.
func (m *Meadow) growTufts(c grid.Cell) {
	w := m.whimAt(c, grassWhim)
	for row, y := range [...]float32{-17, 10, 35} {
		stagger := float32((c.Z*3+row)%2*2-1) * 11
		for _, side := range [...]int{-1, 1} {
			at := w.near(Centre(c).Add(float32(side)*CellWidth/4+stagger, y), 3, 2)
			width, height := w.between(0.95, 1.1), w.between(0.9, 1.12)
			if !m.grassAt(c, side, 0) || row == 0 && !m.grassAt(c, side, -1) {
				at.X = Centre(c).X + float32(side)*w.between(17, 23)
				width *= 0.92
			}
			if row == 0 && !m.grassAt(c, 0, -1) {
				height *= 0.76
			}
			art := w.art("tuft-a", "tuft-b", "tuft-c", "tuft-a", "tuft-b", "tuft-c", "tuft-d")
			tone := White.Toward(Colour{0.84, 0.93, 0.96, 1}, w.between(0, 1))
			sprite := Put(art, at).Stretched(width, height).Tinted(tone)
			m.tufts = append(m.tufts, grassTuft{sprite, m.board.Patch(c), swayAt(at, w.between(0, 0.9))})
		}
	}
}

func (m *Meadow) dressGrass(dst []Sprite, w Weather, wind breeze) []Sprite {
	for _, bed := range m.beds {
		if shade := w.shadeOf(bed.patch); shade > 0 {
			dst = append(dst, bed.sprite.Tinted(unseenGrass).Faded(shade))
		}
	}
	for i := range m.tufts {
		tuft := &m.tufts[i]
		lean, height := 0.09*wind.push(tuft.sway), float32(1)
		for _, v := range w.Visitors {
			aside, down := v.treads(tuft.sprite.At)
			lean += aside
			height *= 1 - down
		}
		tint := White.Toward(unseenGrass, w.shadeOf(tuft.patch))
		dst = append(dst, tuft.sprite.Stretched(1, height).Leaned(lean).Tinted(tint))
	}
	return dst
}

func (w *Weather) shadeOf(patch int) float32 {
	if patch >= len(w.Shade) {
		return 0
	}
	return clamp01(w.Shade[patch])
}

// treads gives how far a visitor leans a tuft aside, as a slope, and the share of its height that it loses.
func (v Visitor) treads(root Point) (aside, down float32) {
	const reachX, reachY = 76, 60
	x, y := (root.X-v.At.X)/reachX, (root.Y-v.At.Y)/reachY
	nearness := 1 - x*x - y*y
	if nearness <= 0 {
		return 0, 0
	}
	weight := ease(nearness) * clamp01(v.Presence)
	return 1.1 * x * weight, 0.2 * weight
}
