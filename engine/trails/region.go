package trails

// region is a set of tiles, laid out like a board. It never includes the ring round the map.
type region []bool

func regionOf(board []tile, kinds ...tile) region {
	var wanted [beyond + 1]bool
	for _, kind := range kinds {
		wanted[kind] = true
	}
	r := make(region, len(board))
	for i, t := range board {
		r[i] = wanted[t]
	}
	return r
}

// cutOff takes out of r every tile with a path through r to one of the sources, and gives what is left.
func (m *Map) cutOff(r region, sources []int32) region {
	pending := make([]int32, 0, Size*Size)
	reach := func(i int32) {
		if r[i] {
			r[i] = false
			pending = append(pending, i)
		}
	}
	for _, i := range sources {
		reach(i)
	}
	row := int32(m.Width + 2)
	for len(pending) > 0 {
		i := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		reach(i - row)
		reach(i + row)
		reach(i - 1)
		reach(i + 1)
	}
	return r
}

// sealed gives the tiles that a seat's territory cuts off from the edge. Walls seal nothing.
func (m *Map) sealed(board []tile, seat int) region {
	return m.cutOff(regionOf(board, unowned, wall, groundOf(opponent(seat))), m.rim)
}
