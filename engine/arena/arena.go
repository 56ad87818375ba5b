// Package arena plays many matches and sums them up: batches, comparisons, ranked matches and
// tournaments. Results are taken in order, so they are the same however many are played at once.
// A run that is cancelled gives what it has so far, with the context's error.
package arena

import (
	"context"
	"errors"
	"iter"
	"runtime"
	"sync"
	"time"

	"tailpanic/engine/chase"
	"tailpanic/engine/lineup"
	"tailpanic/engine/match"
	"tailpanic/engine/script"
	"tailpanic/engine/words"
)

// MaxJobs is the most matches that are played at once.
const MaxJobs = 256

// Venue is how matches are played.
type Venue struct {
	Jobs      int           // at once; 0 for one on each core
	TimeLimit time.Duration // as script.Pool's
}

// pairing is a match to play.
type pairing struct {
	stage    lineup.Stage
	entrants [2]*lineup.Entrant
}

// Bout is a match that was played, and enough to play it again.
type Bout struct {
	lineup.Stage
	Chaser    string `json:"chaser"`
	Evader    string `json:"evader"`
	Winner    string `json:"winner"`
	EndReason string `json:"endReason"`
	EndFrame  int    `json:"endFrame"`
	Stopped   bool   `json:"stopped,omitempty"` // a script was, so it is no ordinary win or loss
}

func (p pairing) bout(m *match.Match) Bout {
	r := m.Result()
	return Bout{p.stage, p.entrants[0].Ref, p.entrants[1].Ref, r.Winner().ID(), r.Reason(), r.EndFrame, len(m.Stoppages()) > 0}
}

// Result is how it ended.
func (b Bout) Result() chase.Result {
	return chase.Result{Captured: b.Winner == chase.Chaser.ID(), EndFrame: b.EndFrame}
}

// Lineup gives the match to play again.
func (b Bout) Lineup() lineup.Lineup { return b.Stage.Lineup([2]string{b.Chaser, b.Evader}) }

// DidNotLoad reports whether a run ended because a script did not load. Its report is then of no worth.
func DidNotLoad(err error) bool {
	_, isFault := errors.AsType[match.Fault](err)
	return isFault
}

// play has take see each match in order, until it says to stop. If keep is not nil, it is given
// each match, with its console and drawings, on the goroutine that played it.
func (v Venue) play(ctx context.Context, pairings iter.Seq[pairing], keep func(pairing, *match.Match) error, take func(Bout, *match.Match) (more bool)) error {
	// Enough that one slow match does not leave the other cores idle.
	const aheadPerJob = 16
	type outcome struct {
		pairing pairing
		match   *match.Match
		err     error
		done    chan struct{}
	}
	jobs := v.Jobs
	if jobs == 0 {
		jobs = runtime.GOMAXPROCS(0)
	}
	pool := &script.Pool{TimeLimit: v.TimeLimit, Warm: jobs}
	defer pool.Close()
	var running sync.WaitGroup
	defer running.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()

	inOrder, toPlay := make(chan *outcome, aheadPerJob*jobs), make(chan *outcome)
	running.Go(func() {
		defer close(inOrder)
		defer close(toPlay)
		for p := range pairings {
			o := &outcome{pairing: p, done: make(chan struct{})}
			for _, queue := range []chan *outcome{toPlay, inOrder} {
				select {
				case queue <- o:
				case <-ctx.Done():
					return
				}
			}
		}
	})
	for range jobs {
		running.Go(func() {
			for o := range toPlay {
				if o.match, o.err = pool.Play(ctx, o.pairing.stage.Fixture(pool, o.pairing.entrants), keep == nil); o.err == nil && keep != nil {
					o.err = keep(o.pairing, o.match)
				}
				close(o.done)
			}
		})
	}
	for o := range inOrder {
		if <-o.done; DidNotLoad(o.err) {
			return words.Errorf("%w (seed %d)", o.err, o.pairing.stage.Seed)
		} else if o.err != nil {
			return o.err
		}
		if !take(o.pairing.bout(o.match), o.match) {
			return nil
		}
	}
	return ctx.Err()
}
