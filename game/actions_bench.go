package game

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
	"tailpanic/engine/words"
	"tailpanic/game/ui"
	"tailpanic/render/scene"
)

// benchActions are those of the workbench.
type benchActions struct {
	workbench, sightBefore, sightAfter, otherSide, copyState, inside, branch, flip, keepOriginal, toChange, putBack action

	layers  [len(layerNames)]action
	tabs    [eventsTab + 1]action
	point   [len(grid.Dirs)]action
	suppose [len(chase.Roles)]action
}

// atBench makes an action that opens the workbench, since it means nothing outside.
func atBench(name words.Format, glyph string, key ui.Chord, do func(a *app)) action {
	return action{name: name, glyph: glyph, keys: chord(key), allowed: inViewer, do: func(a *app) {
		do(a)
		a.bench.open = true
	}}
}

func layerAction(layer scene.Layers, name words.Format, glyph string, key ebiten.Key) action {
	x := atBench(name, glyph, ui.Key(key), func(a *app) {
		if a.bench.layers ^= layer; !a.bench.open {
			a.bench.layers |= layer
		}
	})
	if layer&(tickCoverage{}).layers() == 0 {
		x.of = isChase
	}
	return x
}

func newBenchActions() benchActions {
	hasOriginal := func(a *app) bool { return inViewer(a) && a.viewer.original != nil }
	seekSight := func(direction int) func(*app) {
		return func(a *app) { a.current().seekNearest(a.current().sightChanges(), direction) }
	}
	x := benchActions{
		workbench:   action{name: "Open or close the workbench", glyph: "bug", keys: keys(ebiten.KeyW), allowed: inViewer, do: func(a *app) { a.bench.open = !a.bench.open }},
		sightBefore: action{name: "Previous change of sight", keys: keys(ebiten.KeyBracketLeft), do: seekSight(-1), of: isChase},
		sightAfter:  action{name: "Next change of sight", keys: keys(ebiten.KeyBracketRight), do: seekSight(1), of: isChase},
		otherSide:   atBench("Inspect the next seat", "", ui.Key(ebiten.KeyE), func(a *app) { a.bench.side, a.bench.tab = (a.bench.side+1)%a.current().record.Seats(), inspectorTab }),
		copyState:   atBench("Copy the state as JSON", "copy", ui.Ctrl(ebiten.KeyC), (*app).copyState),
		inside:      atBench("Run a script in this match", "script", ui.Key(ebiten.KeyM), (*app).askToRunInside),
		branch:      action{name: "Branch from this frame", glyph: "branch", keys: keys(ebiten.KeyB), allowed: inViewer, do: (*app).askToBranch},
		flip:        action{name: "The original, and back", glyph: "swap", keys: keys(ebiten.KeyO), allowed: hasOriginal, do: func(a *app) { a.viewer.flip() }},
		keepOriginal: action{name: "Drop the branch", glyph: "close", keys: chord(ui.Shift(ebiten.KeyO)), do: (*app).dropBranch,
			allowed: func(a *app) bool { return hasOriginal(a) && a.viewer.work.isBranch() }},
		toChange: action{name: "To the first changed decision", glyph: "flag", keys: keys(ebiten.KeyC), do: (*app).seekChange,
			allowed: func(a *app) bool { return len(a.current().changeList()) > 0 }},
		putBack: action{name: "Put the characters back", glyph: "again", keys: keys(ebiten.KeyEscape), do: func(a *app) { a.viewer.pointer.putBack(); a.viewer.pointer.byKeys = nil },
			allowed: func(a *app) bool {
				return inViewer(a) && a.bench.open && (a.viewer.pointer.supposing() || a.viewer.pointer.byKeys != nil)
			}},
		layers: [...]action{
			layerAction(scene.PatchLayer, "Grass patches", "grass", ebiten.KeyG),
			layerAction(scene.CoordinateLayer, "Coordinates", "grid", ebiten.KeyX),
			layerAction(scene.PathLayer, "Each side's path", "route", ebiten.KeyP),
			layerAction(scene.CaptureLayer, "The capture cell", "target", ebiten.KeyT),
			layerAction(scene.LandingLayer, "Where blink and charge land", "landing", ebiten.KeyL),
			layerAction(scene.CloudLayer, "Where a hidden side can be", "cloud", ebiten.KeyH),
			layerAction(scene.DrawingLayer, "What the scripts draw", "pencil", ebiten.KeyD),
		},
	}
	x.inside.allowed = func(a *app) bool { return inViewer(a) && !a.viewer.work.isLive() && !a.viewer.work.isBranch() }
	for t, name := range tabNames {
		x.tabs[t] = atBench(name, "", ui.Key([]ebiten.Key{ebiten.KeyF2, ebiten.KeyF3, ebiten.KeyF4}[t]), func(a *app) { a.bench.tab = tab(t) })
	}
	for _, way := range grid.Dirs {
		x.point[way] = atBench("Point at a cell", "", ui.Ctrl(arrows[way]), func(a *app) { a.viewer.movePointer(way) })
		x.point[way].cap, x.point[way].unlisted = words.Of("Ctrl+arrow"), way != grid.North
	}
	for _, role := range chase.Roles {
		x.suppose[role] = action{
			name: [2]words.Format{"Try the chaser on that cell", "Try the evader on that cell"}[role], keys: chord(ui.Ctrl([]ebiten.Key{ebiten.KeyDigit2, ebiten.KeyDigit3}[role])),
			of: isChase, allowed: func(a *app) bool { return inViewer(a) && a.bench.open && a.viewer.pointer.byKeys != nil },
			do: func(a *app) { a.viewer.suppose(role, *a.viewer.pointer.byKeys) },
		}
	}
	return x
}

func (x *benchActions) groups() []actionGroup {
	return []actionGroup{
		{"Vision", slices.Concat([]action{x.workbench, x.sightBefore, x.sightAfter}, x.layers[:len(x.layers)-1], x.point[:], x.suppose[:], []action{x.putBack})},
		{"Bots", slices.Concat(x.tabs[:], []action{x.otherSide, x.copyState}, x.layers[len(x.layers)-1:], []action{x.toChange, x.inside, x.branch, x.flip, x.keepOriginal})},
	}
}
