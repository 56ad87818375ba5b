package game

import (
	"context"
	"errors"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"tailpanic/engine/chase"
	"tailpanic/engine/hotseat"
	"tailpanic/engine/lineup"
	"tailpanic/engine/match"
	"tailpanic/engine/replay"
	"tailpanic/game/ui"
	"tailpanic/render/scene"
	"tailpanic/render/window"
)

// round is the screen of a match that people play. All that it draws and sounds comes from the reel
// of whoever is looking.
type round struct {
	evening *evening
	lineup  lineup.Lineup
	lesson  int    // its number, or -1
	seats   [2]int // the player in each role
	table   *hotseat.Table
	stop    context.CancelFunc
	failed  func(error)
	pace    pace

	from   chase.Viewpoint
	time   float64 // on its reel
	meadow *scene.Meadow
	reels  [len(chase.Viewpoints)]*scene.Reel
	scene  scene.Scene
	lens   lens

	skipping bool          // the rest, since the match is decided
	toBeat   *chase.Result // the first of two rounds, in the second
	record   *replay.Replay
	outcome  outcome
	wins     [2]int  // as shown, which is before this round until its ending has played
	ended    float64 // seconds for which the result has been up
}

// pace is how a round's frames come: on a clock, or by turns.
type pace interface {
	// advance takes the input, answers the table, and sets the round's viewpoint and time.
	advance(a *app, r *round, held bool)
	// board adds to the board, which lies at a place.
	board(a *app, r *round, touch ui.Touch, place window.Placement, overlay *scene.Overlay)
	// over draws on top of the board.
	over(a *app, r *round, place window.Placement, room window.Rect)
}

// frameWait is how long an update waits for the frame that an answer leads to. It is usually there
// sooner, and motion then has no hitch.
var frameWait = 2 * time.Millisecond

// begin puts a round on the screen, and starts its match.
func (a *app) begin(r *round, f *match.Fixture, failed func(error)) {
	a.clearScreens()
	e := r.evening
	a.round = r
	r.meadow, r.failed, r.toBeat, r.wins, r.time = scene.NewMeadow(f.Map), failed, e.first, e.wins, float64(r.lineup.From)
	if people := e.people(); len(people) == 1 {
		r.from = e.roleOf(people[0]).Eyes()
	} else if e.rules.Blind {
		r.from = chase.SharedEyes
	}
	if r.pace = newClock(r); e.rules.Turns {
		r.pace = newTurns(r)
	}
	ctx, stop := context.WithCancel(a.ctx)
	r.stop = stop
	a.jobs.Go(func() { r.table.Run(ctx, f) })
}

func (a *app) leaveRound() {
	if a.round != nil {
		a.round.stop()
		a.round = nil
	}
}

// last is the latest frame that there is.
func (r *round) last() int { return len(r.table.Match.Frames) - 1 }

// frame is the one on show.
func (r *round) frame() int { return scene.FrameAt(r.time, r.last()) }

func (r *round) state() chase.State { return r.table.Match.Last() }

// end is as far as time can go for now.
func (r *round) end() float64 {
	if r.table.Done {
		return float64(r.last() + scene.Epilogue)
	}
	return float64(r.last())
}

// isDecided reports whether the ending is on show.
func (r *round) isDecided() bool { return r.table.Done && r.time >= float64(r.last()) }

func (r *round) reel() *scene.Reel {
	if r.reels[r.from] == nil {
		r.reels[r.from] = scene.NewReel(r.meadow, r.table.Match.Players)
	}
	r.reels[r.from].Follow(&r.table.Match, r.from)
	return r.reels[r.from]
}

// runTo lets the reel play on to a time, with its sounds.
func (r *round) runTo(a *app, time float64) {
	time = min(time, r.end())
	a.ui.Moving = a.ui.Moving || time > r.time
	a.playCues(r.reel(), r.time, time)
	r.time = time
}

// steers reports whether the gamepads steer, rather than work a menu.
func (r *round) steers() bool {
	t, byTurns := r.pace.(*turns)
	return !r.isDecided() && (!byTurns || !t.curtain)
}

func (r *round) update(a *app, held bool) {
	u := a.ui
	r.table.Poll(0)
	if err := r.table.Err; err != nil && !errors.Is(err, context.Canceled) {
		a.later(a.goHome)
		a.later(func() { r.failed(err) })
		return
	}
	if r.last() < 0 {
		a.awaitScripts()
		return
	}
	if r.skipping && !r.isDecided() {
		r.skip(a)
	} else {
		r.pace.advance(a, r, held)
	}
	if r.table.Done && r.record == nil {
		r.finish(a)
	}
	if t, byTurns := r.pace.(*turns); byTurns && t.curtain {
		t.drawCurtain(a, r)
	} else {
		r.layOut(a)
	}
	if !r.table.Done && u.Pressed(ui.Key(ebiten.KeyEscape), ui.Key(ebiten.KeyF1)) {
		a.later(func() { r.pause(a) })
	}
}

// skip has the people stand still, as fast as frames come.
func (r *round) skip(a *app) {
	const framesAtOnce = 8
	for i := 0; i < framesAtOnce && r.table.Asking; i++ {
		r.table.Answer([2]chase.Command{})
		r.table.Poll(frameWait)
	}
	r.time, a.ui.Moving = float64(r.last()), true
	if t, byTurns := r.pace.(*turns); byTurns {
		t.seen[t.looker], t.called = r.time, [2]hotseat.Recall{}
	}
}

// finish keeps the game at once, so that quitting during its ending loses nothing.
func (r *round) finish(a *app) {
	r.record = new(r.lineup.Record(r.table.Match))
	if r.lesson < 0 {
		r.outcome = r.evening.score(r.record.Result())
		a.keep(r.record)
	}
}

func (r *round) layOut(a *app) {
	const barHeight, footHeight = 44, 64
	u := a.ui
	area := u.Area.Inset(margin, margin)
	r.topBar(a, area.CutTop(barHeight, ui.Gap))
	if t, byTurns := r.pace.(*turns); byTurns {
		t.footer(a, r, area.CutBottom(footHeight, ui.Gap))
	} else if r.lesson >= 0 {
		r.lessonText(a, area.CutBottom(footHeight+12, ui.Gap))
	}
	bounds := r.reel().Bounds()
	// The art is not drawn for cells larger than this, which a lesson's small board could have.
	const largestCell = 60
	area = area.Centred(area.W, min(area.H, max(520, largestCell*bounds.Size().Y/scene.CellDepth)))
	cardWidth := max(164, min((area.W-window.Fit(bounds, area).Area.W)/2-margin, 220))
	columns := [2]window.Rect{area.CutLeft(cardWidth, margin), area.CutRight(cardWidth, margin)}
	for role, player := range r.seats {
		r.playerCard(a, chase.Role(role), columns[player])
	}

	touch := u.Touch("board", area)
	if role, isSide := r.from.Side(); isSide && !r.evening.rules.Turns {
		r.lens.lookAt(r.reel().Place(role, r.time), bounds)
	}
	place := r.lens.follow(u, touch, bounds, area)
	overlay := scene.Overlay{Calm: a.settings.ReducedMotion}
	if !r.isDecided() {
		overlay.Threat = true
		r.pace.board(a, r, touch, place, &overlay)
	}
	r.scene = r.reel().ComposeWith(r.time, &overlay, r.scene.Sprites)
	u.BoardWithin(&r.scene, place.Area, area)
	r.pace.over(a, r, place, area)
	r.result(a, area)
}

func (r *round) pause(a *app) { a.pause("Start this round again", func() { a.restart(r) }) }

func (a *app) restart(r *round) {
	if r.lesson >= 0 {
		a.teach(r.lesson)
	} else if r.record == nil { // or it has been scored meanwhile
		a.playRound(r.evening)
	}
}
