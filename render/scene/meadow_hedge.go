package scene

import (
	"math"

	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
)

// plantHedge draws the outer wall: runs of hedge, a stone pillar wherever one ends or turns,
// and the cut earth under the board's near edge.
func (m *Meadow) plantHedge() {
	m.shadeHedge()
	for c := range m.board.Size.Cells {
		w, at := m.whimAt(c, propWhim), Centre(c)
		if c.Z == int(m.board.Size)-1 {
			m.paint(Put(w.art("bank-a", "bank-b"), at.Add(0, CellDepth/2)))
		}
		if m.board.Prop(c) != chase.Wall {
			continue
		}
		walled := func(d grid.Dir) bool { return m.board.Prop(c.Step(d, 1)) == chase.Wall }
		bloom := [...]string{"plain", "plain", "plain", "plain", "roses", "may"}[w.below(6)]
		switch {
		case walled(grid.West) && walled(grid.East):
			m.stand(Put(boardArt("hedge-across-"+bloom), at), 0)
		case walled(grid.North) && walled(grid.South):
			m.stand(Put(boardArt("hedge-down-"+bloom), at), 0)
		default:
			m.stand(Put(boardArt("pillar"), at).Layered(at.Y+0.5), 0)
		}
	}
}

// shadeHedge lays the hedge's shadow: long under the north and west sides, a mere contact under the others.
func (m *Meadow) shadeHedge() {
	art := boardArt("shadow-edge")
	width := artArea(art, Point{}).Size().X
	sides := [...]struct {
		inward             grid.Dir
		turn, span, length float32
	}{
		{grid.South, 0, CellWidth, 1.7},
		{grid.East, -math.Pi / 2, CellDepth, 1.8},
		{grid.West, math.Pi / 2, CellDepth, 0.6},
		{grid.North, math.Pi, CellWidth, 1},
	}
	for _, side := range sides {
		along := side.inward.Turned(1)
		casts := func(c grid.Cell) bool {
			return m.board.Prop(c) == chase.Wall && !m.board.Size.Has(c.Step(side.inward, -1))
		}
		for _, first := range m.board.Obstacles {
			if !casts(first) || casts(first.Step(along, -1)) {
				continue
			}
			// One sprite for a whole run, since translucent pieces would show their joints.
			cells := 0
			for casts(first.Step(along, cells+1)) {
				cells++
			}
			v := side.inward.Vector()
			at := Centre(first).Toward(Centre(first.Step(along, cells)), 0.5).Add(float32(v.X)*40, float32(v.Z)*36)
			m.paint(Put(art, at).Stretched(float32(cells)*side.span/width, side.length).Turned(side.turn).Faded(castShadowAlpha))
		}
	}
}
