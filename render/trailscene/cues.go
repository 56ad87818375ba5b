package trailscene

import (
	"cmp"
	"slices"
	"sort"

	"tailpanic/engine/grid"
	"tailpanic/engine/trails"
	"tailpanic/render/scene"
)

// countdownSeconds is how many of the last seconds tick.
const countdownSeconds = 5

// voices tell the two painters apart, and keep to the key of the other sounds.
var voices = [2]float32{trails.Red: 0.75, trails.Blue: 1}

func (d *director) Cues(after, upTo float64) []scene.Cue {
	firstAfter := func(time float64) int {
		return sort.Search(len(d.cues), func(i int) bool { return float64(d.cues[i].Time) > time })
	}
	from := firstAfter(after)
	return slices.Clone(d.cues[from:max(from, firstAfter(upTo))])
}

// cuesOf gives the cues of the tick that leads to a frame, in order.
func cuesOf(before, now *trails.State, frame int) (cues []scene.Cue) {
	add := func(sound scene.Sound, share float32, at grid.Cell, pitch float32) {
		pan := 2*scene.Clamp01((float32(at.X)+0.5)/float32(now.Map.Width)) - 1
		cues = append(cues, scene.Cue{Sound: sound, Time: float32(frame-1) + share, Pan: pan, Pitch: pitch})
	}
	for seat, p := range now.Painters {
		if len(p.Trail) > len(before.Painters[seat].Trail) {
			// The pitch climbs as the paint runs out.
			add(scene.PaintSound, 0.1+0.4*float32(seat), p.At, voices[seat]*(1.5-0.5*float32(p.Paint)/trails.PaintCap))
		}
		for _, event := range p.Events {
			switch {
			case event.Kind == trails.Bonked:
				add(scene.BumpSound, impact, event.At, voices[seat])
			case event.Kind == trails.Claimed && event.Tiles > 0:
				add(scene.ClaimSound, 0.5, event.At, voices[seat])
			case event.Kind == trails.Released:
				add(scene.ReleaseSound, 0.95, p.At, voices[seat])
			case event.Reason == trails.Smudged:
				add(scene.SmudgeSound, impact, event.At, voices[seat])
			case event.Kind == trails.Cancelled:
				add(scene.SplatSound, impact, event.At, voices[seat])
			}
		}
	}
	switch left, rate := trails.Ticks-now.Tick, trails.Game.Rate; {
	case left == 0:
		cues = append(cues, scene.Cue{Sound: scene.EscapeSound, Time: float32(frame)})
	case left%rate == 0 && left <= countdownSeconds*rate:
		cues = append(cues, scene.Cue{Sound: scene.TickSound, Time: float32(frame)})
	}
	slices.SortStableFunc(cues, func(a, b scene.Cue) int { return cmp.Compare(a.Time, b.Time) })
	return cues
}
