package client

import (
	"cmp"
	"context"
	"encoding/json"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"tailpanic/engine/league/wire"
	"tailpanic/engine/textfile"
	"tailpanic/engine/words"
)

func get[A any](ctx context.Context, c *Client, path string, private bool) (A, error) {
	answer, _, err := ask[A](ctx, c, request{method: http.MethodGet, path: path, private: private})
	return answer, err
}

// Me gives the token's account.
func (c *Client) Me(ctx context.Context) (wire.Me, error) {
	return get[wire.Me](ctx, c, "/api/me", true)
}

// Scripts gives its sources. One that is not uploaded is nil.
func (c *Client) Scripts(ctx context.Context) (wire.Scripts, error) {
	s, err := get[wire.Scripts](ctx, c, "/api/scripts", true)
	for _, text := range []**string{&s.Chaser, &s.Evader} {
		if *text != nil && **text == "" {
			*text = nil
		}
	}
	return s, err
}

// Leaderboard gives the top players.
func (c *Client) Leaderboard(ctx context.Context) (wire.Leaderboard, error) {
	board, err := get[wire.Leaderboard](ctx, c, "/api/ranked/leaderboard", false)
	if err == nil && board.Players == nil {
		err = c.lacks("players")
	}
	return board, err
}

// Profile gives a user's history.
func (c *Client) Profile(ctx context.Context, id wire.ID) (wire.Profile, error) {
	return get[wire.Profile](ctx, c, "/api/users/"+url.PathEscape(string(id)), false)
}

// MatchLink names a match for replay.Open. Links in answers are not used, as they may name another host.
func (c *Client) MatchLink(id wire.ID) string {
	return c.Server + "/api/match/" + url.PathEscape(string(id))
}

// RankedLink does so for a ranked match.
func (c *Client) RankedLink(id wire.ID) string {
	return c.Server + "/api/ranked/" + url.PathEscape(string(id))
}

func (c *Client) lacks(field string) error {
	return textfile.Failure(c.Server, words.Errorf("its answer has no %s; is this a Tail Panic server?", field))
}

// Practise plays a script against the server's bot.
func (c *Client) Practise(ctx context.Context, r wire.MatchRequest) (wire.Practice, json.RawMessage, error) {
	p, text, err := ask[wire.Practice](ctx, c, request{http.MethodPost, "/api/match", r, true, true})
	if err == nil && p.MatchID == "" {
		err = c.lacks("matchId")
	}
	return p, text, err
}

// Challenge plays a ranked match: for score against whoever the server picks, or else for none
// against a chosen user.
func (c *Client) Challenge(ctx context.Context, opponent wire.ID) (wire.Ranked, json.RawMessage, error) {
	r := request{http.MethodPost, "/api/ranked/play", nil, true, true}
	if opponent != "" {
		r.path, r.body = "/api/ranked/practice", wire.Challenge{OpponentID: opponent}
	}
	ranked, text, err := ask[wire.Ranked](ctx, c, r)
	if err == nil && ranked.RankedMatchID == "" {
		err = c.lacks("rankedMatchId")
	}
	return ranked, text, err
}

// FindUser takes a name on the leaderboard, or else a user's id.
func (c *Client) FindUser(ctx context.Context, who string) (wire.ID, error) {
	board, err := c.Leaderboard(ctx)
	if err != nil {
		return "", err
	}
	var named []string
	for _, player := range board.Players {
		if string(player.UserID) == who {
			return player.UserID, nil
		} else if strings.EqualFold(player.Name, strings.TrimSpace(who)) {
			named = append(named, string(player.UserID))
		}
	}
	switch len(named) {
	case 0:
		if _, err = c.Profile(ctx, wire.ID(who)); HasStatus(err, http.StatusNotFound) {
			err = words.Errorf("%q is neither a name on the leaderboard nor a user's id", who)
		}
		return wire.ID(who), err
	case 1:
		return wire.ID(named[0]), nil
	}
	return "", words.Errorf("several players are named %q; give one of their ids: %s", who, strings.Join(named, ", "))
}

// Recent gives the latest matches. The site does not list them, so there they are those of its top players.
func (c *Client) Recent(ctx context.Context) (wire.Recent, error) {
	recent, err := get[wire.Recent](ctx, c, "/api/recent", false)
	if !HasStatus(err, http.StatusNotFound) {
		return recent, err
	}
	const followed = 5
	board, err := c.Leaderboard(ctx)
	var results []wire.Result
	for i := 0; err == nil && i < min(followed, len(board.Players)); i++ {
		var profile wire.Profile
		profile, err = c.Profile(ctx, board.Players[i].UserID)
		results = append(results, profile.History...)
	}
	slices.SortStableFunc(results, func(a, b wire.Result) int { return cmp.Compare(b.CreatedAt, a.CreatedAt) })
	for _, result := range results {
		recent.Ranked = append(recent.Ranked, result.RankedMatchID)
	}
	return recent, err
}
