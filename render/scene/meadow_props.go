package scene

import (
	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
)

// standingProp is an obstacle, or a piece of one.
type standingProp struct {
	sprite Sprite
	area   Rect    // what it hides
	give   float32 // the slope that it leans to in a full breeze
	sway   swayPhase
}

// treeKinds has an entry for each share of the trees. Leaves lie under those with a fallen colour.
var treeKinds = []struct {
	art    string
	fallen Colour
}{
	{art: "tree-oak"}, {art: "tree-oak"}, {art: "tree-oak"},
	{art: "tree-lime"}, {art: "tree-lime"}, {art: "tree-lime"},
	{art: "tree-pine"}, {art: "tree-pine"}, {art: "tree-pine"},
	{art: "tree-apple"},
	{"tree-blossom", Hex(0xfbd5d6)}, {"tree-blossom", Hex(0xfff0ea)},
	{"tree-autumn", Hex(0xe9b04b)},
}

func (m *Meadow) placeProps() {
	round, square := boardArt("shadow-round"), boardArt("shadow-square")
	for _, c := range m.board.Obstacles {
		w, at := m.whimAt(c, propWhim), Centre(c)
		switch m.board.Prop(c) {
		case chase.Tree:
			m.plantTree(at, w)
		case chase.Rock:
			m.paint(Put(round, at.Add(10, 15)).Stretched(0.98, 0.74).Faded(castShadowAlpha))
			// Taking the shapes in turn keeps two of a kind from lying side by side.
			shape := [...]string{"rock-boulder", "rock-mossy", "rock-cluster"}[(c.X+2*c.Z)%3]
			m.stand(Put(boardArt(shape), at).Stretched(1, w.between(0.9, 1.04)).Leaned(w.between(-0.08, 0.08)), 0)
		case chase.Crate:
			m.paint(Put(square, at.Add(9, 9)).Stretched(0.92, 0.8).Faded(castShadowAlpha))
			art := w.art("crate-braced", "crate-braced", "crate-strapped", "crate-apples")
			// A tall stack would blur into whatever stands behind it.
			if m.board.Tile(c.Step(grid.North, 1)) == chase.Empty && w.chance(0.25) {
				art = boardArt("crate-stack")
			}
			m.stand(Put(art, w.near(at, 4, 0)).Stretched(1, 0.88).Turned(w.between(-0.07, 0.07)), 0)
		}
	}
}

func (m *Meadow) plantTree(at Point, w *whim) {
	kind := treeKinds[w.below(len(treeKinds))]
	m.paint(Put(boardArt("fallen-leaves"), at.Add(4, 18)).Tinted(kind.fallen))
	m.paint(Put(boardArt("shadow-round"), at.Add(12, 21)).Stretched(0.98, 0.7).Faded(castShadowAlpha))
	tone := White.Toward(Colour{0.92, 0.97, 0.98, 1}, w.between(0, 1))
	m.stand(Put(boardArt(kind.art), at).Stretched(w.between(0.96, 1.02), w.between(0.94, 1.02)).Tinted(tone), 0.022)
}

func (m *Meadow) placeHouse() {
	corner := grid.Cell{X: chase.HouseAt, Z: chase.HouseAt}
	if m.board.Prop(corner) != chase.House {
		return
	}
	const halfWidth, halfDepth = chase.HouseSize * CellWidth / 2, chase.HouseSize * CellDepth / 2
	at := Centre(corner).Add(halfWidth-CellWidth/2, halfDepth-CellDepth/2)
	if int(m.board.Size) > chase.HouseAt+chase.HouseSize+2 {
		m.paint(Put(boardArt("dooryard"), at.Add(0, halfDepth)))
	}
	m.paint(Put(boardArt("shadow-house"), at).Faded(castShadowAlpha))
	// It stands at its back row, so that it never hides a tail that swings in from beside it.
	m.stand(Put(boardArt("house"), at).Layered(Centre(corner).Y), 0)
	m.chimneys = append(m.chimneys, Put(boardArt("smoke"), at.Add(72, -140)).Layered(Centre(corner).Y))
}

func (m *Meadow) inDooryard(c grid.Cell) bool {
	return m.board.Prop(c.Step(grid.North, 1)) == chase.House || m.board.Prop(c.Step(grid.North, 2)) == chase.House
}

// stand adds an obstacle, just behind any character in its own row.
func (m *Meadow) stand(s Sprite, give float32) {
	m.props = append(m.props, standingProp{s.Layered(s.Depth - 1), artArea(s.Art, s.At), give, swayAt(s.At, 0)})
}

func (m *Meadow) dressProps(dst []Sprite, visitors []Visitor, wind breeze) []Sprite {
	const seeThrough = 0.5
	for i := range m.props {
		prop := &m.props[i]
		var hiding float32
		for _, v := range visitors {
			hiding = max(hiding, prop.hides(v))
		}
		dst = append(dst, prop.sprite.Leaned(prop.give*wind.push(prop.sway)).Faded(1-seeThrough*hiding))
	}
	return dst
}

// hides gives how far, from 0 to 1, the prop is in the way of seeing a visitor.
func (p *standingProp) hides(v Visitor) float32 {
	const (
		halfWidth, height, toes = 45, 120, 10 // a visitor's box, from its feet
		brush                   = 10          // sprites' corners are empty, so this much overlap hides nothing
	)
	ahead := p.sprite.Depth - v.At.Y
	across := min(p.area.Max.X, v.At.X+halfWidth) - max(p.area.Min.X, v.At.X-halfWidth) - brush
	if ahead <= 0 || across <= 0 {
		return 0
	}
	down := min(p.area.Max.Y, v.At.Y+toes) - max(p.area.Min.Y, v.At.Y-height)
	return Ease(across/50) * Ease(down/30) * Ease(ahead/30) * Clamp01(v.Presence)
}
