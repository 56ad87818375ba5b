package game

import (
	"context"
	"errors"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"tailpanic/engine/arena"
	"tailpanic/engine/words"
	"tailpanic/game/ui"
	"tailpanic/render/window"
)

// arenaScreen sets up and shows batches, comparisons, ranked matches, tournaments and the channel.
// Its forms and results last as long as the window.
type arenaScreen struct {
	page  arenaPage
	form  arenaForm
	runs  [arenaPages]*arenaRun
	table ui.List
	// listing is the dialog from which a match was opened, to come back to.
	listing dialog
}

type arenaPage int

const (
	batchPage arenaPage = iota
	comparePage
	rankedPage
	tournamentPage
	channelPage
	arenaPages
)

var arenaPageTexts = [arenaPages]struct {
	name, about words.Format
	glyph       string
}{
	{"Batch", "The same bots on many maps: how well each does, and the seeds to look at.", "grid"},
	{"Compare", "Is my new bot better? Old and new meet the same opponents on the same maps, until the answer is clear.", "swap"},
	{"Ranked", "Two rounds on one map, with the roles swapped. The quicker capture wins, and the challenger loses a tie.", "flag"},
	{"Tournament", "Every team meets every other on each map, for a table of standings.", "trophy"},
	{"Channel", "Matches without end, with commentary and standings, to leave on a big screen. F11 fills the screen.", "eye"},
}

// arenaRun is work in the background, and its latest report.
type arenaRun struct {
	stop          context.CancelFunc
	running       bool
	done, planned int
	report        any // nil until the first
}

func (a *app) openArena() {
	a.stopBackdrop()
	a.inArena = true
	a.arena.form.setGame(a.game)
	a.ui.Focus("")
}

func (a *app) leaveArena() {
	for _, run := range a.arena.runs {
		if run != nil {
			run.stop()
		}
	}
	a.inArena = false
}

// arenaWork is a run that is ready: it has so many matches, and tells of each as Batch.Run does.
type arenaWork[R any] struct {
	planned int
	run     func(context.Context, func(int, func() R)) (R, error)
	stages  *arena.Stages
}

// startRun reads what a page's form names, and then plays it in the background.
func startRun[R any](a *app, page arenaPage, prepare func(context.Context) (arenaWork[R], error)) {
	await(a, a.ui.Say("Getting the match ready…"), prepare, func(work arenaWork[R], err error) {
		if err != nil {
			a.open(problem(a.ui.Language, "The match cannot start", err))
			return
		}
		if skipped := work.stages.Skipped; len(skipped) > 0 {
			a.warn("Files skipped: %d. The first: %v", len(skipped), skipped[0])
		}
		ctx, stop := context.WithCancel(a.ctx)
		run := &arenaRun{stop: stop, running: true, planned: work.planned}
		a.arena.runs[page] = run
		a.jobs.Go(func() {
			defer stop()
			const refresh = 250 * time.Millisecond // painting more often would slow the matches
			var shown time.Time
			played := 0
			report, err := work.run(ctx, func(done int, soFar func() R) {
				if played = done; time.Since(shown) > refresh {
					report := soFar()
					shown = time.Now()
					a.post(func() { run.done, run.report = done, report })
				}
			})
			a.post(func() {
				if run.running, run.done = false, played; played > 0 {
					run.report = report
				}
				if arena.DidNotLoad(err) {
					run.report = nil
				}
				if err != nil && !errors.Is(err, context.Canceled) {
					a.open(problem(a.ui.Language, "The match cannot start", err))
				}
			})
		})
	})
}

func (s *arenaScreen) update(a *app) {
	const formWidth = 272
	u := a.ui
	if listing := s.listing; listing != nil && a.dialog == nil {
		s.listing = nil
		a.later(func() { a.open(listing) })
	}
	area := u.Area.Inset(margin, margin)
	s.pages(a, area.CutTop(ui.Control+6, margin))
	panel := area.CutLeft(formWidth, margin)
	u.Box(panel, ui.PanelRadius, ui.Panel)
	panel = panel.Inset(14, 14)
	s.runButton(a, &panel)
	s.form.layOut(a, s.page, panel)

	u.Box(area, ui.PanelRadius, ui.Panel)
	area = area.Inset(18, 14)
	if s.form.gameOn(s.page) != s.form.game {
		u.Text(u.Say("This page plays Tail Panic alone."), area.CutTop(20, ui.Gap), ui.Label, window.Middle, ui.Accent)
	}
	var report any
	if run := s.runs[s.page]; run != nil {
		report = run.report
	}
	switch report := report.(type) {
	case *arena.BatchReport:
		s.batch(a, report, area)
	case *arena.ScoreReport:
		s.scores(a, report, area)
	case *arena.CompareReport:
		s.comparison(a, report, area)
	case *arena.TournamentReport:
		s.tournament(a, report, area)
	default:
		texts := arenaPageTexts[s.page]
		emptyPage(u, area, texts.glyph, u.Say(texts.name), u.Say(texts.about))
	}
}

// emptyPage says what a page will hold.
func emptyPage(u *ui.UI, area window.Rect, glyph, name, about string) {
	area = area.Centred(min(area.W, 440), 220)
	u.Glyph(glyph, area.CutTop(64, 14).Centre(), 56, 0, ui.Accent.Faded(0.8))
	u.Text(name, area.CutTop(40, 6), ui.Title, window.Middle, ui.Ink)
	u.Lines(u.Wrap(about, ui.Body, area.W, 4), &area, ui.Body, window.Middle, ui.Faint)
}

func (s *arenaScreen) pages(a *app, bar window.Rect) {
	u := a.ui
	home := u.Button(ui.Button{ID: "home", Glyph: "home", Tip: u.Say("Home"), Keys: "Esc"}, bar.CutLeft(bar.H, margin))
	if run := s.runs[s.page]; run != nil && run.running && u.Pressed(ui.Key(ebiten.KeyEscape)) {
		run.stop()
	} else if home || u.Pressed(ui.Key(ebiten.KeyEscape)) {
		a.later(a.goHome)
	}
	u.Box(bar, ui.Radius+2, ui.Sunken)
	bar = bar.Inset(3, 3)
	width := bar.W / float32(arenaPages)
	for page, texts := range arenaPageTexts {
		key := ui.Key(ebiten.KeyDigit1 + ebiten.Key(page))
		look := ui.Button{Label: u.Say(texts.name), Glyph: texts.glyph, Style: ui.Quiet, Tip: u.Say(texts.about), Keys: key.String()}
		if arenaPage(page) == s.page {
			look.Style = ui.Chosen
		}
		if u.Button(look, bar.CutLeft(width, 0)) || !s.form.isTyping(u) && u.Pressed(key) {
			a.later(func() { s.page = arenaPage(page) })
		}
	}
}

// runButton starts the page's work, or shows how far it has come and cancels it.
func (s *arenaScreen) runButton(a *app, panel *window.Rect) {
	u, run := a.ui, s.runs[s.page]
	button, status := panel.CutBottom(46, ui.Gap), panel.CutBottom(30, ui.Gap)
	if run != nil {
		bar := status.CutBottom(6, 2)
		u.Box(bar, 3, ui.Sunken)
		bar.W *= float32(run.done) / float32(max(run.planned, 1))
		u.Box(bar, 3, ui.Accent)
		u.Text(u.Say("%d of %d matches", run.done, run.planned), status, ui.Small, window.Left, ui.Faint)
	}
	if run != nil && run.running {
		if u.Button(ui.Button{ID: "run", Label: u.Say("Cancel"), Glyph: "close", Tip: u.Say("Stop, and keep the results so far"), Keys: "Esc"}, button) {
			run.stop()
		}
		return
	}
	start := u.Button(ui.Button{ID: "run", Label: u.Say("Start"), Glyph: "play", Style: ui.Primary, Tip: u.Say("Start"), Keys: "Enter"}, button)
	if start || (u.Focused() == "" || s.form.isTyping(u)) && u.Pressed(ui.Key(ebiten.KeyEnter)) {
		a.later(func() { s.form.start(a, s.page) })
	}
}
