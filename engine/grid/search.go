package grid

import "slices"

// Mark says how a search treats a cell.
type Mark uint8

// The marks.
const (
	Shut Mark = iota
	Open
	Doubtful // the search asks about it, if it gets that far

	goalFlag Mark = 4
)

// Maze is a board of marks to search. A search uses it up, and Copy fills it again with no allocation.
type Maze struct {
	size   Square
	marks  []Mark // with a shut ring round the board, so that no step needs a bounds check
	queue  []int32
	parent []int32 // of each entry of the queue
}

// Maze gives a maze with every cell marked.
func (s Square) Maze(mark func(Cell) Mark) *Maze {
	m := &Maze{size: s, marks: make([]Mark, (s+2)*(s+2))}
	for c := range s.Cells {
		m.marks[m.index(c)] = mark(c)
	}
	return m
}

func (m *Maze) index(c Cell) int32 { return int32((c.Z+1)*int(m.size+2) + c.X + 1) }

func (m *Maze) cell(index int32) Cell {
	width := int32(m.size + 2)
	return Cell{int(index%width - 1), int(index/width - 1)}
}

// Copy makes the maze the same as another.
func (m *Maze) Copy(other *Maze) { m.size, m.marks = other.size, append(m.marks[:0], other.marks...) }

// Close shuts a cell, if it is on the board.
func (m *Maze) Close(c Cell) {
	if m.size.Has(c) {
		m.marks[m.index(c)] &= goalFlag
	}
}

// AddGoal makes a cell a goal, if it is on the board. It must still be entered like any other.
func (m *Maze) AddGoal(c Cell) {
	if m.size.Has(c) {
		m.marks[m.index(c)] |= goalFlag
	}
}

// Path searches breadth first, neighbours in Dirs order, and gives the way from start to the
// first goal reached, both included, or nil. canEnter is asked at most once about each doubtful
// cell, and never about start.
func (m *Maze) Path(start Cell, canEnter func(Cell) bool) []Cell {
	if !m.size.Has(start) {
		return nil
	}
	last, found := m.flood(m.index(start), canEnter)
	if !found {
		return nil
	}
	length := 0
	for i := last; i >= 0; i = m.parent[i] {
		length++
	}
	path := make([]Cell, length)
	for i := last; i >= 0; i = m.parent[i] {
		length--
		path[length] = m.cell(m.queue[i])
	}
	return path
}

// flood gives the place in the queue of the first goal, or else of the last cell reached.
func (m *Maze) flood(start int32, canEnter func(Cell) bool) (last int32, found bool) {
	area, width := m.size.Area(), int32(m.size+2)
	m.queue, m.parent = slices.Grow(m.queue[:0], area)[:area], slices.Grow(m.parent[:0], area)[:area]
	marks, queue, parent, tail := m.marks, m.queue, m.parent, int32(1)
	queue[0], parent[0], marks[start] = start, -1, marks[start]&goalFlag
	steps := [4]int32{North: -width, East: 1, South: width, West: -1}
	for head := int32(0); head < tail; head++ {
		at := queue[head]
		if marks[at] != Shut {
			return head, true
		}
		for _, step := range &steps {
			next := at + step
			mark := marks[next]
			if mark&^goalFlag == Shut {
				continue
			}
			if marks[next] = mark & goalFlag; mark&Open != 0 || canEnter(m.cell(next)) {
				queue[tail], parent[tail] = next, head
				tail++
			}
		}
	}
	return tail - 1, false
}

// Path is Maze.Path for one search, which asks about every cell.
func (s Square) Path(start Cell, isGoal, canEnter func(Cell) bool) []Cell {
	m := s.Maze(func(Cell) Mark { return Doubtful })
	for c := range s.Cells {
		if isGoal(c) {
			m.AddGoal(c)
		}
	}
	return m.Path(start, canEnter)
}

// OpenIf marks a cell open or shut.
func OpenIf(open bool) Mark {
	if open {
		return Open
	}
	return Shut
}

// Regions numbers the 4-connected groups of member cells from 1, in reading order.
// It gives each cell's number by Index (0 for other cells), and how many groups there are.
func (s Square) Regions(member func(Cell) bool) (numbers []int, count int) {
	numbers = make([]int, s.Area())
	m := s.Maze(func(c Cell) Mark { return OpenIf(member(c)) })
	for first, mark := range m.marks {
		if mark == Shut {
			continue
		}
		count++
		last, _ := m.flood(int32(first), nil)
		for _, index := range m.queue[:last+1] {
			numbers[s.Index(m.cell(index))] = count
		}
	}
	return numbers, count
}
