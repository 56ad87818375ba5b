// Package server answers the contest's HTTP API (guide §4) for a league, and serves its pages.
package server

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"time"

	"tailpanic/engine/league"
	"tailpanic/engine/league/wire"
	"tailpanic/engine/match"
	"tailpanic/engine/textfile"
)

// MaxBody is room for two scripts of 64 KB with every character escaped.
const MaxBody = 1 << 20

// Options are what a server needs beside its league.
type Options struct {
	URL   string // at which users reach it; empty for the host that each request names
	Guide string
	Film  func(context.Context, *match.Match) (gif []byte, err error)
	Log   *slog.Logger
}

type server struct {
	Options
	league   *league.League
	attempts *attempts
	pictures *pictures
}

// New gives the handler of every endpoint and page.
func New(l *league.League, options Options) http.Handler {
	s := &server{Options: options, league: l, attempts: newAttempts(), pictures: newPictures()}
	mux, allowed := http.NewServeMux(), map[string][]string{}
	for _, e := range s.endpoints() {
		mux.Handle(e.Method+" "+e.pattern(), s.handle(e))
		allowed[e.pattern()] = append(allowed[e.pattern()], e.Method)
	}
	// The mux's own refusals are not JSON.
	others := http.NewServeMux()
	for pattern, methods := range allowed {
		others.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Allow", strings.Join(methods, ", "))
			s.fail(w, r, league.Refuse(http.StatusMethodNotAllowed, "this endpoint takes %s", strings.Join(methods, " or ")))
		})
	}
	others.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		s.fail(w, r, league.Refuse(http.StatusNotFound, "there is no such endpoint; GET /api lists them"))
	})
	mux.Handle("/", others)
	s.addPages(mux)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("X-Content-Type-Options", "nosniff")
		if strings.HasPrefix(r.URL.Path, "/api/") {
			r.URL.Path = strings.TrimSuffix(r.URL.Path, "/")
		}
		mux.ServeHTTP(w, r)
	})
}

// Serve answers until the context ends, and then gives requests a moment to finish.
func Serve(ctx context.Context, listener net.Listener, handler http.Handler, log *slog.Logger) error {
	requests, abandon := context.WithCancel(context.Background())
	defer abandon()
	s := &http.Server{
		Handler: handler, BaseContext: func(net.Listener) context.Context { return requests }, ErrorLog: slog.NewLogLogger(log.Handler(), slog.LevelWarn),
		ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 64 << 10,
	}
	failed := make(chan error, 1)
	go func() { failed <- s.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	const grace = 2 * time.Second
	time.AfterFunc(grace, abandon)
	closing, cancel := context.WithTimeout(context.Background(), 2*grace)
	defer cancel()
	if s.Shutdown(closing) != nil {
		return s.Close()
	}
	return nil
}

// call is one request to an endpoint.
type call struct {
	*http.Request
	writer http.ResponseWriter
	user   *league.User // nil at a public endpoint
	links  league.Links
}

func (s *server) links(r *http.Request) league.Links {
	return league.Links(cmp.Or(strings.TrimRight(s.URL, "/"), "http://"+r.Host))
}

func (c *call) token() string {
	scheme, token, _ := strings.Cut(c.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return strings.TrimSpace(token)
}

// document is an answer that is ready as it is.
type document struct {
	kind string
	body []byte
}

const jsonKind = "application/json; charset=utf-8"

func (s *server) handle(e endpoint) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		c := &call{Request: r, writer: w, links: s.links(r)}
		var answer any
		var err error
		if e.Auth {
			c.user, err = s.league.Owner(c.token())
		}
		if w.Header().Set("Cache-Control", "no-store"); err == nil {
			answer, err = e.answer(c)
		}
		if err != nil {
			s.fail(w, r, err)
			return
		}
		send(w, http.StatusOK, answer)
	}
}

// transferTime is how long a client has to send a body, or to take an answer.
const transferTime = time.Minute

func send(w http.ResponseWriter, status int, answer any) {
	d, isDocument := answer.(document)
	if !isDocument {
		body, _ := json.Marshal(answer) // plain data always encodes
		d = document{jsonKind, append(body, '\n')}
	}
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(transferTime))
	w.Header().Set("Content-Type", d.kind)
	w.WriteHeader(status)
	_, _ = w.Write(d.body)
}

// refusalOf words any error for the caller. One that is our own goes to the log, by its route alone.
func (s *server) refusalOf(r *http.Request, err error) *league.Refusal {
	if refusal, ok := errors.AsType[*league.Refusal](err); ok {
		return refusal
	}
	if errors.Is(err, context.Canceled) {
		return &league.Refusal{Status: http.StatusServiceUnavailable, Reason: "the server is stopping, and nothing was stored"}
	}
	s.Log.Error("a request failed", "route", r.Pattern, "cause", err)
	return &league.Refusal{Status: http.StatusInternalServerError, Reason: "the server failed, and nothing was stored; its log has the cause"}
}

func (s *server) fail(w http.ResponseWriter, r *http.Request, err error) {
	refusal := s.refusalOf(r, err)
	switch refusal.Status {
	case http.StatusUnauthorized:
		w.Header().Set("WWW-Authenticate", "Bearer")
	case http.StatusTooManyRequests, http.StatusServiceUnavailable:
		w.Header().Set("Retry-After", "10")
	}
	send(w, refusal.Status, wire.Failure{Error: refusal.Reason})
}

// withBody gives an endpoint its request's JSON.
func withBody[B any](answer func(*call, B) (any, error)) func(*call) (any, error) {
	return func(c *call) (any, error) {
		deadlines := http.NewResponseController(c.writer)
		_ = deadlines.SetReadDeadline(time.Now().Add(transferTime))
		text, err := textfile.Decode(http.MaxBytesReader(c.writer, c.Body, MaxBody), MaxBody)
		var body B
		if err == nil {
			_ = deadlines.SetReadDeadline(time.Time{})
			err = json.Unmarshal(text, &body)
		}
		wrong, isWrongType := errors.AsType[*json.UnmarshalTypeError](err)
		_, isTooLarge := errors.AsType[*http.MaxBytesError](err)
		switch {
		case err == nil:
			return answer(c, body)
		case isTooLarge:
			return nil, league.Refuse(http.StatusRequestEntityTooLarge, "the body is over %d MiB", MaxBody>>20)
		case isWrongType && wrong.Field == "seed":
			return nil, league.Refuse(http.StatusBadRequest, "seed must be a whole number from 0 to 4294967295")
		case isWrongType:
			field := wrong.Field[strings.LastIndex(wrong.Field, ".")+1:]
			return nil, league.Refuse(http.StatusBadRequest, "%s cannot be a JSON %.20s", cmp.Or(field, "the body"), wrong.Value)
		}
		return nil, league.Refuse(http.StatusBadRequest, "the body must be a JSON object: %v", err)
	}
}
