package game

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
	"tailpanic/engine/hotseat"
	"tailpanic/engine/words"
	"tailpanic/game/ui"
)

// controls are one player's keys: the ways in the order of grid.Dirs, and then the two skills.
// A gamepad's buttons are in the same order.
type controls [6]ebiten.Key

const firstSkillControl = len(grid.Dirs)

var controlNames = [len(controls{})]words.Format{"Up", "Right", "Down", "Left", "Skill 1", "Skill 2"}

var defaultControls = [2]controls{
	{ebiten.KeyW, ebiten.KeyD, ebiten.KeyS, ebiten.KeyA, ebiten.KeyQ, ebiten.KeyE},
	{ebiten.KeyArrowUp, ebiten.KeyArrowRight, ebiten.KeyArrowDown, ebiten.KeyArrowLeft, ebiten.KeyK, ebiten.KeyL},
}

// isReserved reports whether the window needs a key during play.
func isReserved(key ebiten.Key) bool {
	return slices.Contains([]ebiten.Key{
		ebiten.KeyEscape, ebiten.KeyEnter, ebiten.KeyNumpadEnter, ebiten.KeySpace, ebiten.KeyBackspace, ebiten.KeyTab, ebiten.KeyF1, ebiten.KeyF11,
		ebiten.KeyShift, ebiten.KeyShiftLeft, ebiten.KeyShiftRight, ebiten.KeyControl, ebiten.KeyControlLeft, ebiten.KeyControlRight,
		ebiten.KeyAlt, ebiten.KeyAltLeft, ebiten.KeyAltRight, ebiten.KeyMeta, ebiten.KeyMetaLeft, ebiten.KeyMetaRight,
	}, key)
}

// isShortcut reports whether a key has just been pressed as part of one that works during play.
func (a *app) isShortcut(key ebiten.Key) bool {
	return slices.ContainsFunc(a.actions.everywhere(), func(x action) bool {
		return slices.ContainsFunc(x.keys, func(c ui.Chord) bool { return c.Key == key && slices.Contains(a.ui.In.Keys, c) })
	})
}

// controlsPressed gives the controls that some players have struck on this update, and those that they hold,
// on their keys and gamepads.
func (a *app) controlsPressed(players []int) (struck, down []int) {
	in := &a.ui.In
	for _, player := range players {
		for control, key := range a.settings.Keys[player] {
			if slices.Contains(in.Struck, key) && !a.isShortcut(key) || in.Pads[player].Struck&(1<<control) != 0 {
				struck = append(struck, control)
			}
			if slices.Contains(in.Down, key) || in.Pads[player].Down&(1<<control) != 0 {
				down = append(down, control)
			}
		}
	}
	return struck, down
}

// steering gives what those mean in Tail Panic.
func (a *app) steering(players []int, skills chase.Skills) (taps []hotseat.Intent, held []grid.Dir) {
	struck, down := a.controlsPressed(players)
	for _, control := range struck {
		if equipped := skills.List(); control < firstSkillControl {
			taps = append(taps, hotseat.Going(grid.Dir(control)))
		} else if len(equipped) > 0 {
			taps = append(taps, hotseat.Intent{Skill: equipped[min(control-firstSkillControl, len(equipped)-1)]})
		}
	}
	for _, control := range down {
		if control < firstSkillControl {
			held = append(held, grid.Dir(control))
		}
	}
	return taps, held
}
