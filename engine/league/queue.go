package league

import (
	"context"
	"net/http"
	"sync"
)

// Limits on the requests that run scripts, those under way included.
const (
	MostQueued     = 1000
	MostQueuedEach = 100
)

// queue lets a few requests run scripts at once. No one user gets every slot, so slow scripts
// make only their owner wait.
type queue struct {
	slots int
	taken chan struct{}

	mutex   sync.Mutex
	waiting int
	lanes   map[string]*lane
}

type lane struct {
	waiting int
	taken   chan struct{}
}

func newQueue(cores int) *queue {
	return &queue{slots: cores + 1, taken: make(chan struct{}, cores+1), lanes: map[string]*lane{}}
}

func (q *queue) run(ctx context.Context, user string, work func() error) error {
	own, err := q.join(user)
	if err != nil {
		return err
	}
	defer q.leave(user)
	for _, taken := range []chan struct{}{own.taken, q.taken} {
		select {
		case taken <- struct{}{}:
			defer func() { <-taken }()
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return work()
}

func (q *queue) join(user string) (*lane, error) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	own := q.lanes[user]
	switch {
	case own != nil && own.waiting >= MostQueuedEach:
		return nil, Refuse(http.StatusTooManyRequests, "you have %d requests waiting already", MostQueuedEach)
	case q.waiting >= MostQueued:
		return nil, Refuse(http.StatusServiceUnavailable, "the queue of matches is full; try again shortly")
	case own == nil:
		own = &lane{taken: make(chan struct{}, q.slots-1)}
		q.lanes[user] = own
	}
	own.waiting++
	q.waiting++
	return own, nil
}

func (q *queue) leave(user string) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	q.waiting--
	if q.lanes[user].waiting--; q.lanes[user].waiting == 0 {
		delete(q.lanes, user)
	}
}
