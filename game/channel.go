package game

import (
	"context"
	"errors"
	"io"

	"github.com/hajimehoshi/ebiten/v2"

	"tailpanic/engine/arena"
	"tailpanic/game/ui"
	"tailpanic/render/scene"
	"tailpanic/render/window"
)

// Channel is a programme to show, as a command line asks for it.
type Channel struct {
	Programme  arena.Programme
	Speed      float64 // 0 for the usual
	FullScreen bool
}

// channel shows a programme's matches one after another, with nobody at the controls. It holds the
// match on show and the next, and no more.
type channel struct {
	stop  context.CancelFunc
	queue chan broadcast
	ended bool // the programme has

	item  arena.Item
	show  *show // nil until the first match
	phase phase
	clock float64 // seconds in the phase, at 1×

	speed     int
	paused    bool
	stirred   float64 // seconds for which the controls stay up
	mouse     scene.Point
	standings []arena.Row
}

type broadcast struct {
	arena.Item
	err error
}

type phase int

const (
	introducing phase = iota
	showing
	repeating // a capture, slowly
	summingUp
)

const (
	introSeconds   = 2.5
	summarySeconds = 6
	repeatFrames   = 5
	repeatRate     = 1.4 // frames a second
)

func (a *app) broadcast(programme arena.Programme, speed float64) {
	ctx, stop := context.WithCancel(a.ctx)
	c := &channel{stop: stop, queue: make(chan broadcast, 1), speed: normalSpeed}
	for i, s := range speeds {
		if speed > 0 && s <= speed {
			c.speed = i
		}
	}
	a.jobs.Go(func() {
		for err := error(nil); err == nil; {
			var item arena.Item
			item, err = programme(ctx)
			select {
			case c.queue <- broadcast{item, err}:
			case <-ctx.Done():
				return
			}
		}
	})
	a.clearScreens()
	a.channel = c
}

func (a *app) leaveChannel() {
	if a.channel != nil {
		a.channel.stop()
		a.channel = nil
	}
}

// closeChannel goes back to the arena or the league, if it came from there.
func (a *app) closeChannel() {
	if a.leaveChannel(); !a.inArena && a.league == nil {
		a.goHome()
	}
}

func (c *channel) enter(p phase) { c.phase, c.clock = p, 0 }

// takeNext puts the next match on, if it is ready.
func (c *channel) takeNext(a *app) {
	if c.ended || len(c.queue) == 0 {
		return
	}
	switch next := <-c.queue; {
	case errors.Is(next.err, io.EOF):
		c.ended = true
	case next.err != nil:
		c.ended = true
		a.later(a.closeChannel)
		a.later(func() { a.open(problem(a.ui.Language, "The match cannot start", next.err)) })
	default:
		c.item, c.show = next.Item, a.newShow(next.Record)
		c.enter(introducing)
	}
}

func (c *channel) advance(a *app, seconds float64) {
	if c.show == nil {
		c.takeNext(a)
		return
	}
	seconds *= speeds[c.speed]
	c.clock += seconds
	p := &c.show.playback
	last := float64(p.last)
	switch c.phase {
	case introducing:
		if c.clock >= introSeconds {
			c.enter(showing)
		}
	case showing:
		before := p.time
		p.time = min(p.time+seconds*float64(p.pace.Rate), p.end())
		if a.playCues(c.show.film(), before, p.time); p.Finished() && c.show.chase() != nil && c.show.chase().Result().Captured {
			c.enter(repeating)
			p.time = max(0, last-repeatFrames)
		} else if p.Finished() {
			c.sumUp()
		}
	case repeating:
		if p.time += seconds * repeatRate; p.time >= last+1 {
			c.sumUp()
		}
	case summingUp:
		if c.clock >= summarySeconds || c.item.Standings == nil && !c.hasVerdict() {
			c.takeNext(a)
		}
	}
}

func (c *channel) sumUp() {
	c.enter(summingUp)
	if c.show.playback.time = c.show.playback.end(); c.item.Standings != nil {
		c.standings = c.item.Standings
	}
}

func (c *channel) hasVerdict() bool { return c.item.Ranked != nil && c.item.Round == 1 }

// skip goes to what follows the phase.
func (c *channel) skip() {
	switch c.phase {
	case introducing:
		c.enter(showing)
	case summingUp:
		c.clock = summarySeconds
	default:
		c.sumUp()
	}
}

func (c *channel) update(a *app, held bool) {
	u := a.ui
	if !held && !c.paused {
		c.advance(a, u.In.Seconds)
		u.Moving = !c.ended || c.phase != summingUp
	}
	if c.show == nil {
		u.Spinner(caption(u, u.Say("Waiting for the next match…"), u.Area.Centre()), 16)
	} else {
		c.layOut(a)
	}
	c.controls(a)
}

// study opens a match in the viewer, from which Esc comes back.
func (c *channel) study(a *app, s *show) {
	s.playback.Seek(c.show.playback.Frame() % (s.record.LastFrame() + 1))
	if c.phase == summingUp {
		s.playback = newPlayback()
	}
	a.watch(s)
}

// controls come up when the mouse moves. Their keys always work.
func (c *channel) controls(a *app) {
	const stay, width = 3, 44
	u := a.ui
	if c.stirred -= u.In.Seconds; u.In.Cursor != c.mouse && a.dialog == nil || len(u.In.Keys) > 0 || c.paused {
		c.mouse, c.stirred = u.In.Cursor, stay
	}
	u.Moving = u.Moving || c.stirred > 0 && !c.paused
	play := "pause"
	if c.paused {
		play = "play"
	}
	tools := []struct {
		ui.Button
		key ebiten.Key
		do  func()
	}{
		{ui.Button{Glyph: "close", Tip: u.Say("Close")}, ebiten.KeyEscape, a.closeChannel},
		{ui.Button{Glyph: play, Tip: u.Say("Play or pause")}, ebiten.KeySpace, func() { c.paused = !c.paused }},
		{ui.Button{Glyph: "to-end", Tip: u.Say("Skip"), Disabled: c.show == nil}, ebiten.KeyArrowRight, c.skip},
		{ui.Button{Glyph: "minus", Tip: u.Say("Slower")}, ebiten.KeyArrowDown, func() { c.speed = max(c.speed-1, 0) }},
		{ui.Button{Glyph: "plus", Tip: u.Say("Faster")}, ebiten.KeyArrowUp, func() { c.speed = min(c.speed+1, len(speeds)-1) }},
		{ui.Button{Glyph: "bug", Tip: u.Say("Open this match in the viewer"), Disabled: c.show == nil}, ebiten.KeyV, func() { c.study(a, a.newShow(c.item.Record)) }},
	}
	bar := u.Area.Inset(2*margin, 2*margin)
	bar = bar.CutTop(48, 0)
	bar = bar.CutLeft(float32(len(tools))*width+64, 0)
	u.Opacity = float32(max(0, min(1, 3*c.stirred)))
	defer func() { u.Opacity = 1 }()
	u.Float(bar, ui.Backdrop.Faded(0.95))
	bar = bar.Inset(6, 6)
	for _, tool := range tools {
		tool.ID, tool.Keys, tool.Style = tool.Tip, ui.Key(tool.key).String(), ui.Quiet
		if u.Button(tool.Button, bar.CutLeft(width, 0)) || !tool.Disabled && u.Pressed(ui.Key(tool.key)) {
			a.later(tool.do)
		}
	}
	u.Text(speedText(c.speed), bar, ui.Strong, window.Middle, ui.Ink)
}
