package ui

import (
	"tailpanic/render/scene"
	"tailpanic/render/window"
)

// The frame's colours: quiet and dark, to leave the board the brightest thing.
var (
	Backdrop = scene.FrameBackdrop
	Panel    = scene.FramePanel
	Raised   = scene.Hex(0x313d45)
	Sunken   = scene.Hex(0x12171b)
	Ink      = scene.FrameInk
	Faint    = scene.FrameFaint
	Dim      = scene.Hex(0x6f7e86)
	OnAccent = scene.Hex(0x33230a)
	Accent   = scene.Gold
	Good     = scene.Hex(0x8fdc8a)
	Bad      = scene.Alarm
)

// The fonts.
var (
	Tiny    = window.Font{Size: 10}
	Small   = window.Font{Size: 12}
	Code    = window.Font{Size: 12, Weight: window.Mono}
	Caption = window.Font{Size: 11, Weight: window.Bold}
	Body    = window.Font{Size: 14}
	Label   = window.Font{Size: 14, Weight: window.Medium}
	Strong  = window.Font{Size: 16, Weight: window.Bold}
	Heading = window.Font{Size: 20, Weight: window.Bold}
	Title   = window.Font{Size: 28, Weight: window.Bold}
	Huge    = window.Font{Size: 48, Weight: window.Bold}
)

// Sizes in layout units.
const (
	Gap         = 8
	Radius      = 8
	PanelRadius = 14
	Control     = 36 // the height of a button or a field
)
