package scene

import (
	"tailpanic/engine/grid"
	"tailpanic/engine/match"
	"tailpanic/engine/textfile"
	"tailpanic/engine/words"
)

// Label is text on the board, on a plate of a colour.
type Label struct {
	At         Point
	Text       string
	Says       words.Phrase // in place of Text, where the words are ours
	Ink, Plate Colour
	Minor      bool // left out on a small board
	Drawn      bool // by a script
}

// tidyLabels leaves one label on a cell, and none on what stands there. Where a script labels
// much of the board, its labels let the board show through.
func (c *easel) tidyLabels(occupied func(grid.Cell) bool) {
	const crowd = 150
	crowded, onCell := len(c.labels) > crowd, map[grid.Cell]int{}
	kept := c.labels[:0]
	for _, label := range c.labels {
		cell := CellAt(label.At)
		if crowded && label.Drawn {
			label.Plate.A, label.Minor = 0.6, true
		}
		if occupied(cell) {
			if label.At.Y += 0.7 * CellDepth; crowded {
				continue
			}
		}
		switch i, taken := onCell[cell]; {
		case !taken:
			onCell[cell], kept = len(kept), append(kept, label)
		case kept[i].Drawn:
			kept[i].Text = textfile.OneLine(kept[i].Text+" · "+label.Text, match.MaxLabelRunes)
		default:
			kept[i] = label
		}
	}
	c.labels = kept
}
