package game

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"tailpanic/engine/chase"
	"tailpanic/engine/lineup"
	"tailpanic/engine/match"
	"tailpanic/engine/replay"
	"tailpanic/engine/story"
	"tailpanic/render/scene"
)

// show is one match on the screen, live or recorded.
type show struct {
	record   replay.Replay
	lineup   *lineup.Lineup // nil for a replay
	ref      string         // where a replay came from
	view     View
	playback playback

	read       time.Time    // when its scripts were
	beforeSave *match.Match // the same match with the scripts as they were, if a save led to this one

	meadow  *scene.Meadow
	reels   [len(chase.Viewpoints)]*scene.Reel
	scenes  [len(chase.Viewpoints)]scene.Scene
	clouds  clouds
	waste   []story.Event
	wasteOf wasteKey
	saved   bool

	latest  atomic.Pointer[match.Match] // from a live match's goroutine, until it is taken
	begun   bool                        // the record is no longer a stand-in
	started chan error
	stop    context.CancelFunc
}

// View is what the board shows.
type View int

// The views. The first three are the viewpoints.
const (
	ViewAll View = iota
	ViewChaser
	ViewEvader
	ViewSplit
)

// ViewNames are the views as a command line names them.
var ViewNames = []string{"all", "chaser", "evader", "split"}

// viewpoint is what the panels may tell. Whoever has both sides' views has everything.
func (v View) viewpoint() chase.Viewpoint { return chase.Viewpoint(v % ViewSplit) }

// Boards gives the viewpoint of each board.
func (v View) Boards() []chase.Viewpoint {
	if v == ViewSplit {
		return []chase.Viewpoint{chase.ChaserEyes, chase.EvaderEyes}
	}
	return []chase.Viewpoint{v.viewpoint()}
}

// newShow keeps the meadow on the screen if the map is the same, so that the ground is not painted again.
func (a *app) newShow(record replay.Replay) *show {
	s := &show{record: record, playback: newPlayback(), begun: true, stop: func() {}}
	if before := a.current(); before != nil && before.record.Setup.Map == record.Setup.Map {
		s.meadow = before.meadow
	} else {
		s.meadow = scene.NewMeadow(record.Setup.Map)
	}
	s.takeNews()
	return s
}

// startLive plays a fixture in the background, and gives a show that follows it.
func (a *app) startLive(l lineup.Lineup, fixture *match.Fixture, played func(*match.Match, error)) *show {
	l = l.Pinned(fixture)
	s := a.newShow(l.Record(fixture.Waiting()))
	ctx, stop := context.WithCancel(a.ctx)
	s.lineup, s.stop, s.started, s.begun, s.read = &l, stop, make(chan error, 1), false, fixture.Read
	a.jobs.Go(func() {
		defer stop()
		var once sync.Once
		m, err := fixture.Play(ctx, func(m match.Match) {
			s.latest.Store(&m)
			once.Do(func() { s.started <- nil })
		})
		once.Do(func() { s.started <- err })
		if err == nil && len(l.Scripts()) > 0 && a.pool.Engine().WantsNode(m) {
			a.suggestNode()
		}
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

// isLive reports whether the show was played here from its start, on a map that has a next one.
func (s *show) isLive() bool { return s.lineup != nil && s.lineup.Base == nil }

// isBranch reports whether the show leaves another match at some frame.
func (s *show) isBranch() bool {
	return s.lineup != nil && s.lineup.Base != nil && !s.lineup.OnlyWatches()
}

// isWatched reports whether the show is a finished match with scripts run inside it.
func (s *show) isWatched() bool { return s.lineup != nil && s.lineup.OnlyWatches() }

func (s *show) hasNews() bool { return s.latest.Load() != nil }

func (s *show) takeNews() {
	if m := s.latest.Swap(nil); m != nil {
		if !s.begun {
			clear(s.reels[:]) // they began with the stand-in for frame 0
		}
		s.record, s.begun = s.lineup.Record(*m), true
	}
	s.playback.last, s.playback.over = len(s.record.Frames)-1, s.record.Over()
}

// advance takes in new frames and lets time pass. It reports whether the picture is moving.
func (s *show) advance(seconds float64, held bool) bool {
	s.takeNews()
	if held {
		seconds = 0
	}
	return s.playback.Advance(seconds) && !held
}

// takePlaceOf goes to another show's frame and view, as if it had been this one all along.
func (s *show) takePlaceOf(before *show) {
	s.takeNews()
	s.view = before.view
	s.playback.Follow(&before.playback)
}

// reel gives the match as the panels may know it.
func (s *show) reel() *scene.Reel { return s.reelOf(s.view.viewpoint()) }

func (s *show) reelOf(from chase.Viewpoint) *scene.Reel {
	if s.reels[from] == nil {
		s.reels[from] = scene.NewReel(s.meadow, s.record.Players)
	}
	s.reels[from].Follow(&s.record.Match, from)
	return s.reels[from]
}

// compose pictures a viewpoint's reel, in room that the next picture of that viewpoint reuses.
func (s *show) compose(from chase.Viewpoint, reel *scene.Reel, overlay *scene.Overlay) *scene.Scene {
	s.scenes[from] = reel.ComposeWith(s.playback.time, overlay, s.scenes[from].Sprites)
	return &s.scenes[from]
}

// seekNearest pauses on the next of some frames in a direction, or at that end of the match.
func (s *show) seekNearest(frames []int, direction int) {
	from, nearest := s.playback.Frame(), 0
	if direction > 0 {
		nearest = s.playback.last
	}
	for _, frame := range frames {
		if (frame-from)*direction > 0 && (nearest-frame)*direction > 0 {
			nearest = frame
		}
	}
	s.playback.Seek(nearest)
}

// sightChanges gives the frames on which either side comes into sight or goes out of it.
func (s *show) sightChanges() (frames []int) {
	reel := s.reel()
	for n := 1; n <= reel.Last(); n++ {
		before, now := reel.Sights(n-1), reel.Sights(n)
		if slices.ContainsFunc(chase.Roles[:], func(role chase.Role) bool { return before[role].Visibility != now[role].Visibility }) {
			frames = append(frames, n)
		}
	}
	return frames
}
