package game

import (
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"tailpanic/engine/story"
	"tailpanic/game/ui"
	"tailpanic/render/scene"
	"tailpanic/render/window"
)

const (
	timelineHeight = 48
	laneOffset     = 17 // from the track to a side's marks
)

// track is where a timeline's frames lie.
type track struct {
	window.Rect
	span float32 // frames
}

func (t track) at(time float32) scene.Point {
	return scene.Point{X: t.X + t.W*max(0, min(time, t.span))/t.span, Y: t.Centre().Y}
}

// timeline is a track to click and drag. In detail, the marks of the first half of the seats stand above
// it, and the others' below.
func (a *app) timeline(area window.Rect, detailed bool) {
	const knob = 14
	u, s := a.ui, a.current()
	p := &s.playback
	t := track{area.Centred(area.W-knob, 6), float32(s.game().LastFrame())}
	if p.over {
		t.span = float32(max(p.last, 1))
	}
	touch := u.Touch("timeline", area)
	pointed := max(0, min(int((u.In.Cursor.X-t.X)/t.W*t.span+0.5), p.last))
	if touch.Grabbed {
		p.Scrub(pointed)
	} else {
		p.LetGo()
	}

	u.Box(t.Rect, 3, ui.Sunken)
	u.Box(window.Rect{X: t.X, Y: t.Y, W: t.at(float32(p.last)).X - t.X, H: t.H}, 3, ui.Raised.Toward(ui.Dim, 0.3))
	u.Box(window.Rect{X: t.X, Y: t.Y, W: t.at(float32(p.time)).X - t.X, H: t.H}, 3, ui.Accent.Toward(ui.Panel, 0.2))
	told := []string{u.Say("Frame %d", pointed)}
	if detailed {
		marks := a.marks()
		told = append(told, s.strips(u, s, t, pointed)...)
		drawMarks(u, t, marks, s.record.Seats())
		for _, mark := range marks {
			if mark.Frame == pointed {
				told = append(told, u.Word(mark.Text))
			}
		}
		for _, flag := range s.flags(u) {
			if flag.draw(u, t); flag.frame == pointed {
				told = append(told, flag.text)
			}
		}
	}
	handle := window.Around(t.at(float32(p.time)), knob, knob)
	u.Box(handle.Inset(-2, -2), knob, ui.Panel)
	u.Box(handle, knob, ui.Ink)
	if touch.Hovered || touch.Grabbed {
		u.Cursor = ebiten.CursorShapePointer
		u.TipNow(window.Around(t.at(float32(pointed)), 0, area.H), strings.Join(told, "\n"))
	}
}

// marks are the events on the timeline. Wasted commands matter only at the workbench.
func (a *app) marks() []scene.Entry {
	const wasteWeight = 3
	s := a.current()
	marks := slices.DeleteFunc(slices.Clone(s.film().Entries()), func(e scene.Entry) bool { return e.Weight == 0 })
	if !a.bench.open || s.chase() == nil {
		return marks
	}
	if of := (wasteKey{s.reel(), s.record.LastFrame()}); of != s.wasteOf {
		s.wasteOf, s.waste = of, nil
		for _, event := range story.Waste(&s.chase().Match, s.view.viewpoint()) {
			s.waste = append(s.waste, scene.EntryOf(event))
			s.waste[len(s.waste)-1].Weight = wasteWeight
		}
	}
	return append(marks, s.waste...)
}

type wasteKey struct {
	reel   *scene.Reel
	frames int
}

func (a *app) seekMark(direction int) {
	var frames []int
	for _, mark := range a.marks() {
		frames = append(frames, mark.Frame)
	}
	for _, flag := range a.current().flags(a.ui) {
		frames = append(frames, flag.frame)
	}
	a.current().seekNearest(frames, direction)
}

// drawMarks leaves out the lesser marks where they crowd.
func drawMarks(u *ui.UI, t track, marks []scene.Entry, seats int) {
	const size = 12
	var taken [2][]float32
	for _, mark := range slices.SortedStableFunc(slices.Values(marks), func(a, b scene.Entry) int { return b.Weight - a.Weight }) {
		lane := 2 * max(mark.Seat, 0) / seats
		place := t.at(float32(mark.Frame)).Add(0, float32(2*lane-1)*laneOffset)
		if !slices.ContainsFunc(taken[lane], func(x float32) bool { return x > place.X-size && x < place.X+size }) {
			taken[lane] = append(taken[lane], place.X)
			u.Glyph(mark.Glyph, place, size, 0, mark.Colour)
		}
	}
}

// flag is a bar across the timeline, where a match parts from another or from its record.
type flag struct {
	frame       int
	glyph, text string
	colour      scene.Colour
}

func (s *show) flags(u *ui.UI) (flags []flag) {
	if frame := s.record.Heading().BranchFrame; frame != nil {
		flags = append(flags, flag{*frame, "branch", u.Say("The branch begins"), ui.Ink})
	}
	for _, change := range s.changeList() {
		flags = append(flags, flag{change.Frame, "flag", u.Sentence(u.Word(change)), changeColour})
	}
	if r := s.chase(); r != nil && r.Divergence != nil {
		flags = append(flags, flag{r.Divergence.Frame, "warning", u.Say("The rules and the record part here"), ui.Bad})
	}
	return flags
}

func (f flag) draw(u *ui.UI, t track) {
	place := t.at(float32(f.frame))
	u.Box(window.Around(place, 3, timelineHeight-8), 1, f.colour)
	// The two often share a frame.
	if place.Y -= laneOffset; f.glyph == "branch" {
		place.Y += 2 * laneOffset
	}
	u.Box(window.Around(place, 17, 17), 8, ui.Panel)
	u.Glyph(f.glyph, place, 15, 0, f.colour)
}
