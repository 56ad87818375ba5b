package scene

import (
	"math"

	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
)

// wallSide is one edge of the outer wall: a hedgerow, with a rail fence on its inner side
// that sets it apart from any tall grass beside it.
type wallSide struct {
	inward, along grid.Dir
	hedge, fence  Point   // from the centre of a cell
	shadowTurn    float32 // radians
	shadowLength  float32
}

// wallSides lists the sides from back to front.
var wallSides = [...]wallSide{
	{grid.South, grid.East, Point{0, -6}, Point{0, 38}, 0, 1.3},
	{grid.East, grid.South, Point{-10, -6}, Point{38, 0}, -math.Pi / 2, 1.5},
	{grid.West, grid.South, Point{10, -6}, Point{-38, 0}, math.Pi / 2, 0.5},
	{grid.North, grid.East, Point{0, 12}, Point{0, -20}, math.Pi, 0.5},
}

// wallRun is an unbroken stretch of wall along one side.
type wallRun struct {
	wallSide
	first, last grid.Cell
}

func (m *Meadow) plantHedge() {
	m.cutBank()
	runs := m.wallRuns()
	for _, run := range runs {
		m.shadeWall(run)
	}
	for _, run := range runs {
		m.growBushes(run)
	}
	for _, run := range runs {
		m.buildFence(run)
	}
	m.hangLamps()
}

// cutBank shows the earth under the board's near edge.
func (m *Meadow) cutBank() {
	last := int(m.board.Size) - 1
	for x := range last + 1 {
		c := grid.Cell{X: x, Z: last}
		at := Centre(c).Add(0, CellDepth/2+4)
		switch x {
		case 0:
			m.paint(Put(boardArt("bank-end"), at))
		case last:
			m.paint(Put(boardArt("bank-end"), at).Stretched(-1, 1))
		default:
			m.paint(Put(m.whimAt(c, turfWhim).art("bank-a", "bank-b"), at))
		}
	}
}

func (m *Meadow) wallRuns() []wallRun {
	var runs []wallRun
	for _, side := range wallSides {
		walled := func(c grid.Cell) bool {
			return m.board.Prop(c) == chase.Wall && !m.board.Size.Has(c.Step(side.inward, -1))
		}
		for _, first := range m.board.Obstacles {
			if !walled(first) || walled(first.Step(side.along, -1)) {
				continue
			}
			last := first
			for walled(last.Step(side.along, 1)) {
				last = last.Step(side.along, 1)
			}
			runs = append(runs, wallRun{side, first, last})
		}
	}
	return runs
}

// raise adds a piece of wall. Only the south side can stand before a character; the rest joins the backdrop.
func (m *Meadow) raise(run wallRun, s Sprite) {
	if run.inward == grid.North {
		m.stand(s, 0)
	} else {
		m.paint(s)
	}
}

// shadeWall uses one sprite for a whole run, since translucent pieces would show their joints.
func (m *Meadow) shadeWall(run wallRun) {
	art, from, to := boardArt("shadow-edge"), Centre(run.first), Centre(run.last)
	span := (to.X - from.X + to.Y - from.Y) / artArea(art, Point{}).Size().X
	at := from.Toward(to, 0.5).Add(run.fence.X*0.8, run.fence.Y*0.8)
	m.paint(Put(art, at).Stretched(span, run.shadowLength).Turned(run.shadowTurn).Faded(castShadowAlpha))
	// Gaps between the bushes show deep shade, not bright turf.
	under := Rect{from.Add(run.hedge.X-28, run.hedge.Y-16), to.Add(run.hedge.X+28, run.hedge.Y+30)}
	m.paint(stretchedOver(boardArt("ground-fill"), under).Tinted(Hex(0x1d4d3d)))
}

func (m *Meadow) growBushes(run wallRun) {
	w := m.whimAt(run.first, propWhim)
	from, to := Centre(run.first), Centre(run.last)
	gaps := max(1, int((to.X-from.X)/62+(to.Y-from.Y)/46))
	for i := range gaps + 1 {
		at := w.near(from.Toward(to, float32(i)/float32(gaps)).Add(run.hedge.X, run.hedge.Y), 4, 4)
		art := w.art("hedge-a", "hedge-b", "hedge-c")
		if w.chance(0.2) {
			art = w.art("hedge-roses", "hedge-may")
		}
		m.raise(run, Put(art, at).Scaled(w.between(0.9, 1.06)))
	}
}
