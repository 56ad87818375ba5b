package script

import (
	"cmp"
	"context"
	"sync"
	"time"

	"tailpanic/engine/match"
	"tailpanic/engine/words"
)

// maxIdleWorkers is one for each seat of a match.
const maxIdleWorkers = match.MaxSeats

// Pool keeps workers warm between matches. The zero value is ready, and safe for concurrent use.
type Pool struct {
	// TimeLimit, if set, takes the place of CallLimit and LoadLimit.
	TimeLimit time.Duration
	// MatchBudget, if set, is the most time that all of a script's calls in one match may take.
	MatchBudget time.Duration
	// Warm is how many idle workers to keep, if more than usual.
	Warm int

	mutex  sync.Mutex
	engine Engine
	idle   []*worker
	closed bool
}

// Engine gives the one that the next match will be played on.
func (p *Pool) Engine() Engine {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return cmp.Or(p.engine, Goja)
}

// Use changes that, and gives the pool back.
func (p *Pool) Use(engine Engine) *Pool {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if cmp.Or(engine, Goja) != cmp.Or(p.engine, Goja) {
		p.dismissIdle()
		p.engine = engine
	}
	return p
}

// take gives a worker that has just answered, so that no script is blamed for one that died idle.
func (p *Pool) take(ctx context.Context) (*worker, error) {
	for w := p.takeIdle(); w != nil; w = p.takeIdle() {
		if w.unload(ctx) {
			return w, nil
		}
	}
	return p.start()
}

func (p *Pool) start() (*worker, error) {
	w, err := startWorker(p.Engine())
	if err != nil {
		return nil, words.Errorf("cannot start a process for the script: %w", err)
	}
	return w, nil
}

func (p *Pool) takeIdle() (w *worker) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if n := len(p.idle); n > 0 {
		w, p.idle = p.idle[n-1], p.idle[:n-1]
	}
	return w
}

func (w *worker) unload(ctx context.Context) (alive bool) {
	if w.alive() {
		w.ask(ctx, &Request{Call: Unload, Limit: CallLimit})
	}
	return w.alive()
}

func (p *Pool) giveBack(w *worker) {
	if w.unload(context.Background()) {
		p.keep(w)
	}
}

func (p *Pool) keep(w *worker) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.closed || w.engine != cmp.Or(p.engine, Goja) || len(p.idle) >= max(p.Warm, maxIdleWorkers) {
		w.kill()
		return
	}
	p.idle = append(p.idle, w)
}

// Close ends the idle workers, and each busy one as its match ends.
func (p *Pool) Close() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.dismissIdle()
	p.closed = true
}

func (p *Pool) dismissIdle() {
	for _, w := range p.idle {
		w.kill()
	}
	p.idle = nil
}
