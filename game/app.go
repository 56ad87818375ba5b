package game

import (
	"context"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"tailpanic/engine/script"
	"tailpanic/game/ui"
)

// app is all that the window shows and remembers. It runs on one goroutine, and needs no display.
type app struct {
	ctx     context.Context
	cancel  context.CancelFunc
	pool    *script.Pool
	server  string
	ui      *ui.UI
	actions *actionSet

	home       *home
	viewer     *viewer // over the home screen, if not nil
	dialog     dialog  // over either, if not nil
	focusUnder string  // the control to give the keys back to when the dialog closes
	toast      toast
	bench      workbench
	recent     *recentList
	folder     string // of the file last used

	pending       []func()      // what this update's clicks have asked for
	recentWritten chan struct{} // closed once the last entry is on disk
	jobs          sync.WaitGroup
	news          chan func() // what finished jobs have left to do
}

func newApp(ctx context.Context, options Options) *app {
	a := &app{pool: options.Pool, server: options.Server, ui: ui.New(), actions: newActions(), recent: loadRecent(), news: make(chan func(), 16)}
	a.ctx, a.cancel = context.WithCancel(ctx)
	a.home, a.bench.layers = newHome(), usualLayers
	switch {
	case options.Replay != nil:
		a.showReplay(options.Ref, options.Replay)
	case options.Offer != nil:
		a.offerToFetch(options.Offer)
	case options.Fixture != nil:
		s := a.startLive(options.Lineup, options.Fixture, options.Played)
		s.ref = options.Ref
		a.watch(s)
		if s.lineup.Base != nil {
			a.remember(s.ref, versus(&s.lineup.Base.Match))
		}
		a.reportIfItFails(a.current())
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

// later does something once the screen is laid out, so that no screen changes under its own feet.
func (a *app) later(do func()) { a.pending = append(a.pending, do) }

// current is the match on the screen.
func (a *app) current() *show {
	if a.viewer != nil {
		return a.viewer.show
	}
	return a.home.backdrop
}

func (a *app) hasNews() bool {
	return len(a.news) > 0 || a.current().hasNews() || a.viewer != nil && (a.viewer.rerunIsReady() || a.viewer.saves.isSlow()) || a.ui.FontArrived()
}

func (a *app) update(in ui.Input, width, height int, scale float32) {
	for len(a.news) > 0 {
		(<-a.news)()
	}
	u := a.ui
	u.Begin(width, height, scale)
	u.Start(in)
	if len(in.Dropped) > 0 {
		a.openFiles(in.Dropped)
	}
	// A dialog that this update opens gets its first input on the next.
	open := a.dialog
	u.Listen(open == nil)
	if a.current().advance(in.Seconds, open != nil && a.viewer != nil) {
		u.Moving = true
	}
	if a.viewer != nil {
		a.viewer.update(a)
	} else {
		a.home.update(a)
	}
	a.shortcuts()
	if open != nil {
		u.Listen(true)
		if u.Pressed(ui.Key(ebiten.KeyEscape)) {
			a.closeDialog()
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
