package client_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"tailpanic/engine/client"
)

func TestEachFailureIsPlainAndNoMatchIsAskedForTwice(t *testing.T) {
	var strayed atomic.Int32
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { strayed.Add(1) }))
	defer elsewhere.Close()
	answer := func(status int, body string) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Retry-After", "7")
			w.Header().Set("Location", elsewhere.URL)
			w.WriteHeader(status)
			_, _ = w.Write([]byte(body))
		}
	}
	for want, handler := range map[string]http.HandlerFunc{
		"run tailpanic login":         answer(401, `{"error": "no"}`),
		"slow down. Try again in 7 s": answer(429, `{"error": "slow down"}`),
		"Bad Gateway (502)":           answer(502, "<html>"),
		"bad … [2J (400)":             answer(400, `{"error": "bad pk_secret\u001b[2J"}`),
		"is not JSON":                 answer(200, "<html>"),
		"has no rankedMatchId":        answer(200, "{}"),
		"not as the guide describes":  answer(200, "[]"),
		"it points to":                answer(307, ""),
		"did not answer within":       func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() },
		"may have been played":        func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
	} {
		var asked atomic.Int32
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			asked.Add(1)
			handler(w, r)
		}))
		c := &client.Client{Server: server.URL, Token: "pk_secret"}
		if strings.Contains(want, "within") {
			c.Limit = time.Second
		}
		_, _, err := c.Challenge(t.Context(), "")
		if server.Close(); err == nil || !strings.Contains(err.Error(), want) || asked.Load() != 1 || strayed.Load() > 0 {
			t.Errorf("got %v after %d requests, want %q", err, asked.Load(), want)
		}
	}
}

func TestAServerWithOnlyTheDocumentedFieldsCanBeFollowed(t *testing.T) {
	answers := map[string]string{
		"/api/ranked/leaderboard": `{"players": [{"rank": 1, "userId": 7, "name": "A", "animal": null, "avatar": 3, "rankScore": 1200.5}, {"rank": 2, "userId": "b"}]}`,
		"/api/users/7":            `{"history": [{"rankedMatchId": "old", "createdAt": 1}]}`,
		"/api/users/b":            `{"history": [{"rankedMatchId": "new", "createdAt": 2}]}`,
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "" {
			t.Error("a public request had the token")
		}
		if answers[r.URL.Path] == "" {
			w.WriteHeader(http.StatusNotFound)
		}
		_, _ = w.Write([]byte(answers[r.URL.Path]))
	}))
	defer server.Close()
	recent, err := (&client.Client{Server: server.URL, Token: "pk_secret"}).Recent(t.Context())
	if err != nil || len(recent.Ranked) != 2 || recent.Ranked[0] != "new" {
		t.Error(recent, err)
	}
}

func TestSpellingsOfOneServerAreOne(t *testing.T) {
	for typed, want := range map[string]string{"HTTP://Club.test:80/api/": "http://club.test", "https://club.test:80/tp/": "https://club.test:80/tp", "club.test": ""} {
		if got, _ := client.Canonical(typed); got != want {
			t.Errorf("%q gives %q", typed, got)
		}
	}
}
