package server_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"tailpanic/engine/league"
	"tailpanic/engine/league/server"
	"tailpanic/engine/match"
	"tailpanic/engine/script/host"
	"tailpanic/scripts"
)

const folderVariable = "TAILPANIC_TEST_LEAGUE"

func TestMain(m *testing.M) {
	host.ServeIfWorker()
	if folder := os.Getenv(folderVariable); folder != "" {
		listener := must(net.Listen("tcp", "127.0.0.1:0"))
		handler := server.New(must(league.Open(context.Background(), optionsIn(folder))), server.Options{Log: slog.Default()})
		fmt.Printf("http://%s\n", listener.Addr())
		panic(server.Serve(context.Background(), listener, handler, slog.Default()))
	}
	m.Run()
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func optionsIn(folder string) league.Options {
	return league.Options{Folder: folder, Bot: "rookie", Animals: []string{"fox", "rabbit"}}
}

// site is a league on a loopback server.
type site struct {
	testing.TB
	url, folder string
	skipped     atomic.Int64 // time, which otherwise stands still
	films       atomic.Int32
}

func newSite(t testing.TB, changes ...func(*league.Options)) *site {
	s, options, began := &site{TB: t}, optionsIn(t.TempDir()+"/a league?#%"), time.Now()
	options.Now = func() time.Time { return began.Add(time.Duration(s.skipped.Load())) }
	for _, change := range changes {
		change(&options)
	}
	l := must(league.Open(t.Context(), options))
	t.Cleanup(l.Close)
	running := httptest.NewServer(server.New(l, server.Options{Guide: "# Guide", Log: slog.New(slog.NewTextHandler(t.Output(), nil)), Film: func(context.Context, *match.Match) ([]byte, error) {
		s.films.Add(1)
		return []byte("GIF89a"), nil
	}}))
	t.Cleanup(running.Close)
	s.url, s.folder = running.URL, options.Folder
	return s
}

var browser = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 200}}

type answer struct {
	status int
	text   string
}

// try takes a request such as "GET /api/me", and a body that is text or is made JSON.
func (s *site) try(request, token string, body any) (answer, error) {
	method, path, _ := strings.Cut(request, " ")
	text, isText := body.(string)
	if !isText && body != nil {
		text = string(must(json.Marshal(body)))
	}
	r := must(http.NewRequest(method, s.url+strings.TrimPrefix(path, s.url), strings.NewReader(text)))
	r.Header.Set("Authorization", "Bearer "+token)
	response, err := browser.Do(r)
	if err != nil {
		return answer{}, err
	}
	defer func() { _ = response.Body.Close() }()
	var all bytes.Buffer
	_, err = io.Copy(&all, response.Body)
	return answer{response.StatusCode, all.String()}, err
}

func (s *site) want(status int, request, token string, body any) answer {
	s.Helper()
	a, err := s.try(request, token, body)
	if err != nil || a.status != status || status >= 400 && strings.Contains(request, "/api") && a.at("error") == "absent" {
		s.Errorf("%s %.80v: got %d %.300s %v, want %d", request, body, a.status, a.text, err, status)
	}
	return a
}

func (s *site) ok(request, token string, body any) answer {
	s.Helper()
	return s.want(http.StatusOK, request, token, body)
}

// at gives the value at a path such as "rounds.0.matchId", as text.
func (a answer) at(path string) string {
	var value any
	decoder := json.NewDecoder(strings.NewReader(a.text))
	decoder.UseNumber()
	_ = decoder.Decode(&value)
	for key := range strings.SplitSeq(path, ".") {
		found := false
		switch whole := value.(type) {
		case map[string]any:
			value, found = whole[key]
		case []any:
			if i := must(strconv.Atoi(key)); i < len(whole) {
				value, found = whole[i], true
			}
		}
		if !found {
			return "absent"
		}
	}
	return fmt.Sprint(value)
}

// holds takes paths that must be there, each perhaps with =value.
func (s *site) holds(a answer, fields string) {
	s.Helper()
	for field := range strings.FieldsSeq(fields) {
		path, want, exact := strings.Cut(field, "=")
		if got := a.at(path); exact && got != want || !exact && got == "absent" {
			s.Errorf("%s is %s in %.400s", field, got, a.text)
		}
	}
}

type object = map[string]any

type player struct{ id, token string }

const idler = "function chooseSkills() { return []; } function onFrame() {}"

func rookie(role string) string {
	_, text, _ := scripts.Text("rookie", role)
	return text
}

func (s *site) join(name, chaser, evader string) player {
	s.Helper()
	a := s.ok("POST /api/register", "", object{"username": name, "password": "secret"})
	if chaser != "" {
		s.ok("PUT /api/scripts", a.at("apiToken"), object{"chaser": chaser, "evader": evader})
	}
	return player{a.at("userId"), a.at("apiToken")}
}
