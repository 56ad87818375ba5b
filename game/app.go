package game

import (
	"cmp"
	"context"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"tailpanic/engine/games"
	"tailpanic/engine/script"
	"tailpanic/engine/words"
	"tailpanic/game/ui"
	"tailpanic/render/scene"
)

// app is all that the window shows and remembers. It runs on one goroutine, and needs no display.
type app struct {
	ctx     context.Context
	cancel  context.CancelFunc
	pool    *script.Pool
	server  string
	ui      *ui.UI
	actions *actionSet

	game    games.Game                // of the home screen
	samples map[games.Game]scene.Film // for badgeOf

	speaker  speaker
	settings settings
	system   words.Language // for when the settings name none

	// The screens. Each that is open lies over those before it.
	home    *home
	arena   arenaScreen
	inArena bool
	league  *leagueScreen
	channel *channel
	round   *round
	party   *party
	viewer  *viewer

	dialog     dialog // over them all, if not nil
	focusUnder string // the control to give the keys back to when the dialog closes
	toast      toast
	slowHint   sync.Once
	bench      workbench
	recent     *recentList
	folder     string // of the file last used

	evening    *evening // the last that was set up
	out        string   // where to save games
	outWritten bool
	wrote      func(path string, err error)

	pending []func()      // what this update's clicks have asked for
	stored  chan struct{} // closed once all that was to be stored is on disk
	jobs    sync.WaitGroup
	news    chan func() // what finished jobs have left to do
}

func newApp(ctx context.Context, options Options, speaker speaker) *app {
	a := &app{speaker: speaker, system: options.systemLanguage, pool: options.Pool, server: options.Server, ui: ui.New(), actions: newActions(), recent: loadRecent(), news: make(chan func(), 16)}
	a.ctx, a.cancel = context.WithCancel(ctx)
	a.home, a.bench.layers = newHome(), usualLayers
	a.game, a.samples, a.arena.form = options.Game, map[games.Game]scene.Film{}, newArenaForm()
	var damaged *message
	a.settings, damaged = loadSettings(a.system)
	a.applySettings()
	a.useEngine(cmp.Or(options.Engine, a.settings.Engine))
	switch {
	case options.Play != nil:
		a.out, a.wrote = options.Play.Out, options.Play.Wrote
		a.game = options.Play.Lineup.Game
		a.askToPlay(options.Play.Lineup)
		if l, ofChase := a.dialog.(*lobby); ofChase {
			l.rules.Turns = options.Play.Turns
		}
	case options.Replay != nil:
		a.showReplay(options.Ref, options.Replay)
	case options.Offer != nil:
		a.offerToFetch(options.Ref, options.Offer)
	case options.Channel != nil:
		a.broadcast(options.Channel.Programme, options.Channel.Speed)
	case options.League != "":
		a.server = options.League
		a.openLeague()
	case options.Ready != nil:
		s := a.startLive(options.Ready, options.Played)
		s.ref = options.Ref
		a.watch(s)
		if s.lineup.Base != nil {
			a.remember(s.ref, versus(s.lineup.Base))
		}
		a.reportIfItFails(a.current())
	}
	if damaged != nil {
		damaged.back = a.dialog
		a.open(damaged)
	}
	if a.channel != nil || a.league != nil {
		return a
	}
	if a.viewer == nil {
		a.home.startBackdrop(a)
	}
	s := a.current()
	s.view = options.View
	a.bench.layers |= options.Layers
	a.bench.open = a.bench.open || options.Layers != 0
	if options.Frame != nil {
		s.playback.Seek(*options.Frame)
	}
	return a
}

func (a *app) close() {
	a.cancel()
	a.jobs.Wait()
}

// post hands work from another goroutine to the window's.
func (a *app) post(then func()) {
	select {
	case a.news <- then:
	case <-a.ctx.Done():
	}
}

// store writes to the disk in the background, in the order asked. Closing waits for it.
func (a *app) store(write func()) {
	earlier, done := a.stored, make(chan struct{})
	a.stored = done
	a.jobs.Go(func() {
		defer close(done)
		if earlier != nil {
			<-earlier
		}
		write()
	})
}

// later does something once the screen is laid out, so that no screen changes under its own feet.
func (a *app) later(do func()) { a.pending = append(a.pending, do) }

// current is the match on the screen, if that is the viewer or the home screen; else nil.
func (a *app) current() *show {
	if a.viewer != nil {
		return a.viewer.show
	}
	return a.home.backdrop
}

func (a *app) isPlaying() bool { return (a.round != nil || a.party != nil) && a.viewer == nil }

// steers reports whether the gamepads steer, rather than work a menu.
func (a *app) steers() bool {
	return a.dialog == nil && a.isPlaying() && (a.round != nil && a.round.steers() || a.party != nil && !a.party.isOver())
}

func (a *app) hasNews() bool {
	switch {
	case len(a.news) > 0 || a.ui.FontArrived():
		return true
	case a.viewer != nil:
		return a.viewer.show.hasNews() || a.viewer.rerunIsReady() || a.viewer.saves.isSlow()
	case a.round != nil:
		return a.round.table.HasNews()
	case a.party != nil:
		return len(a.party.turns) > 0
	}
	return a.home.backdrop != nil && a.home.backdrop.hasNews()
}

func (a *app) update(in ui.Input, width, height int, scale float32) {
	for len(a.news) > 0 {
		(<-a.news)()
	}
	u := a.ui
	u.Begin(width, height, scale)
	if !a.steers() {
		in.PadsAsKeys()
	}
	u.Start(in)
	if len(in.Dropped) > 0 {
		a.openFiles(in.Dropped)
	}
	// A dialog that this update opens gets its first input on the next.
	open := a.dialog
	u.Listen(open == nil)
	switch {
	case a.viewer != nil:
		s := a.viewer.show
		before := s.playback.time
		u.Moving = s.advance(in.Seconds, open != nil)
		if s.playback.motion == forward {
			a.playCues(s.film(), before, s.playback.time)
		}
		a.viewer.update(a)
	case a.round != nil:
		a.round.update(a, open != nil)
	case a.party != nil:
		a.party.update(a, open != nil)
	case a.channel != nil:
		a.channel.update(a, open != nil)
	case a.league != nil:
		a.league.update(a)
	case a.inArena:
		a.arena.update(a)
	default:
		u.Moving = a.home.backdrop.advance(in.Seconds, false)
		a.home.update(a)
	}
	a.shortcuts()
	if open != nil {
		u.Listen(true)
		if u.Pressed(ui.Key(ebiten.KeyEscape)) {
			a.escape()
		} else {
			open.update(a)
		}
	}
	a.toast.update(u)
	u.Finish()
	for _, do := range a.pending {
		do()
	}
	a.pending = nil
}
