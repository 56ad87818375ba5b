package league

import (
	"context"
	"errors"
	"fmt"
	"testing"
	"testing/synctest"
)

func TestOneUserCannotFillTheQueue(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := newQueue(2)
		ctx, release := context.WithCancel(t.Context())
		defer release()
		flood := func(user string) {
			for range MostQueuedEach {
				go func() { _ = q.run(ctx, user, func() error { <-ctx.Done(); return nil }) }()
			}
			synctest.Wait()
		}
		statusOf := func(user string) int {
			if refusal, refused := errors.AsType[*Refusal](q.run(ctx, user, func() error { return nil })); refused {
				return refusal.Status
			}
			return 200
		}
		flood("hostile")
		if own, others := statusOf("hostile"), statusOf("ada"); own != 429 || others != 200 {
			t.Errorf("got %d, and %d for another user", own, others)
		}
		for i := range MostQueued/MostQueuedEach - 1 {
			flood(fmt.Sprint(i))
		}
		if status := statusOf("ada"); status != 503 {
			t.Errorf("got %d from a full queue", status)
		}
		release()
		if synctest.Wait(); len(q.lanes) > 0 || q.waiting > 0 {
			t.Errorf("%d are left", q.waiting)
		}
	})
}
