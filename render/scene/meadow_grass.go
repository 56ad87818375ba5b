package scene

import (
	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
)

// grassBed is a piece of the dark floor under tall grass.
type grassBed struct {
	sprite Sprite
	patch  int
}

type grassTuft struct {
	sprite Sprite
	height float32
	patch  int
	sway   swayPhase
}

// unseenGrass turns the greens of a patch that the viewer cannot see into to a dusky teal.
var unseenGrass = Colour{0.45, 0.6, 1.1, 1}

func (m *Meadow) sowGrass() {
	for _, c := range m.board.Grass {
		m.digBeds(c)
		m.growTufts(c)
	}
	shadow := boardArt("shadow-round")
	for _, bed := range m.beds {
		m.paint(Put(shadow, bed.sprite.At.Add(8, 7)).Stretched(0.95, 0.98).Faded(castShadowAlpha / 2))
	}
	for _, bed := range m.beds {
		m.paint(bed.sprite)
	}
	for _, c := range m.board.Grass {
		m.fringeGrass(c)
	}
}

func (m *Meadow) fringeGrass(c grid.Cell) {
	w := m.whimAt(c, strewWhim)
	sprout := func(x, y float32) {
		m.paint(Put(boardArt("grass-fringe"), w.near(Centre(c).Add(x, y), 4, 3)).Scaled(w.between(0.8, 1.15)))
	}
	if !m.grassAt(c, 0, 1) {
		sprout(w.between(-28, -10), 42)
		sprout(w.between(10, 28), 42)
	}
	for _, side := range [...]int{-1, 1} {
		if !m.grassAt(c, side, 0) {
			sprout(float32(side)*38, w.between(-6, 24))
		}
	}
}

// digBeds lays a bed smaller than its cell, and bridges it to others across sides but never across
// a lone corner, so that bare turf always parts two patches.
func (m *Meadow) digBeds(c grid.Cell) {
	dig := func(x, y float32) {
		sprite := Put(boardArt("grass-bed"), Centre(c).Add(x, y)).Layered(GroundDepth)
		m.beds = append(m.beds, grassBed{sprite, m.board.Patch(c)})
	}
	dig(0, 0)
	east, south := m.grassAt(c, 1, 0), m.grassAt(c, 0, 1)
	if east {
		dig(CellWidth/2, 0)
	}
	if south {
		dig(0, CellDepth/2)
	}
	if east && south && m.grassAt(c, 1, 1) {
		dig(CellWidth/2, CellDepth/2)
	}
}

func (m *Meadow) grassAt(c grid.Cell, x, z int) bool {
	return m.board.Tile(grid.Cell{X: c.X + x, Z: c.Z + z}) == chase.Grass
}

// growTufts plants two staggered rows of two: one behind a visitor's feet and one before them.
func (m *Meadow) growTufts(c grid.Cell) {
	w := m.whimAt(c, grassWhim)
	for _, row := range [...]int{-1, 1} {
		for _, side := range [...]int{-1, 1} {
			offset := w.near(Point{float32(24*side + 12*row), float32(11 + 20*row)}, 4, 5)
			width, height := w.between(0.95, 1.1), w.between(0.82, 1.18)
			// Tufts on the rim are drawn in, and most of all at a corner, to keep the patch within its cells.
			openSide, openEnd := !m.grassAt(c, side, 0), !m.grassAt(c, 0, row)
			if openSide {
				offset.X, width = float32(side)*w.between(14, 22), 0.92*width
			}
			if openEnd && row < 0 {
				height *= 0.86
			}
			if openSide && openEnd {
				offset, height = Point{float32(side) * 15, offset.Y - float32(3*row)}, 0.86*height
			}
			m.growTuft(c, Centre(c).Add(offset.X, offset.Y), Point{width, height}, w)
		}
	}
}

func (m *Meadow) growTuft(c grid.Cell, root, size Point, w *whim) {
	art := w.art("tuft-a", "tuft-b", "tuft-c", "tuft-d")
	if w.chance(0.1) {
		art = boardArt("tuft-seeding")
	}
	// Broad bands of tone keep a large patch from looking like carpet.
	dusk := 0.35 + 0.35*Sin(root.X/83+2*Sin(root.Y/71)) + w.between(0, 0.3)
	sprite := Put(art, root).Stretched(size.X, size.Y).Tinted(White.Toward(Colour{0.8, 0.9, 0.92, 1}, dusk))
	m.tufts = append(m.tufts, grassTuft{sprite, float32(art.Anchor.Y) * size.Y, m.board.Patch(c), swayAt(root, w.between(0, 0.9))})
}

func (m *Meadow) dressGrass(dst []Sprite, w Weather, wind breeze) []Sprite {
	for _, bed := range m.beds {
		if shade := w.shadeOf(bed.patch); shade > 0 {
			dst = append(dst, bed.sprite.Tinted(White.Toward(unseenGrass, shade)))
		}
	}
	for i := range m.tufts {
		tuft := &m.tufts[i]
		lean, height := 0.09*wind.push(tuft.sway), float32(1)
		for _, v := range w.Visitors {
			aside, left := v.treads(tuft)
			lean += aside
			height = min(height, left)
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
	return Clamp01(w.Shade[patch])
}

// treads gives the slope that a visitor leans a tuft aside by, and the share of its height that is left.
func (v Visitor) treads(tuft *grassTuft) (aside, left float32) {
	const (
		reach  = 84
		ankles = 22 // how far up a visitor the grass may come
	)
	x, y := tuft.sprite.At.X-v.At.X, tuft.sprite.At.Y-v.At.Y
	apart := max(x, -x)
	if apart >= reach || max(y, -y) >= reach {
		return 0, 1
	}
	presence := Clamp01(v.Presence)
	aside = x / reach * Ease(1-(x*x+2*y*y)/(reach*reach)) * presence
	// Tufts just behind bow too, so that none jumps as the visitor walks through it.
	room := ankles + max(y, -3*y)
	return aside, 1 - max(0, 1-room/tuft.height)*Ease(2*(1-apart/reach))*presence
}
