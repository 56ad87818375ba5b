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

	"tailpanic/engine/games"
	"tailpanic/engine/match"
	"tailpanic/engine/replay"
	"tailpanic/engine/script"
	"tailpanic/engine/words"
)

// MaxJobs is the most matches that are played at once.
const MaxJobs = 256

// Venue is how matches are played.
type Venue struct {
	Jobs      int           // at once; 0 for one on each core
	TimeLimit time.Duration // as script.Pool's
	Engine    script.Engine
	// Slow, if set, is called for each match that wants Node.
	Slow func()
}

func (v Venue) pool(warm int) *script.Pool {
	return (&script.Pool{TimeLimit: v.TimeLimit, Warm: warm}).Use(v.Engine)
}

// DidNotLoad reports whether a run ended because a script did not load. Its report is then of no worth.
func DidNotLoad(err error) bool {
	_, isFault := errors.AsType[match.Fault](err)
	return isFault
}

// play has take see each match in order, until it says to stop. If keep is not nil, it is given
// each match, with its console and drawings, on the goroutine that played it.
func (v Venue) play(ctx context.Context, pairings iter.Seq[pairing], keep func(pairing, games.Record) error, take func(Bout, games.Record) (more bool)) error {
	// Enough that one slow match does not leave the other cores idle.
	const aheadPerJob = 2 * longestRun
	jobs := v.Jobs
	if jobs == 0 {
		jobs = runtime.GOMAXPROCS(0)
	}
	pool := v.pool(jobs)
	defer pool.Close()
	var running sync.WaitGroup
	defer running.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()

	inOrder, toPlay := make(chan *outcome, aheadPerJob*jobs), make(chan *outcome, aheadPerJob*jobs)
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
		running.Go(func() { playRuns(ctx, pool, toPlay, keep) })
	}
	for o := range inOrder {
		if <-o.done; DidNotLoad(o.err) {
			return words.Errorf("%w (seed %d)", o.err, o.pairing.stage.Seed)
		} else if o.err != nil {
			return o.err
		}
		if v.Slow != nil && v.Engine.WantsNode(o.match) {
			v.Slow()
		}
		if !take(o.pairing.bout(o.match), o.match) {
			return nil
		}
	}
	return ctx.Err()
}

// outcome is a match on its way through play.
type outcome struct {
	pairing pairing
	match   games.Record
	err     error
	done    chan struct{}
}

// Waking a worker costs a good part of a quick match, so it is given a run of them at a time.
const (
	longestRun = 32
	runTime    = 30 * time.Millisecond
)

func playRuns(ctx context.Context, pool *script.Pool, toPlay <-chan *outcome, keep func(pairing, games.Record) error) {
	length := 1
	for first := range toPlay {
		began, run := time.Now(), []*outcome{first}
		for waiting := true; waiting && len(run) < length; {
			select {
			case o, open := <-toPlay:
				if waiting = open; open {
					run = append(run, o)
				}
			default:
				waiting = false
			}
		}
		finish := func(o *outcome, record games.Record, err error) {
			if err == nil && keep != nil {
				err = keep(o.pairing, record)
			}
			o.match, o.err = record, err
			close(o.done)
		}
		var chases []*match.Fixture // a run is of one game
		for _, o := range run {
			if ready := o.pairing.stage.Ready(pool, o.pairing.entrants); ready.Chase != nil {
				chases = append(chases, ready.Chase)
			} else {
				record, err := ready.Play(ctx, nil)
				finish(o, record, err)
			}
		}
		pool.Play(ctx, chases, keep == nil, func(i int, m *match.Match, err error) {
			record := &replay.Replay{}
			if m != nil {
				record.Match = *m
			}
			finish(run[i], record, err)
		})
		length = min(2*length, longestRun, 1+int(runTime*time.Duration(len(run))/(time.Since(began)+1)))
	}
}
