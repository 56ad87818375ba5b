package scene

import "math"

// portalPool holds the moving parts of a portal. Its well of light is part of the ground.
type portalPool struct{ swirl, ring, mote Sprite }

func (m *Meadow) openPortals() {
	for _, c := range m.board.Portals {
		at := Centre(c)
		glow := stretchedOver(boardArt("ground-wash"), areaAround(at, 104, 86))
		if !m.board.Size.OnBorder(c) {
			m.paint(glow.Tinted(Hex(0xc9f6f0)).Faded(0.9))
		}
		m.paint(Put(boardArt("shadow-round"), at.Add(3, 5)).Faded(castShadowAlpha), Put(boardArt("portal-well"), at))
		m.portals = append(m.portals, portalPool{
			swirl: Put(boardArt("portal-swirl"), at).Layered(GroundDepth + 1),
			ring:  Put(boardArt("portal-ring"), at).Layered(GroundDepth + 2),
			mote:  Put(boardArt("mote"), at),
		})
	}
}

// dressPortals keeps all portals in step, which says that they are a pair.
func (m *Meadow) dressPortals(dst []Sprite, seconds float32) []Sprite {
	const motes = 6
	for _, p := range m.portals {
		dst = append(dst,
			p.swirl.Turned(1-1.1*seconds).Flat().Tinted(Hex(0xc9a8ff)).Faded(0.55),
			p.swirl.Turned(-2.3*seconds).Scaled(0.96+0.04*Sin(3*seconds)).Flat(),
			p.ring)
		for i := range motes {
			age := cycleShare(seconds/2.4 + float32(i)/motes)
			around := unitAt(2.4*float32(i) - 2*age)
			mote := p.mote.Scaled(1.1 * Sin(math.Pi*age))
			mote.At = mote.At.Add(36*around.X, 24*around.Y-56*age)
			dst = append(dst, mote.Layered(mote.Depth+24*around.Y))
		}
	}
	return dst
}
