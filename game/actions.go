package game

import (
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"tailpanic/engine/games"
	"tailpanic/engine/grid"
	"tailpanic/engine/lineup"
	"tailpanic/engine/match"
	"tailpanic/engine/words"
	"tailpanic/game/ui"
	"tailpanic/render/window"
)

// action is something that the user can do, by a key or by a button.
type action struct {
	name    words.Format
	glyph   string
	keys    []ui.Chord // the first is the one shown
	do      func(a *app)
	allowed func(a *app) bool // nil for always

	of func(games.Game) bool // the games that have it; nil for all

	cap      words.Phrase // in place of the key's name in the help, for one line that stands for several actions
	unlisted bool
}

func keys(list ...ebiten.Key) (chords []ui.Chord) {
	for _, key := range list {
		chords = append(chords, ui.Key(key))
	}
	return chords
}

func chord(c ui.Chord) []ui.Chord { return []ui.Chord{c} }

func onPlayback(do func(*playback)) func(*app) {
	return func(a *app) { do(&a.current().playback) }
}

func stepping(frames int) func(*app) { return onPlayback(func(p *playback) { p.Step(frames) }) }

func viewing(view View) func(*app) { return func(a *app) { a.current().view = view } }

func inViewer(a *app) bool { return a.viewer != nil }

func isChase(game games.Game) bool { return game == games.Chase }

// actionSet holds every action. Screens lay some out as buttons, and the help lists them all.
type actionSet struct {
	toggle, reverse, stepBack, stepOn, leapBack, leapOn, markBefore, markAfter, toStart, toEnd, slower, faster action
	views                                                                                                      [4]action
	seatViews                                                                                                  [match.MaxSeats]action
	again, nextMap, save, openFile, openLink, paste, details, home, fullScreen, help                           action
	export, settings, mute, zoomIn, zoomOut, zoomReset                                                         action
	pan                                                                                                        [len(grid.Dirs)]action
	benchActions
}

func newActions() *actionSet {
	s := &actionSet{
		benchActions: newBenchActions(),
		toggle:       action{name: "Play or pause", glyph: "play", keys: keys(ebiten.KeySpace), do: onPlayback((*playback).Toggle)},
		reverse:      action{name: "Play backward", glyph: "reverse", keys: keys(ebiten.KeyR), do: onPlayback((*playback).Reverse)},
		stepBack:     action{name: "Step back", glyph: "step-back", keys: keys(ebiten.KeyArrowLeft, ebiten.KeyComma), do: stepping(-1)},
		stepOn:       action{name: "Step forward", glyph: "step-forward", keys: keys(ebiten.KeyArrowRight, ebiten.KeyPeriod), do: stepping(1)},
		leapBack:     action{name: "Ten frames back", keys: chord(ui.Shift(ebiten.KeyArrowLeft)), do: stepping(-10)},
		leapOn:       action{name: "Ten frames forward", keys: chord(ui.Shift(ebiten.KeyArrowRight)), do: stepping(10)},
		markBefore:   action{name: "Previous mark", keys: keys(ebiten.KeyPageUp), do: func(a *app) { a.seekMark(-1) }},
		markAfter:    action{name: "Next mark", keys: keys(ebiten.KeyPageDown), do: func(a *app) { a.seekMark(1) }},
		toStart:      action{name: "To the start", glyph: "to-start", keys: keys(ebiten.KeyHome), do: onPlayback(func(p *playback) { p.Seek(0) })},
		toEnd:        action{name: "To the end", glyph: "to-end", keys: keys(ebiten.KeyEnd), do: onPlayback((*playback).SeekEnd)},
		slower:       action{name: "Slower", glyph: "minus", keys: keys(ebiten.KeyArrowDown, ebiten.KeyMinus, ebiten.KeyNumpadSubtract), do: onPlayback(func(p *playback) { p.ChangeSpeed(-1) })},
		faster: action{name: "Faster", glyph: "plus", do: onPlayback(func(p *playback) { p.ChangeSpeed(1) }),
			keys: append(keys(ebiten.KeyArrowUp, ebiten.KeyEqual, ebiten.KeyNumpadAdd), ui.Shift(ebiten.KeyEqual))},
		views: [...]action{
			{name: "See everything", glyph: "eye", keys: keys(ebiten.KeyDigit1), do: viewing(ViewAll)},
			{name: "See what the chaser sees", keys: keys(ebiten.KeyDigit2), do: viewing(ViewChaser), of: isChase},
			{name: "See what the evader sees", keys: keys(ebiten.KeyDigit3), do: viewing(ViewEvader), of: isChase},
			{name: "See both sides' views", glyph: "split", keys: keys(ebiten.KeyDigit4), do: viewing(ViewSplit), allowed: inViewer, of: isChase},
		},
		again: action{name: "Again, with the scripts as saved", glyph: "again", keys: keys(ebiten.KeyA), do: (*app).again, allowed: inViewer},
		nextMap: action{name: "Next map", glyph: "dice", keys: keys(ebiten.KeyN), do: (*app).nextMap,
			allowed: func(a *app) bool { return a.current().isLive() && (a.viewer == nil || !a.viewer.work.isBranch()) }},
		save:       action{name: "Save the replay", glyph: "save", keys: chord(ui.Ctrl(ebiten.KeyS)), do: (*app).save},
		openFile:   action{name: "Open a replay or a script", glyph: "folder", keys: chord(ui.Ctrl(ebiten.KeyO)), do: (*app).browse},
		openLink:   action{name: "Open a link or a match id", glyph: "link", keys: chord(ui.Ctrl(ebiten.KeyL)), do: func(a *app) { a.open(newLinkDialog("")) }},
		paste:      action{name: "Open the link on the clipboard", keys: chord(ui.Ctrl(ebiten.KeyV)), do: (*app).paste},
		details:    action{name: "About this match", keys: keys(ebiten.KeyI), do: (*app).showDetails, allowed: inViewer},
		home:       action{name: "Home", glyph: "home", keys: keys(ebiten.KeyEscape), do: (*app).leave, allowed: inViewer},
		fullScreen: action{name: "Full screen", keys: keys(ebiten.KeyF11), do: (*app).toggleFullScreen},
		export:     action{name: "Export a picture or a clip", glyph: "picture", keys: chord(ui.Ctrl(ebiten.KeyE)), do: (*app).askToExport, allowed: inViewer},
		settings:   action{name: "Settings", glyph: "gear", keys: chord(ui.Ctrl(ebiten.KeyComma)), do: (*app).openSettings},
		mute:       action{name: "Sound on or off", keys: chord(ui.Ctrl(ebiten.KeyM)), do: func(a *app) { a.change(func(s *settings) { s.Muted = !s.Muted }) }},
		zoomIn:     onLens("Zoom in, as the wheel does", func(l *lens) { l.zoom(1) }, ui.Ctrl(ebiten.KeyEqual), ui.Ctrl(ebiten.KeyNumpadAdd)),
		zoomOut:    onLens("Zoom out", func(l *lens) { l.zoom(-1) }, ui.Ctrl(ebiten.KeyMinus), ui.Ctrl(ebiten.KeyNumpadSubtract)),
		zoomReset:  onLens("Show the whole board", func(l *lens) { *l = lens{} }, ui.Ctrl(ebiten.KeyDigit0)),
		help: action{name: "Keys", glyph: "help", keys: []ui.Chord{ui.Shift(ebiten.KeySlash), ui.Key(ebiten.KeySlash), ui.Key(ebiten.KeyF1)},
			do: func(a *app) { a.open(&helpDialog{ofBench: inViewer(a) && a.bench.open}) }},
	}
	for seat := range s.seatViews {
		s.seatViews[seat] = action{
			name: "See what one seat sees", keys: keys(ebiten.KeyDigit2 + ebiten.Key(seat)), do: viewing(ViewOf(seat)), cap: words.Verbatim("2–7"), unlisted: seat > 0,
			of: func(game games.Game) bool { return !isChase(game) && game.Rules.Hides && seat < game.Seats() },
		}
	}
	for _, way := range grid.Dirs {
		step := func(l *lens) { l.pan(2*float32(way.Vector().X), 2*float32(way.Vector().Z)) }
		s.pan[way] = onLens("Pan, as a drag does", step, ui.Chord{Key: arrows[way], Ctrl: true, Shift: true})
		s.pan[way].cap, s.pan[way].unlisted = words.Verbatim("Ctrl+Shift+↑"), way != grid.North
	}
	return s
}

var arrows = [...]ebiten.Key{ebiten.KeyArrowUp, ebiten.KeyArrowRight, ebiten.KeyArrowDown, ebiten.KeyArrowLeft}

func onLens(name words.Format, do func(*lens), chords ...ui.Chord) action {
	return action{name: name, keys: chords, allowed: func(a *app) bool { return a.viewer != nil || a.isPlaying() }, do: func(a *app) {
		switch {
		case a.viewer != nil:
			do(&a.viewer.lens)
		case a.party != nil:
			do(&a.party.lens)
		default:
			do(&a.round.lens)
		}
	}}
}

// everywhere gives the actions that work during play too.
func (s *actionSet) everywhere() []action {
	return append([]action{s.zoomIn, s.zoomOut, s.zoomReset, s.mute, s.fullScreen, s.settings}, s.pan[:]...)
}

type actionGroup struct {
	title   words.Format
	actions []action
}

func (s *actionSet) groups() []actionGroup {
	return []actionGroup{
		{"Playback", []action{s.toggle, s.reverse, s.stepBack, s.stepOn, s.leapBack, s.leapOn, s.markBefore, s.markAfter, s.toStart, s.toEnd, s.slower, s.faster}},
		{"Matches and files", []action{s.again, s.nextMap, s.details, s.save, s.export, s.openFile, s.openLink, s.paste, s.home, s.help}},
		{"Views and sound", slices.Concat(s.views[:], s.seatViews[:], s.everywhere())},
	}
}

// exists reports whether the game on the screen has the action.
func (x *action) exists(a *app) bool {
	return x.of == nil || a.current() != nil && x.of(a.current().game())
}

func (x *action) possible(a *app) bool { return x.exists(a) && (x.allowed == nil || x.allowed(a)) }

// shortcuts gives the keys that no control took to the actions.
func (a *app) shortcuts() {
	if x := a.actions; a.current() == nil {
		a.obey(x.everywhere())
		if !a.isPlaying() && a.channel == nil {
			a.obey([]action{x.openFile, x.openLink, x.paste})
		}
		return
	}
	// Wherever a layout puts its question mark, typing it asks for help.
	if strings.Contains(a.ui.In.Typed, "?") {
		a.actions.help.do(a)
		return
	}
	if len(a.ui.In.Keys) == 0 {
		return
	}
	// The workbench's come first, so that Esc undoes a supposition before it goes home.
	for _, group := range append(a.actions.benchActions.groups(), a.actions.groups()...) {
		a.obey(group.actions)
	}
}

func (a *app) obey(actions []action) {
	for _, x := range actions {
		if x.possible(a) && a.ui.Pressed(x.keys...) {
			x.do(a)
		}
	}
}

// button lays out a button for an action. What look leaves empty comes from the action.
func (a *app) button(x action, look ui.Button, area window.Rect) {
	look.ID, look.Tip, look.Keys, look.Disabled = string(x.name)+look.Label+x.keys[0].String(), a.ui.Say(x.name), x.keys[0].String(), !x.possible(a)
	if look.Glyph == "" {
		look.Glyph = x.glyph
	}
	if a.ui.Button(look, area) {
		a.later(func() { x.do(a) })
	}
}

// chip fills in a chip's look from an action.
func (a *app) chip(x action, look ui.Chip) ui.Chip {
	look.ID, look.Glyph, look.Tip, look.Keys, look.Disabled = string(x.name), x.glyph, a.ui.Say(x.name), x.keys[0].String(), !x.possible(a)
	return look
}

// pressChip lays out a chip for an action.
func (a *app) pressChip(x action, look ui.Chip, area window.Rect) {
	if a.ui.Chip(look, area) {
		a.later(func() { x.do(a) })
	}
}

func (a *app) again() {
	if s := a.current(); s.lineup != nil && s == a.viewer.work {
		a.play(*s.lineup)
	} else {
		s.playback.Seek(0)
		s.playback.Toggle()
	}
}

func (a *app) nextMap() {
	if a.viewer == nil {
		a.home.startBackdrop(a)
		return
	}
	s := a.viewer.show
	a.play(lineup.Lineup{Game: s.game(), Players: s.lineup.Players, Seed: new(s.record.Heading().Seed + 1)})
}

func (a *app) browse() {
	a.pickFile(fileRequest{title: a.ui.Say("Open a replay or a script"), kinds: anyOfOurFiles}, func(path string) { a.openFiles([]string{path}) })
}
