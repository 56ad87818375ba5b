package game

import (
	"tailpanic/engine/script"
	"tailpanic/engine/words"
	"tailpanic/game/ui"
	"tailpanic/render/window"
)

// useEngine chooses what runs the scripts of later matches, and reports whether it is there to use.
func (a *app) useEngine(engine script.Engine) bool {
	if engine == script.Node {
		if _, err := script.FindNode(); err != nil {
			a.warn("Scripts stay on goja: %v", err)
			return false
		}
	}
	a.pool.Use(engine)
	return true
}

func (a *app) engineOption(row window.Rect) {
	u, onNode := a.ui, a.pool.Engine() == script.Node
	goja := ui.Chip{Label: "goja", Tip: u.Say("Built in, and safe for anyone's script")}
	node := ui.Chip{Label: "Node", Tip: u.Say("Your own Node: far faster on heavy bots, but a script can reach your files")}
	if pickSwitch(u, &row, "engine", onNode, goja, node) {
		engine := map[bool]script.Engine{true: script.Goja, false: script.Node}[onNode]
		if a.useEngine(engine) {
			a.change(func(s *settings) { s.Engine = engine })
		}
	}
	colour := ui.Dim
	if onNode {
		colour = ui.Bad
	}
	u.Text(u.Say("Node is no sandbox: only for scripts you trust."), row.Moved(8, 0), ui.Small, window.Left, colour)
}

// suggestNode says once how to switch. It is called from a job.
func (a *app) suggestNode() {
	a.slowHint.Do(func() {
		a.post(func() {
			a.toast = toast{words.Of("These scripts are slow on goja. If you trust them, choose Node in the settings."), 7, "clock", ui.Accent}
		})
	})
}
