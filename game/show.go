package game

import (
	"context"
	"sync"
	"sync/atomic"

	"tailpanic/engine/chase"
	"tailpanic/engine/lineup"
	"tailpanic/engine/match"
	"tailpanic/engine/replay"
	"tailpanic/render/scene"
)

// show is one match on the screen, live or recorded.
type show struct {
	record    replay.Replay
	lineup    *lineup.Lineup // nil for a replay
	ref       string         // where a replay came from
	viewpoint chase.Viewpoint
	playback  playback

	meadow *scene.Meadow
	reels  [len(chase.Viewpoints)]*scene.Reel
	scene  scene.Scene

	latest  atomic.Pointer[match.Match] // from a live match's goroutine, until it is taken
	started chan error
	stop    context.CancelFunc
}

func newShow(record replay.Replay) *show {
	return &show{record: record, playback: newPlayback(), meadow: scene.NewMeadow(record.Setup.Map), stop: func() {}}
}

// startLive plays a fixture in the background, and gives a show that follows it.
func (a *app) startLive(l lineup.Lineup, fixture *match.Fixture, played func(*match.Match, error)) *show {
	l = l.Pinned(fixture)
	s := newShow(replay.Replay{Match: fixture.Waiting()})
	ctx, stop := context.WithCancel(a.ctx)
	s.lineup, s.stop, s.started = &l, stop, make(chan error, 1)
	a.jobs.Go(func() {
		defer stop()
		var once sync.Once
		m, err := fixture.Play(ctx, func(m match.Match) {
			s.latest.Store(&m)
			once.Do(func() { s.started <- nil })
		})
		once.Do(func() { s.started <- err })
		if played != nil && ctx.Err() == nil {
			played(m, err)
		}
	})
	return s
}

// waitForStart gives a live show once it has a frame, or the reason why it never will.
func (s *show) waitForStart(ctx context.Context) (*show, error) {
	select {
	case err := <-s.started:
		return s, err
	case <-ctx.Done():
		s.stop()
		return s, ctx.Err()
	}
}

func (s *show) hasNews() bool { return s.latest.Load() != nil }

// advance takes in new frames and lets time pass. It reports whether the picture is moving.
func (s *show) advance(seconds float64, held bool) bool {
	if m := s.latest.Swap(nil); m != nil {
		if m.Setup != s.record.Setup {
			clear(s.reels[:]) // they began with the stand-in for frame 0
		}
		s.record.Match = *m
	}
	s.playback.last, s.playback.over = len(s.record.Frames)-1, s.record.Over()
	if held {
		seconds = 0
	}
	return s.playback.Advance(seconds) && !held
}

// reel gives the match as the chosen viewpoint knows it.
func (s *show) reel() *scene.Reel {
	if s.reels[s.viewpoint] == nil {
		s.reels[s.viewpoint] = scene.NewReel(s.meadow, s.record.Players)
	}
	s.reels[s.viewpoint].Follow(&s.record.Match, s.viewpoint)
	return s.reels[s.viewpoint]
}

func (s *show) compose() *scene.Scene {
	s.scene = s.reel().Compose(s.playback.time, s.scene.Sprites)
	return &s.scene
}

// seekMark pauses on the next timeline mark in a direction, or at that end of the match.
func (s *show) seekMark(direction int) {
	from, nearest := s.playback.Frame(), 0
	if direction > 0 {
		nearest = s.playback.last
	}
	for _, mark := range s.reel().Marks() {
		if (mark.Frame-from)*direction > 0 && (nearest-mark.Frame)*direction > 0 {
			nearest = mark.Frame
		}
	}
	s.playback.Seek(nearest)
}
