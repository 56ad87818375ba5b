package script

import (
	"context"
	"sync"
	"time"

	"tailpanic/engine/words"
)

// maxIdleWorkers is one for each seat of a match.
const maxIdleWorkers = 2

// Pool keeps workers warm between matches. The zero value is ready, and safe for concurrent use.
type Pool struct {
	// TimeLimit, if set, takes the place of CallLimit and LoadLimit.
	TimeLimit time.Duration
	// Warm is how many idle workers to keep, if more than usual.
	Warm int

	mutex  sync.Mutex
	idle   []*worker
	closed bool
}

// take gives a worker that has just answered, so that no script is blamed for one that died idle.
func (p *Pool) take(ctx context.Context) (*worker, error) {
	for {
		p.mutex.Lock()
		var w *worker
		if n := len(p.idle); n > 0 {
			w, p.idle = p.idle[n-1], p.idle[:n-1]
		}
		p.mutex.Unlock()
		if w == nil {
			break
		}
		if w.unload(ctx) {
			return w, nil
		}
	}
	w, err := startWorker()
	if err != nil {
		return nil, words.Errorf("cannot start a process for the script: %w", err)
	}
	return w, nil
}

func (w *worker) unload(ctx context.Context) (alive bool) {
	if w.alive() {
		w.ask(ctx, Request{Call: Unload, Limit: CallLimit})
	}
	return w.alive()
}

func (p *Pool) giveBack(w *worker) {
	if !w.unload(context.Background()) {
		return
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.closed || len(p.idle) >= max(p.Warm, maxIdleWorkers) {
		w.kill()
		return
	}
	p.idle = append(p.idle, w)
}

// Close ends the idle workers, and each busy one as its match ends.
func (p *Pool) Close() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for _, w := range p.idle {
		w.kill()
	}
	p.idle, p.closed = nil, true
}
