package server

import (
	"bytes"
	_ "embed" // for page.html
	"fmt"
	"html/template"
	"net/http"
	"sync"
	"time"

	"tailpanic/engine/league"
	"tailpanic/engine/league/wire"
	"tailpanic/engine/ranked"
	"tailpanic/engine/replay"
)

//go:embed page.html
var pageText string

var pageTemplate = sync.OnceValue(func() *template.Template {
	when := func(millis int64) string { return time.UnixMilli(millis).UTC().Format("2006-01-02 15:04 UTC") }
	return template.Must(template.New("").Funcs(template.FuncMap{"when": when}).Parse(pageText))
})

// page is any of them. What is empty is left out.
type page struct {
	Title, Lead string
	Sides       []wire.RankedSide
	Matches     []*replay.Replay
	Watch       string // the link for the command
	History     []wire.Result
	Players     []wire.Standing
	Server      string // on the front page
}

func (s *server) addPages(mux *http.ServeMux) {
	for pattern, fill := range map[string]func(*page, *http.Request) error{
		"GET /{$}":               s.frontPage,
		"GET /ranked-match.html": func(p *page, r *http.Request) error { return s.rankedPage(p, r.FormValue("id"), s.links(r)) },
		"GET /profile.html":      s.profilePage,
	} {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			p, status := &page{}, http.StatusOK
			if err := fill(p, r); err != nil {
				refusal := s.refusalOf(r, err)
				p, status = &page{Title: http.StatusText(refusal.Status), Lead: refusal.Reason}, refusal.Status
			}
			var html bytes.Buffer
			if err := pageTemplate().Execute(&html, p); err != nil {
				s.fail(w, r, err)
				return
			}
			w.Header().Set("Content-Security-Policy", "default-src 'none'; img-src 'self'; style-src 'unsafe-inline'")
			send(w, status, document{"text/html; charset=utf-8", html.Bytes()})
		})
	}
	mux.HandleFunc("GET /pictures/{name}", s.picture)
}

func (s *server) frontPage(p *page, r *http.Request) error {
	if id := r.FormValue("replay"); id != "" {
		record, err := s.openMatch(id)
		if err == nil {
			p.Title, p.Matches, p.Watch = record.Players[0].Name+" vs "+record.Players[1].Name, []*replay.Replay{record}, s.links(r).Replay(wire.ID(record.ID))
		}
		return err
	}
	board, err := s.league.Leaderboard(s.links(r))
	p.Title, p.Players, p.Server = "Leaderboard", board.Players, string(s.links(r))
	if len(p.Players) == 0 {
		p.Lead = "Nobody has joined yet."
	}
	return err
}

func (s *server) rankedPage(p *page, id string, links league.Links) error {
	r, err := s.league.Ranked(id, links)
	if err != nil {
		return err
	}
	for _, round := range r.Rounds {
		record, err := s.openMatch(string(round.MatchID))
		if err != nil {
			return err
		}
		p.Matches = append(p.Matches, record)
	}
	winner, loser := r.Challenger, r.Opponent
	if loser.Won {
		winner, loser = loser, winner
	}
	p.Title, p.Lead = winner.Name+" beats "+loser.Name, ranked.Judge(p.Matches[0].Result(), p.Matches[1].Result()).Phrase().String()
	if p.Watch = r.ViewURL; r.IsPractice || r.Opponent.IsBot {
		p.Lead += " No score changed."
	} else {
		p.Sides = []wire.RankedSide{winner, loser}
	}
	return nil
}

// profilePage has the user's latest ranked match too.
func (s *server) profilePage(p *page, r *http.Request) error {
	profile, err := s.league.Profile(r.FormValue("id"))
	if err != nil {
		return err
	}
	latest := "No ranked match yet."
	if len(profile.History) > 0 {
		err = s.rankedPage(p, string(profile.History[0].RankedMatchID), s.links(r))
		latest = fmt.Sprintf("Latest: %s. %s", p.Title, p.Lead)
	}
	p.Title, p.Lead, p.Sides, p.History = fmt.Sprintf("%s · %g", profile.Name, profile.RankScore), latest, nil, profile.History
	return err
}
