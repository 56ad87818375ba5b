package ui

import (
	"strings"

	"tailpanic/render/window"
)

const (
	tooltipDelay = 0.45 // seconds
	tooltipWidth = 380
)

type tooltip struct {
	text, keys string
	about      window.Rect
	waited     float64
}

// Tip explains the control under the mouse, once the mouse has rested on it.
func (u *UI) Tip(about window.Rect, text, keys string) {
	if about != u.tip.about {
		u.tip.waited = 0
	}
	u.tip = tooltip{text, keys, about, u.tip.waited + u.In.Seconds}
}

// TipNow is Tip with no wait.
func (u *UI) TipNow(about window.Rect, text string) { u.tip = tooltip{text, "", about, tooltipDelay} }

func (u *UI) drawTooltip() {
	t := &u.tip
	if t.text == "" {
		*t = tooltip{}
		return
	}
	if t.waited < tooltipDelay {
		u.Moving = true
		return
	}
	const padding = 9
	var lines []string
	for paragraph := range strings.SplitSeq(t.text, "\n") {
		lines = append(lines, u.Wrap(paragraph, Small, tooltipWidth, 6)...)
	}
	var width float32
	for _, line := range lines {
		width = max(width, min(tooltipWidth, u.Width(line, Small)))
	}
	if t.keys != "" {
		width += u.Width(t.keys, Small) + Gap
	}
	box := t.about.Centred(width+2*padding, float32(len(lines))*LineHeight(Small)+10)
	box.X = max(4, min(box.X, u.Area.W-box.W-4))
	if box.Y = t.about.Y - box.H - 6; box.Y < 4 {
		box.Y = t.about.Bottom() + 6
	}
	u.Shadow(box, 6, 0.4)
	u.Box(box, 6, Sunken)
	u.Outline(box, 6, 1, Raised)
	inner := box.Inset(padding, 5)
	u.Text(t.keys, inner, Small, window.Right, Accent)
	u.Lines(lines, &inner, Small, window.Left, Ink)
}
