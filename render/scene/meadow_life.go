package scene

import (
	"math"

	"tailpanic/engine/chase"
)

// butterfly loops round the place of its sprite.
type butterfly struct {
	sprite Sprite
	lead   float32 // seconds ahead of the match
}

func (m *Meadow) releaseButterflies() {
	const most, fromEdge = 5, 3
	colours := [...]Colour{White, Hex(0xfff3c4), Hex(0xffe0ea)}
	last := int(m.board.Size) - 1
	for c := range m.board.Size.Cells {
		inland := min(c.X, c.Z, last-c.X, last-c.Z) >= fromEdge
		w := m.whimAt(c, butterflyWhim)
		if inland && m.board.Tile(c) == chase.Empty && w.chance(0.015) && len(m.butterflies) < most {
			sprite := Put(boardArt("butterfly"), Centre(c)).Tinted(colours[w.below(len(colours))])
			m.butterflies = append(m.butterflies, butterfly{sprite, w.between(0, 100)})
		}
	}
}

func (m *Meadow) dressButterflies(dst []Sprite, seconds float32) []Sprite {
	for _, b := range m.butterflies {
		t := seconds + b.lead
		s := b.sprite.Stretched(0.7+0.3*Sin(13*t), 1).Turned(0.5 * Cos(0.37*t))
		s.At = s.At.Add(110*Sin(0.37*t)+24*Sin(1.3*t), 60*Sin(0.53*t)+7*Sin(4.1*t))
		dst = append(dst, s.Layered(s.At.Y+CellDepth))
	}
	return dst
}

func (m *Meadow) dressSmoke(dst []Sprite, seconds float32) []Sprite {
	const puffs = 5
	for _, mouth := range m.chimneys {
		for i := range puffs {
			age := cycleShare(seconds/5 + float32(i)/puffs)
			puff := mouth.Turned(age + float32(i)).Scaled(0.45 + 0.85*age).Faded(0.85 * Ease(8*age) * Ease(1.4*(1-age)))
			puff.At = puff.At.Add(44*age*age+5*Sin(7*age), -92*age)
			dst = append(dst, puff)
		}
	}
	return dst
}

// cycleShare gives how far through its current cycle, from 0 to 1, a count of cycles is.
func cycleShare(cycles float32) float32 { return cycles - float32(math.Floor(float64(cycles))) }
