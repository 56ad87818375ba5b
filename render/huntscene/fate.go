package huntscene

import (
	"tailpanic/engine/hunt"
	"tailpanic/engine/tickgame"
	"tailpanic/engine/words"
)

// Fate tells only of the hunter itself and of the tile beside it, which it always sees.
func (d *director) Fate(seat, frame int, action tickgame.Action) (text words.Phrase, wasted bool) {
	before, after := &d.views[frame].state.Hunters[seat], &d.views[frame+1].state.Hunters[seat]
	ahead := before.At.Side(after.Facing).Cell()
	switch terrain := d.views[frame].state.Forest.Terrain(ahead); {
	case action == 0:
		return words.Of("no command: it waits"), false
	case !before.OnBoard():
		return words.Of("dropped: it is off the board"), false
	case before.Cooldown > 0:
		return words.Of("dropped: its cooldown is %d", before.Cooldown), false
	case after.Cooldown == hunt.StepCooldown:
		return words.Of("it steps to %s", ahead), false
	case terrain == hunt.Tree:
		return words.Of("blocked by a tree at %s", ahead), true
	case terrain == hunt.Rock:
		return words.Of("blocked by a rock at %s", ahead), true
	case before.Energy < hunt.StepCost:
		return words.Of("it has too little energy to step"), true
	}
	return words.Of("blocked by what stands at %s", ahead), true
}
