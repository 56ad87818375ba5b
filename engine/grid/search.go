package grid

import "slices"

// Path searches breadth first, neighbours in Dirs order, and gives the way from start to the
// first goal reached, both included, or nil. canEnter is asked at most once a cell, and never
// about start.
func (s Square) Path(start Cell, isGoal, canEnter func(Cell) bool) []Cell {
	if !s.Has(start) {
		return nil
	}
	type visit struct {
		cell   Cell
		parent int
	}
	asked := make([]bool, s.Area())
	asked[s.Index(start)] = true
	queue := append(make([]visit, 0, 128), visit{start, -1})
	for head := 0; head < len(queue); head++ {
		at := queue[head].cell
		if isGoal(at) {
			var path []Cell
			for i := head; i >= 0; i = queue[i].parent {
				path = append(path, queue[i].cell)
			}
			slices.Reverse(path)
			return path
		}
		for _, d := range Dirs {
			next := at.Step(d, 1)
			if !s.Has(next) || asked[s.Index(next)] {
				continue
			}
			asked[s.Index(next)] = true
			if canEnter(next) {
				queue = append(queue, visit{next, head})
			}
		}
	}
	return nil
}

// Regions numbers the 4-connected groups of member cells from 1, in reading order.
// It gives each cell's number by Index (0 for other cells), and how many groups there are.
func (s Square) Regions(member func(Cell) bool) (numbers []int, count int) {
	numbers = make([]int, s.Area())
	for first := range s.Cells {
		if numbers[s.Index(first)] != 0 || !member(first) {
			continue
		}
		count++
		s.Path(first, func(c Cell) bool {
			numbers[s.Index(c)] = count
			return false
		}, member)
	}
	return numbers, count
}
