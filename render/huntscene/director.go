// Package huntscene pictures Cooperative Hunting. Each state is first cut down to a view of what
// the eyes know, and all else is made from the views, so that nothing hidden leaves a trace.
package huntscene

import (
	"tailpanic/engine/hunt"
	"tailpanic/engine/match"
	"tailpanic/engine/tickgame"
	"tailpanic/render/scene"
)

type director struct {
	eyes    match.Eyes
	art     *gallery
	woods   *woods
	views   []view
	entries []scene.Entry
	cues    []scene.Cue
}

// New gives a director for one match, as some eyes know it.
func New(eyes match.Eyes) scene.Director { return &director{eyes: eyes, art: loadGallery()} }

func (d *director) Follow(states []tickgame.State) {
	if d.woods == nil {
		first := states[0].(*hunt.State)
		d.woods = growWoods(first.Forest, d.eyes != 0)
		d.views = make([]view, 0, max(len(states), hunt.Game.Length(first.Variant)+1))
	}
	before := &view{}
	for frame := len(d.views); frame < len(states); frame++ {
		if frame > 0 {
			before = &d.views[frame-1]
		}
		d.views = append(d.views, view{state: states[frame].(*hunt.State), eyes: hunt.Slots(d.eyes), frame: frame})
		now := &d.views[frame]
		now.watch(before)
		d.log(now)
		d.sound(before, now)
	}
}

func (d *director) Bounds() scene.Rect { return bounds }

func (d *director) Score(seat, frame int) (score int, known bool) {
	if v := &d.views[frame]; v.knows(seat) {
		return int(v.state.Hunters[seat].Total), true
	}
	return 0, false
}
