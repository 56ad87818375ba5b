package game

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"tailpanic/assets"
	"tailpanic/engine/chase"
	"tailpanic/engine/games"
	"tailpanic/engine/lineup"
	"tailpanic/engine/match"
	"tailpanic/engine/replay"
	"tailpanic/render/films"
	"tailpanic/render/scene"
)

// show is one match on the screen, live or recorded.
type show struct {
	record games.Record
	coverage
	lineup   *lineup.Lineup // nil for a replay
	ref      string         // where a replay came from
	view     View
	playback playback

	read       time.Time    // when its scripts were
	beforeSave games.Record // the same match with the scripts as they were, if a save led to this one
	compared   comparison
	saved      bool

	studio films.Studio
	scenes map[match.Eyes]*scene.Scene

	// In Tail Panic.
	clouds  clouds
	waste   []scene.Entry
	wasteOf wasteKey

	latest  atomic.Pointer[games.Record] // from a live match's goroutine, until it is taken
	begun   bool                         // the record is no longer a stand-in
	started chan error
	stop    context.CancelFunc
}

func (a *app) newShow(record games.Record) *show {
	s := &show{record: record, coverage: coverageOf(record), playback: newPlayback(), scenes: map[match.Eyes]*scene.Scene{}, begun: true, stop: func() {}}
	if before := a.current(); before != nil {
		s.studio = before.studio.Next()
	}
	s.playback.pace = s.film().Pace()
	s.takeNews()
	return s
}

// startLive plays a match in the background, and gives a show that follows it.
func (a *app) startLive(ready *lineup.Ready, played func(games.Record, error)) *show {
	s := a.newShow(ready.Waiting())
	ctx, stop := context.WithCancel(a.ctx)
	s.lineup, s.stop, s.started, s.begun, s.read = &ready.Lineup, stop, make(chan error, 1), false, ready.Read
	a.jobs.Go(func() {
		defer stop()
		var once sync.Once
		m, err := ready.Play(ctx, func(m games.Record) {
			s.latest.Store(&m)
			once.Do(func() { s.started <- nil })
		})
		once.Do(func() { s.started <- err })
		if err == nil && len(ready.Lineup.Scripts()) > 0 && a.pool.Engine().WantsNode(m) {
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
			s.studio = s.studio.Next() // its films began with the stand-in for frame 0
		}
		s.record, s.begun = *m, true
	}
	s.playback.last, s.playback.over = s.record.LastFrame(), s.record.Over()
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

func (s *show) game() games.Game { return games.Of(s.record) }

// film gives the match as the panels may know it.
func (s *show) film() scene.Film { return s.filmOf(s.view.eyes()) }

func (s *show) filmOf(from match.Eyes) scene.Film { return s.studio.Film(s.record, from) }

// chase gives the record of a match of Tail Panic, or nil.
func (s *show) chase() *replay.Replay {
	r, _ := s.record.(*replay.Replay)
	return r
}

// reel is film, in Tail Panic.
func (s *show) reel() *scene.Reel { return s.reelOf(s.view.viewpoint()) }

func (s *show) reelOf(from chase.Viewpoint) *scene.Reel {
	return s.filmOf(match.Eyes(from)).(*scene.Reel)
}

// mark stands for a seat where there is little room.
func (s *show) mark(seat int) *assets.Art { return markOf(s.film().Badge(seat, 0)) }

// compose pictures a film, in room that the next picture for the same eyes reuses.
func (s *show) compose(from match.Eyes, film scene.Film, overlay *scene.Overlay) *scene.Scene {
	if s.scenes[from] == nil {
		s.scenes[from] = &scene.Scene{}
	}
	*s.scenes[from] = film.ComposeWith(s.playback.time, overlay, s.scenes[from].Sprites)
	return s.scenes[from]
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
