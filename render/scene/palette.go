package scene

import "tailpanic/engine/chase"

// Colours that mean the same on the board and in the panels.
var (
	Gold        = Hex(0xffd04a)
	PortalBlue  = Hex(0x7fe3f0)
	Alarm       = Hex(0xff8f8f)
	RoleColours = [2]Colour{Hex(0xff6b4a), Hex(0x4cc3ff)}

	SkillColours = map[chase.Command]Colour{
		chase.Blink:   Hex(0xb79cff),
		chase.Speed:   Hex(0x7df0a8),
		chase.Charge:  Hex(0xffa04a),
		chase.Stealth: Hex(0x9fb2e8),
	}
)

// The colours of the frame round the board, in the window and in exports.
var (
	FrameBackdrop = Hex(0x171d22)
	FramePanel    = Hex(0x222b31)
	FrameInk      = Hex(0xf5efe0)
	FrameFaint    = Hex(0xa3b0b5)
	// OutOfView tints the face of one who is not seen.
	OutOfView = Colour{0.34, 0.42, 0.52, 1}
)
