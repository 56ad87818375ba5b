package arena

import (
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"time"

	"tailpanic/engine/client"
	"tailpanic/engine/league/leaguetest"
)

func TestFollowingALeagueRidesOutAnOutage(t *testing.T) {
	l := leaguetest.Start(t.TempDir())
	defer l.Stop()
	ada, _ := l.Join("ada"), l.Join("bob")
	var failures atomic.Int32
	flaky := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if failures.Add(-1) >= 0 {
			panic(http.ErrAbortHandler)
		}
		l.Server.Config.Handler.ServeHTTP(w, r)
	}))
	defer flaky.Close()
	l.Play(ada)
	latest := l.Play(ada)
	next := must(Follow(t.Context(), &client.Client{Server: flaky.URL}, time.Millisecond))
	for range 2 {
		for i, round := range latest.Rounds {
			if item := must(next(t.Context())); item.Record.Heading().ID != string(round.MatchID) || len(item.Standings) != 2*i {
				t.Fatalf("round %d is %s, with %v", i+1, item.Record.Heading().ID, item.Standings)
			}
		}
		latest = l.Play(ada)
		failures.Store(5)
	}
}
