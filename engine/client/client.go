// Package client speaks the contest's HTTP API, to the site or to a league. It relies only on what
// the guide documents, and never sends a request twice.
package client

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"tailpanic/engine/league/wire"
	"tailpanic/engine/replay"
	"tailpanic/engine/textfile"
	"tailpanic/engine/words"
)

// How long a server has to answer.
const (
	AnswerLimit = 30 * time.Second
	MatchLimit  = 5 * time.Minute // it may have to wait in a queue
)

// Client is one server, and perhaps a token for it.
type Client struct {
	Server string // as Canonical gives it
	Token  string
	Limit  time.Duration // if set, takes the place of both limits
}

// New gives a client with no token. An empty server is the site.
func New(server string) (*Client, error) {
	canonical, err := Canonical(server)
	return &Client{Server: canonical}, err
}

// Canonical gives one spelling for all those of a server's address.
func Canonical(server string) (string, error) {
	u, err := url.Parse(cmp.Or(strings.TrimSpace(server), replay.Site))
	if err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" {
		return "", words.Errorf("the server %q must begin with http:// or https://", textfile.OneLine(server, 200))
	}
	host := strings.TrimSuffix(strings.ToLower(u.Host), map[string]string{"http": ":80", "https": ":443"}[u.Scheme])
	return u.Scheme + "://" + host + strings.TrimSuffix(strings.TrimRight(u.EscapedPath(), "/"), "/api"), nil
}

// StatusError is a server's refusal.
type StatusError struct {
	Status int
	phrase words.Phrase
}

func (e *StatusError) Error() string { return e.phrase.String() }

// Phrase is the error in any language.
func (e *StatusError) Phrase() words.Phrase { return e.phrase }

// HasStatus reports whether an error is a refusal with that status.
func HasStatus(err error, status int) bool {
	refusal, ok := errors.AsType[*StatusError](err)
	return ok && refusal.Status == status
}

// A redirect could take a token or a password elsewhere, or send a request twice.
var transport = &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}

// request is one call of the API.
type request struct {
	method, path string
	body         any
	private      bool // it needs the token
	playsMatch   bool
}

// ask gives the answer, and its JSON as it came. Errors begin with the server.
func ask[A any](ctx context.Context, c *Client, r request) (answer A, text json.RawMessage, err error) {
	limit := cmp.Or(c.Limit, map[bool]time.Duration{false: AnswerLimit, true: MatchLimit}[r.playsMatch])
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	text, err = c.exchange(ctx, r)
	cause, unreached := errors.AsType[*url.Error](err)
	_, refused := errors.AsType[*StatusError](err)
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		err = words.Errorf("the server did not answer within %g s", limit.Seconds())
	case unreached:
		err = words.Errorf("cannot reach the server: %w", cause.Err)
	case err == nil && !json.Valid(text):
		err = words.Errorf("its answer is not JSON; is this a Tail Panic server?")
	case err == nil:
		if err = json.Unmarshal(text, &answer); err != nil {
			err = words.Errorf("its answer is not as the guide describes it: %w", err)
		}
	}
	if err != nil && r.playsMatch && !refused && !neverConnected(cause) {
		err = words.Errorf("%w. The match may have been played all the same, so it was not asked for again", err)
	}
	return answer, text, textfile.Failure(c.Server, err)
}

func neverConnected(cause *url.Error) bool {
	if cause == nil {
		return false
	}
	failure, ok := errors.AsType[*net.OpError](cause)
	return ok && failure.Op == "dial"
}

func (c *Client) exchange(ctx context.Context, r request) ([]byte, error) {
	var body []byte
	if r.body != nil {
		body, _ = json.Marshal(r.body) // plain data always encodes
	}
	message, err := http.NewRequestWithContext(ctx, r.method, c.Server+r.path, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	if message.Header.Set("Accept", "application/json"); body != nil {
		message.Header.Set("Content-Type", "application/json")
	}
	if r.private {
		message.Header.Set("Authorization", "Bearer "+c.Token)
	}
	response, err := transport.Do(message)
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }()
	text, err := textfile.Decode(response.Body, replay.SizeLimit)
	if response.StatusCode/100 == 2 {
		return text, err
	}
	return nil, &StatusError{response.StatusCode, c.wordRefusal(r, response, text)}
}

func (c *Client) wordRefusal(r request, response *http.Response, text []byte) words.Phrase {
	var failure wire.Failure
	_ = json.Unmarshal(text, &failure) // a proxy's error is a page
	if c.Token != "" {
		failure.Error = strings.ReplaceAll(failure.Error, c.Token, "…")
	}
	status, reason := response.StatusCode, textfile.OneLine(cmp.Or(failure.Error, http.StatusText(response.StatusCode)), 600)
	switch wait := textfile.OneLine(response.Header.Get("Retry-After"), 40); {
	case status == http.StatusUnauthorized && r.private:
		return words.Of("it does not accept your token (401); run tailpanic login")
	case status == http.StatusTooManyRequests && wait != "" && strings.Trim(wait, "0123456789") == "":
		return words.Of("too many requests (429): %s. Try again in %s s", reason, wait)
	case status == http.StatusTooManyRequests:
		return words.Of("too many requests (429): %s. Try again later", reason)
	case status/100 == 3:
		return words.Of("it points to %s; if you trust that address, name it as the server", textfile.OneLine(response.Header.Get("Location"), 200))
	}
	return words.Of("%s (%d)", reason, status)
}
