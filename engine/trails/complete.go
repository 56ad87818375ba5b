package trails

import (
	"slices"

	"tailpanic/engine/grid"
)

// complete turns the closing trails into territory: claim, release, then fill.
func (s *State) complete(closing []int) {
	if len(closing) == 0 {
		return
	}
	before := s.board
	s.board = slices.Clone(before)

	var painted, enclosed, holes [2][]int32
	var released [2]int
	for _, seat := range closing {
		painted[seat] = s.Map.paintable(s.Painters[seat].Trail)
		enclosed[seat] = s.enclosedBy(seat, painted[seat])
	}
	s.giveUncontested(enclosed)
	s.giveUncontested(painted) // last, since a trail beats the other's enclosure
	for _, seat := range closing {
		released[opponent(seat)] = s.release(opponent(seat))
	}
	for _, seat := range closing {
		holes[seat] = s.holes(seat)
	}
	s.giveUncontested(holes)

	for seat := range s.Painters {
		p := &s.Painters[seat]
		var gained int
		p.Score, gained = tally(groundOf(seat), before, s.board)
		if slices.Contains(closing, seat) {
			p.LastClaimed = gained
			p.Events = append(p.Events, Event{Kind: Claimed, Tiles: gained, At: p.At, Trail: p.dropTrail()})
		}
		if released[seat] > 0 {
			p.Events = append(p.Events, Event{Kind: Released, Tiles: released[seat]})
		}
	}
}

// paintable gives the tiles of a trail that are not on a base.
func (m *Map) paintable(trail []grid.Cell) []int32 {
	tiles := make([]int32, 0, len(trail))
	for _, c := range trail {
		if m.Base(c) == Nobody {
			tiles = append(tiles, m.index(c))
		}
	}
	return tiles
}

// enclosedBy gives the tiles, walls and bases aside, that a seat would newly seal by painting some.
func (s *State) enclosedBy(seat int, painted []int32) (tiles []int32) {
	alone := slices.Clone(s.board)
	for _, i := range painted {
		alone[i] = groundOf(seat)
	}
	for i, sealed := range s.Map.sealed(alone, seat) {
		if sealed && s.Map.fixed[i] == unowned {
			tiles = append(tiles, int32(i))
		}
	}
	if tiles == nil {
		return nil
	}
	already := s.Map.sealed(s.board, seat)
	return slices.DeleteFunc(tiles, func(i int32) bool { return already[i] })
}

// giveUncontested gives each seat the tiles that it alone wants.
func (s *State) giveUncontested(wanted [2][]int32) {
	for seat, tiles := range wanted {
		for _, i := range tiles {
			if !slices.Contains(wanted[opponent(seat)], i) {
				s.board[i] = groundOf(seat)
			}
		}
	}
}

// release frees a seat's tiles that have no path to its base, and counts them.
func (s *State) release(seat int) (lost int) {
	for i, cut := range s.Map.cutOff(regionOf(s.board, groundOf(seat)), s.Map.bases[seat]) {
		if cut {
			s.board[i] = unowned
			lost++
		}
	}
	return lost
}

// holes gives the sealed, unowned tiles that connect to a seat's base through its territory and each other.
func (s *State) holes(seat int) (tiles []int32) {
	passable := regionOf(s.board, groundOf(seat))
	for i, sealed := range s.Map.sealed(s.board, seat) {
		if sealed && s.board[i] == unowned {
			passable[i] = true
			tiles = append(tiles, int32(i))
		}
	}
	if tiles == nil {
		return nil
	}
	apart := s.Map.cutOff(passable, s.Map.bases[seat])
	return slices.DeleteFunc(tiles, func(i int32) bool { return apart[i] })
}

func tally(ground tile, before, after []tile) (owned, gained int) {
	for i, t := range after {
		if t == ground {
			owned++
			if before[i] != ground {
				gained++
			}
		}
	}
	return owned, gained
}
