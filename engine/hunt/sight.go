package hunt

// WindowSize is the edge of the square that a seat sees, and GrassRange how near it must be to see a forager in grass.
const (
	WindowSize = 11
	GrassRange = 2
)

// Sight says that something is seen, or else why it is not.
//
// The functions that give one take eyes: the seats whose sight is pooled. No seats at all see everything on the board.
type Sight uint8

// The sights, from the nearest to being seen.
const (
	Seen        Sight = iota
	InGrass           // a forager in tall grass, beyond GrassRange
	OutOfWindow       // beyond the window
	OffBoard          // a seat that is tagged or not connected
)

// Window is the square that a seat sees, named by its north-west corner.
type Window Spot

// Has reports whether a tile is in the window.
func (w Window) Has(at Spot) bool {
	return at.X >= w.X && at.X < w.X+WindowSize && at.Z >= w.Z && at.Z < w.Z+WindowSize
}

// Window gives the square round the hunter, pushed back onto the board. A tagged forager keeps its own.
func (h *Hunter) Window() Window {
	corner := func(own int8) int8 { return min(max(own-WindowSize/2, 0), int8(Size)-WindowSize) }
	return Window{corner(h.At.X), corner(h.At.Z)}
}

// SightOfTile holds for a tile, and for any animal, item or corpse on it.
func (s *State) SightOfTile(eyes Slots, at Spot) Sight { return s.sight(eyes, at, false) }

// SightOfHunter holds for a seat's character.
func (s *State) SightOfHunter(eyes Slots, slot int) Sight {
	h := &s.Hunters[slot]
	if !h.OnBoard() {
		return OffBoard
	}
	return s.sight(eyes, h.At, s.IsInCover(slot))
}

// IsInCover reports whether a seat is a forager in tall grass.
func (s *State) IsInCover(slot int) bool {
	h := &s.Hunters[slot]
	return h.Role == Forages && s.Forest.Terrain(h.At.Cell()) == Grass
}

// SightOfEvent holds for one of the state's Events. A seat knows of all in which it had a part.
func (s *State) SightOfEvent(eyes Slots, e Event) Sight {
	switch {
	case e.Type == RoundBegan, e.Type == RoundEnded, eyes&e.Who != 0, e.Type == Tagged && eyes.Has(int(e.Victim)):
		return Seen
	case e.Type == Placed, e.Type == Foraged:
		return s.sight(eyes, e.At, s.IsInCover(e.Who.First()))
	}
	return s.SightOfTile(eyes, e.At)
}

func (s *State) sight(eyes Slots, at Spot, inCover bool) Sight {
	if eyes == 0 {
		return Seen
	}
	best := OutOfWindow
	for slot := range eyes.All {
		switch viewer := &s.Hunters[slot]; {
		case !viewer.Connected || !viewer.Window().Has(at):
		case inCover && viewer.At.Distance(at) > GrassRange:
			best = InGrass
		default:
			return Seen
		}
	}
	return best
}
