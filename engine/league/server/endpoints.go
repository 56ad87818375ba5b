package server

import (
	"strings"

	"tailpanic/engine/chase"
	"tailpanic/engine/league/wire"
)

// endpoint is a line of the index, and what answers it.
type endpoint struct {
	Method string `json:"method"`
	Path   string `json:"path"`
	Auth   bool   `json:"auth"`
	About  string `json:"description"`
	answer func(*call) (any, error)
}

func (e endpoint) pattern() string {
	return strings.NewReplacer(":id", "{id}", ":userId", "{id}").Replace(e.Path)
}

type choice struct {
	ID    string `json:"id"`
	Label string `json:"label"`
}

func (s *server) endpoints() []endpoint {
	l := s.league
	animals := func(key string) func(*call) (any, error) {
		var choices []choice
		for _, animal := range l.Animals {
			choices = append(choices, choice{animal, strings.ToUpper(animal[:1]) + animal[1:]})
		}
		return func(*call) (any, error) { return map[string]any{key: choices}, nil }
	}
	return []endpoint{
		{"GET", "/api", false, "This index", func(c *call) (any, error) {
			return map[string]any{"name": "Tail Panic", "guide": c.links + "/api/guide.md", "endpoints": s.endpoints()}, nil
		}},
		{"GET", "/api/guide.md", false, "The rules, the script API and this API", func(*call) (any, error) {
			return document{"text/markdown; charset=utf-8", []byte(s.Guide)}, nil
		}},
		{"POST", "/api/register", false, "Make an account", withBody(s.register)},
		{"POST", "/api/login", false, "Begin a session", withBody(s.login)},
		{"POST", "/api/logout", true, "End it", func(c *call) (any, error) { return map[string]bool{"ok": true}, l.Logout(c.token()) }},
		{"GET", "/api/animals", false, "The animals to choose from", animals("animals")},
		{"GET", "/api/avatars", false, "The avatars to choose from", animals("avatars")},
		{"GET", "/api/me", true, "Your account", func(c *call) (any, error) { return l.Me(c.user) }},
		{"PATCH", "/api/me", true, "Change your name, animal or avatar", withBody(func(c *call, looks wire.Looks) (any, error) { return l.ChangeLooks(c.user, looks) })},
		{"GET", "/api/scripts", true, "Your scripts", func(c *call) (any, error) { return l.Scripts(c.user) }},
		{"PUT", "/api/scripts", true, "Upload one script or both", withBody(func(c *call, sources wire.Scripts) (any, error) { return l.Upload(c.Context(), c.user, sources) })},
		{"POST", "/api/match", true, "Practise against the built-in bot", withBody(func(c *call, r wire.MatchRequest) (any, error) { return l.Practise(c.Context(), c.user, r, c.links) })},
		{"GET", "/api/match/:id", false, "A whole match", func(c *call) (any, error) {
			text, err := l.Match(c.PathValue("id"))
			return document{jsonKind, text}, err
		}},
		{"GET", "/api/bots", false, "The built-in bots", func(*call) (any, error) {
			return map[string]any{"bots": []choice{{chase.Chaser.String(), "Chaser " + l.BotLabel()}, {chase.Evader.String(), "Evader " + l.BotLabel()}}}, nil
		}},
		{"GET", "/api/users/:userId", false, "A user's score and history", func(c *call) (any, error) { return l.Profile(c.PathValue("id")) }},
		{"GET", "/api/ranked/leaderboard", false, "The top fifty", func(c *call) (any, error) { return l.Leaderboard(c.links) }},
		{"GET", "/api/ranked/me", true, "Your score and history", func(c *call) (any, error) { return l.Record(c.user) }},
		{"POST", "/api/ranked/play", true, "Play a ranked match", func(c *call) (any, error) { return l.PlayRanked(c.Context(), c.user, c.links) }},
		{"POST", "/api/ranked/practice", true, "Play one against a chosen user, for no score", withBody(func(c *call, r wire.Challenge) (any, error) { return l.PractiseRanked(c.Context(), c.user, r, c.links) })},
		{"GET", "/api/ranked/:id", false, "A ranked match", func(c *call) (any, error) { return l.Ranked(c.PathValue("id"), c.links) }},
		{"GET", "/api/recent", false, "The ids of the latest matches", func(*call) (any, error) { return l.Recent() }},
	}
}
