package scene

import (
	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
)

func (m *Meadow) buildFence(run wallRun) {
	posts := m.fencePosts(run)
	w := m.whimAt(run.first, strewWhim)
	for i := 1; i < len(posts); i++ {
		from, to := posts[i-1], posts[i]
		if run.along == grid.East {
			m.raise(run, Put(w.art("fence-across-a", "fence-across-b"), from).Stretched((to.X-from.X)/CellWidth, 1))
		} else {
			m.raise(run, Put(boardArt("fence-down"), from).Stretched(1, (to.Y-from.Y)/CellDepth))
		}
	}
	for _, at := range posts {
		m.raise(run, Put(boardArt("fence-post"), at).Leaned(w.between(-0.06, 0.06)).Layered(at.Y+1))
	}
}

// fencePosts puts a post on each line between cells, which helps the eye to count them.
func (m *Meadow) fencePosts(run wallRun) []Point {
	ring := m.fenceRing()
	var posts []Point
	for i := range run.first.Distance(run.last) + 2 {
		after := run.first.Step(run.along, i)
		before := after.Step(run.along, -1)
		// The post in a corner cell stands in for the one on the line beside it.
		if m.board.Size.Has(before) && m.board.Size.Has(after) && (m.isCorner(before) || m.isCorner(after)) {
			continue
		}
		at := Centre(before).Toward(Centre(after), 0.5).Add(run.fence.X, run.fence.Y)
		posts = append(posts, Point{min(max(at.X, ring.Min.X), ring.Max.X), min(max(at.Y, ring.Min.Y), ring.Max.Y)})
	}
	return posts
}

func (m *Meadow) isCorner(c grid.Cell) bool {
	last := int(m.board.Size) - 1
	return (c.X == 0 || c.X == last) && (c.Z == 0 || c.Z == last)
}

// fenceRing gives the lines that the four fences stand on.
func (m *Meadow) fenceRing() Rect {
	last := int(m.board.Size) - 1
	north, west, east, south := wallSides[0], wallSides[1], wallSides[2], wallSides[3]
	return Rect{
		Centre(grid.Cell{}).Add(west.fence.X, north.fence.Y),
		Centre(grid.Cell{X: last, Z: last}).Add(east.fence.X, south.fence.Y),
	}
}

func (m *Meadow) hangLamps() {
	last, ring := int(m.board.Size)-1, m.fenceRing()
	corners := [...]struct {
		cell grid.Cell
		at   Point
	}{
		{grid.Cell{}, ring.Min},
		{grid.Cell{X: last}, Point{ring.Max.X, ring.Min.Y}},
		{grid.Cell{Z: last}, Point{ring.Min.X, ring.Max.Y}},
		{grid.Cell{X: last, Z: last}, ring.Max},
	}
	for _, corner := range corners {
		if m.board.Prop(corner.cell) == chase.Wall {
			m.stand(Put(boardArt("fence-lamp"), corner.at).Layered(corner.at.Y+2), 0)
		}
	}
}
