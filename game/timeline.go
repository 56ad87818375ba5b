package game

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"tailpanic/engine/chase"
	"tailpanic/engine/story"
	"tailpanic/game/ui"
	"tailpanic/render/scene"
	"tailpanic/render/window"
)

const timelineHeight = 48

// timeline is a track to click and drag. The chaser's marks stand above it, the evader's below.
func (a *app) timeline(area window.Rect, marks []story.Event) {
	const knob, markSize, laneOffset = 14, 13, 15
	u, s := a.ui, a.current()
	p := &s.playback
	span := float32(chase.LastFrame)
	if p.over {
		span = float32(max(p.last, 1))
	}
	track := area.Centred(area.W-knob, 6)
	at := func(time float32) scene.Point {
		return scene.Point{X: track.X + track.W*min(time, span)/span, Y: track.Centre().Y}
	}

	touch := u.Touch("timeline", area)
	pointed := max(0, min(int((u.In.Cursor.X-track.X)/track.W*span+0.5), p.last))
	if touch.Grabbed {
		p.Scrub(pointed)
	} else {
		p.LetGo()
	}

	u.Box(track, 3, ui.Sunken)
	u.Box(window.Rect{X: track.X, Y: track.Y, W: at(float32(p.last)).X - track.X, H: track.H}, 3, ui.Raised.Toward(ui.Dim, 0.3))
	u.Box(window.Rect{X: track.X, Y: track.Y, W: at(float32(p.time)).X - track.X, H: track.H}, 3, ui.Accent.Toward(ui.Panel, 0.2))
	// Where marks crowd, the lesser shrink to ticks.
	var taken [2][]float32
	for _, mark := range slices.SortedStableFunc(slices.Values(marks), func(a, b story.Event) int { return markWeights[b.Kind] - markWeights[a.Kind] }) {
		glyph, colour := scene.Emblem(mark)
		place, side := at(float32(mark.Frame)), float32(2*mark.Role-1)
		u.Box(window.Around(place.Add(0, side*5), 2, 4), 0, colour)
		if !slices.ContainsFunc(taken[mark.Role], func(x float32) bool { return x > place.X-markSize && x < place.X+markSize }) {
			taken[mark.Role] = append(taken[mark.Role], place.X)
			u.Glyph(glyph, place.Add(0, side*laneOffset), markSize, 0, colour)
		}
	}
	if differs := s.record.Divergence; differs != nil {
		place := at(float32(differs.Frame))
		u.Box(window.Around(place, 3, area.H-8), 1, ui.Bad)
		u.Box(window.Around(place.Add(0, -laneOffset), 19, 19), 9, ui.Panel)
		u.Glyph("warning", place.Add(0, -laneOffset), 17, 0, ui.Bad)
	}
	handle := window.Around(at(float32(p.time)), knob, knob)
	u.Box(handle.Inset(-2, -2), knob, ui.Panel)
	u.Box(handle, knob, ui.Ink)

	if touch.Hovered || touch.Grabbed {
		u.Cursor = ebiten.CursorShapePointer
		told := []string{fmt.Sprintf("Frame %d", pointed)}
		for _, mark := range marks {
			if mark.Frame == pointed {
				told = append(told, mark.Text)
			}
		}
		u.TipNow(window.Around(at(float32(pointed)), 0, area.H), strings.Join(told, " · "))
	}
}

var markWeights = map[story.Kind]int{
	story.Capture: 5, story.Timeout: 5, story.Fault: 4, story.Skill: 3, story.StarTaken: 2, story.Teleport: 2, story.StarAppears: 1,
}
