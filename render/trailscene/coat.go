package trailscene

import (
	"slices"

	"tailpanic/engine/grid"
	"tailpanic/engine/trails"
)

// floodTicks is the longest that paint takes to spread from a trail to the far side of its claim.
const floodTicks = 3.5

// coat is the paint on every tile, row by row. Shots share one until a claim changes it.
type coat []daub

// daub is the paint on one tile, and its last change.
type daub struct {
	owner, former int8
	upstream      grid.Dir // where the flood comes from
	frame         int16    // of the change; 0 if there has been none
	delay         float32  // ticks until the flood reaches it
	crossing      float32  // ticks that the flood takes over one tile
}

func firstCoat(s *trails.State) coat {
	var first coat
	for cell := range s.Map.Cells {
		owner := int8(s.Owner(cell))
		first = append(first, daub{owner: owner, former: owner})
	}
	return first
}

// next gives the coat of the state that follows this one's.
func (c coat) next(s *trails.State, frame int) coat {
	var sources []grid.Cell
	for _, p := range s.Painters {
		for _, event := range p.Events {
			if event.Kind == trails.Claimed {
				sources = append(sources, event.Trail...)
			}
		}
	}
	if len(sources) == 0 {
		return c
	}
	next, farthest := slices.Clone(c), float32(0)
	for cell := range s.Map.Cells {
		d := &next[indexOf(s.Map, cell)]
		if owner := int8(s.Owner(cell)); owner != d.owner {
			nearest := slices.MinFunc(sources, func(a, b grid.Cell) int { return a.Distance(cell) - b.Distance(cell) })
			upstream := slices.MinFunc(grid.Dirs[:], func(a, b grid.Dir) int {
				return cell.Step(a, 1).Distance(nearest) - cell.Step(b, 1).Distance(nearest)
			})
			*d = daub{owner: owner, former: d.owner, upstream: upstream, frame: int16(frame), delay: float32(nearest.Distance(cell))}
			farthest = max(farthest, d.delay)
		}
	}
	ticksPerTile := min(1, floodTicks/max(farthest, 1))
	for i := range next {
		if int(next[i].frame) == frame {
			next[i].delay, next[i].crossing = next[i].delay*ticksPerTile, ticksPerTile
		}
	}
	return next
}

// turnsAt is the age at which the tile shows its new owner. That is within the tick, so that a paused
// frame is true; only the depth of the colour and the last of the old paint come later.
func (d daub) turnsAt() float32 { return wetAt + 0.45*d.delay/floodTicks }
