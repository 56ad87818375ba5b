package window

import (
	"crypto/sha256"
	"fmt"

	"tailpanic/render/scene"
)

// How tests read a canvas, with no display.

// Label is a line of text on a canvas.
type Label struct {
	Text string
	At   scene.Point // inside its first letter
	Cut  bool        // short, to fit
}

// Labels gives all the text on the canvas, from back to front.
func (c *Canvas) Labels() []Label {
	var labels []Label
	for _, s := range c.strokes {
		if s.kind == textStroke {
			labels = append(labels, Label{s.text, scene.Point{X: s.area.X + 1, Y: s.area.Centre().Y}, s.cut})
		}
	}
	return labels
}

// Boards gives where each board lies.
func (c *Canvas) Boards() (places []Placement) {
	for _, s := range c.strokes {
		if s.kind == boardStroke {
			places = append(places, Placement{s.board.Bounds, s.area})
		}
	}
	return places
}

// Digest sums up all that the canvas would paint.
func (c *Canvas) Digest() [sha256.Size]byte {
	var all []byte
	for _, s := range c.strokes {
		if board := s.board; board != nil {
			s.board = nil
			for _, sprite := range board.Sprites {
				all = fmt.Append(all, sprite.Art.Place, sprite.At, sprite.Across, sprite.Down, sprite.Tint)
			}
		}
		all = fmt.Append(all, s)
	}
	return sha256.Sum256(all)
}
