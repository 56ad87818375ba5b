package huntscene

import (
	"strconv"

	"tailpanic/engine/grid"
	"tailpanic/engine/hunt"
	"tailpanic/render/scene"
)

// sides marks those that are held in their holders' colours, and those that would help with the number missing.
func (c *composer) sides() {
	holds := c.now.holds()
	for i := range holds {
		hold := &holds[i]
		for _, side := range grid.Dirs {
			at := centre(hold.At.Side(side))
			// A mark on the shared edge tells which target a side belongs to.
			edge := at.Toward(centre(hold.At), 0.5)
			if holder := hold.Sides[side]; holder != 0 {
				c.put(scene.Put(c.art.held, at).Tinted(seatColours[holder.First()].Toward(cream, 0.3)).Faded(0.9).Layered(sideDepth))
				c.put(scene.Put(c.art.tick, edge.Add(0, -10)).Scaled(0.8).Layered(markDepth))
			} else if hold.Helps[side] {
				wedge := scene.Put(c.art.wedge, edge).Scaled(0.8).Turned(turn / 4 * float32(grid.West.TurnsTo(side)))
				c.put(wedge.Tinted(hintYellow).Layered(markDepth))
				if fewest(holds, hold.At.Side(side)) == hold {
					c.put(scene.Put(c.art.needed, at).Scaled(1 + 0.04*c.sway(6, 0)).Layered(sideDepth))
					c.write(strconv.Itoa(int(hold.Needs)), scene.Put(nil, at).Scaled(0.68).Tinted(hintYellow).Layered(markDepth))
				}
			}
		}
	}
}

var hintYellow = scene.Hex(0xffe27a)

// fewest gives the hold that is nearest to done among those that a hunter on a tile would help, or nil.
func fewest(holds []hunt.Hold, at hunt.Spot) (best *hunt.Hold) {
	for i := range holds {
		for _, side := range grid.Dirs {
			if hold := &holds[i]; hold.Helps[side] && hold.At.Side(side) == at && (best == nil || hold.Needs < best.Needs) {
				best = hold
			}
		}
	}
	return best
}
