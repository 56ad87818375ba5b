package scene

import (
	"math"

	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
)

// moment is a time on a reel: between two frames, or after the last.
type moment struct {
	board       *chase.Map
	before, now *shot
	time        float32
	progress    float32 // from before (0) to now (1)
	calm        bool
}

func (r *Reel) momentAt(time float64) moment {
	frame := FrameAt(time, r.Last())
	return moment{r.meadow.board, &r.shots[max(frame-1, 0)], &r.shots[frame], float32(time), Clamp01(float32(time - float64(frame-1))), false}
}

// seconds is the clock of what moves for show alone.
func (m *moment) seconds() float32 {
	if m.calm {
		return 0
	}
	return m.time / FramesPerSecond
}

// sinceEnd is how far the epilogue has run, or 0.
func (m *moment) sinceEnd() float32 {
	if !m.now.Over() {
		return 0
	}
	return max(0, m.time-float32(m.now.Frame))
}

// blend moves from 0 to 1, or back, as a fact changes between the two frames.
func (m *moment) blend(before, now bool) float32 {
	value := func(fact bool) float32 {
		if fact {
			return 1
		}
		return 0
	}
	return value(before) + (value(now)-value(before))*Ease(m.progress)
}

// pose is how a character stands at a moment.
type pose struct {
	at       Point
	dir      grid.Dir
	heading  float32 // clockwise from east; it turns smoothly where dir jumps
	hop      float32
	width    float32
	height   float32
	running  bool
	presence float32
	deed     chase.Deed // the one under way
}

func headingOf(d grid.Dir) float32 { return float32(int(d)-int(grid.East)) * math.Pi / 2 }

func standing(cell grid.Cell, dir grid.Dir) pose {
	return pose{at: Centre(cell), dir: dir, heading: headingOf(dir), width: 1, height: 1, presence: 1}
}

func (m *moment) pose(role chase.Role) pose {
	was, is := &m.before.Figures[role], &m.now.Figures[role]
	// A character that comes into sight or leaves it fades where it is seen, and goes nowhere.
	if !is.Visible || !was.Visible {
		seen := is
		if was.Visible {
			seen = was
		}
		p := standing(seen.Cell, seen.Dir)
		p.presence = m.blend(was.Visible, is.Visible)
		return p
	}
	deeds := m.now.deeds[role]
	if len(deeds) == 0 || m.sinceEnd() > 0 {
		p := standing(is.Cell, is.Dir)
		// To cheer, a captor steps out from before or behind its catch.
		if m.now.Captured && role == chase.Chaser && is.Dir.Vector().X == 0 {
			for _, side := range []grid.Dir{grid.East, grid.West} {
				if beside := is.Cell.Step(side, 1); m.board.Tile(beside) != chase.Obstacle {
					p.at = p.at.Toward(Centre(beside), 0.88*Ease(m.sinceEnd()-0.8))
					break
				}
			}
		}
		return p
	}
	share := m.progress * float32(len(deeds))
	index := min(int(share), len(deeds)-1)
	facing := was.Dir
	if index > 0 {
		facing = deeds[index-1].Dir
	}
	if index == len(deeds)-1 {
		return during(deeds[index], facing, is.Dir, share-float32(index))
	}
	return during(deeds[index], facing, deeds[index].Dir, share-float32(index))
}

// during gives the pose a share t of the way through a deed.
func during(deed chase.Deed, facedBefore, facesAfter grid.Dir, t float32) pose {
	p := standing(deed.To, facesAfter)
	p.deed = deed
	swell := Sin(t * math.Pi)
	if facedBefore != facesAfter {
		quarters := (facedBefore.TurnsTo(facesAfter)+1)%4 - 1
		p.heading -= (1 - Ease(t)) * float32(quarters) * math.Pi / 2
		p.hop, p.width = 14*swell, 1-0.25*swell*swell
		if t < 0.5 {
			p.dir = facedBefore
		}
	}
	switch {
	case deed.Blocked():
		way := deed.Dir.Vector()
		p.at = p.at.Add(float32(way.X)*20*swell, float32(way.Z)*16*swell)
		p.width, p.height = 1-0.12*swell, 1+0.08*swell
	case deed.Kind == chase.Blinked || deed.Kind == chase.Teleported:
		if t < 0.5 {
			p.at = Centre(deed.From)
		}
		gone := swell * swell
		p.width, p.height, p.presence = 1-gone, 1+0.35*gone, 1-gone*gone
		if deed.Kind == chase.Teleported {
			p.height, p.dir = 1-gone, p.dir.Turned(int(t*4))
		}
	case deed.From != deed.To:
		p.at, p.running = Centre(deed.From).Toward(p.at, t), true
	case deed.Kind == chase.Cast:
		p.hop, p.height = 22*swell, 1+0.1*swell
	}
	return p
}
