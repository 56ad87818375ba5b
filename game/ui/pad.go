package ui

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// PadButtons is a set of a gamepad's buttons. The left stick counts as the four ways.
type PadButtons uint8

// The buttons. The ways are in the order of grid.Dirs.
const (
	PadUp PadButtons = 1 << iota
	PadRight
	PadDown
	PadLeft
	PadA
	PadB
	PadX
	PadStart
)

// Pad is one gamepad on one update.
type Pad struct{ Down, Struck PadButtons }

var padLayout = [...]ebiten.StandardGamepadButton{
	ebiten.StandardGamepadButtonLeftTop, ebiten.StandardGamepadButtonLeftRight, ebiten.StandardGamepadButtonLeftBottom, ebiten.StandardGamepadButtonLeftLeft,
	ebiten.StandardGamepadButtonRightBottom, ebiten.StandardGamepadButtonRightRight, ebiten.StandardGamepadButtonRightLeft, ebiten.StandardGamepadButtonCenterRight,
}

// readPads gives each of two players a gamepad, which stays theirs while it is connected.
func (d *Devices) readPads() (pads [2]Pad) {
	connected := slices.DeleteFunc(ebiten.AppendGamepadIDs(nil), func(id ebiten.GamepadID) bool { return !ebiten.IsStandardGamepadLayoutAvailable(id) })
	for player, id := range d.padIDs {
		if id != nil && !slices.Contains(connected, *id) {
			d.padIDs[player] = nil
		}
	}
	for _, id := range connected {
		taken := slices.ContainsFunc(d.padIDs[:], func(other *ebiten.GamepadID) bool { return other != nil && *other == id })
		if free := slices.Index(d.padIDs[:], nil); !taken && free >= 0 {
			d.padIDs[free] = &id
		}
	}
	for player, id := range d.padIDs {
		var down PadButtons
		if id != nil {
			x := ebiten.StandardGamepadAxisValue(*id, ebiten.StandardGamepadAxisLeftStickHorizontal)
			y := ebiten.StandardGamepadAxisValue(*id, ebiten.StandardGamepadAxisLeftStickVertical)
			d.sticks[player] = stickWay(x, y, d.sticks[player])
			down = d.sticks[player]
			for i, button := range padLayout {
				if ebiten.IsStandardGamepadButtonPressed(*id, button) {
					down |= 1 << i
				}
			}
		}
		pads[player], d.padsDown[player] = Pad{down, down &^ d.padsDown[player]}, down
	}
	return pads
}

// stickWay gives the one way that a stick leans. It favours the way that it had, so that a stick
// near a diagonal or near rest does not chatter.
func stickWay(x, y float64, before PadButtons) (way PadButtons) {
	const threshold, favour = 0.55, 0.2
	strongest := threshold
	for i, lean := range [...]float64{-y, x, y, -x} {
		if before == 1<<i {
			lean += favour
		}
		if lean > strongest {
			way, strongest = 1<<i, lean
		}
	}
	return way
}

// PadsAsKeys lets a gamepad work menus, as the keys that reach and press controls.
func (in *Input) PadsAsKeys() {
	for _, pad := range in.Pads {
		for buttons, chord := range map[PadButtons]Chord{
			PadRight | PadDown: Key(ebiten.KeyTab), PadLeft | PadUp: Shift(ebiten.KeyTab), PadA | PadStart: Key(ebiten.KeyEnter), PadB: Key(ebiten.KeyEscape),
		} {
			if pad.Struck&buttons != 0 {
				in.Keys = append(in.Keys, chord)
			}
		}
	}
}
