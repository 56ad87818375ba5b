package client

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"net/url"
	"path/filepath"
	"time"

	"tailpanic/engine/chase"
	"tailpanic/engine/league/wire"
	"tailpanic/engine/script"
	"tailpanic/engine/textfile"
)

// PullScripts writes the uploaded scripts into a team's folder. It replaces a file only if that very
// text has been on this server, and even then keeps a copy.
func (c *Client) PullScripts(ctx context.Context, folder string) (transfers []Transfer, err error) {
	uploaded, err := c.Scripts(ctx)
	for role, text := range uploaded.ByRole() {
		if text != nil && err == nil {
			var t Transfer
			t, err = c.pullScript(folder, chase.Role(role).String(), *text)
			transfers = append(transfers, t)
		}
	}
	return transfers, err
}

func (c *Client) pullScript(folder, role, text string) (Transfer, error) {
	t := Transfer{Role: role, File: filepath.Join(folder, role+".js")}
	holds := func(path string) bool {
		there, err := script.ReadSource(path)
		return err == nil && plain(there.Text) == plain(text)
	}
	local, err := script.ReadSource(t.File)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return t, err
	case holds(t.File):
		c.noteSynced(text)
		return t, nil
	case exists(c.syncedMark(local.Text)):
		if t.Copy, err = c.keepCopy(role, local.Text); err != nil {
			return t, err
		}
	default:
		if t.Beside = filepath.Join(folder, role+".server.js"); !holds(t.Beside) {
			t.Beside = textfile.UnusedName(t.Beside)
		}
		return t, textfile.Write(t.Beside, []byte(text))
	}
	c.noteSynced(text)
	t.Changed = true
	return t, textfile.Write(t.File, []byte(text))
}

// PullReplays saves both rounds of each recent ranked match that a folder lacks, and gives their paths.
func (c *Client) PullReplays(ctx context.Context, folder string) (written []string, err error) {
	record, err := get[wire.Record](ctx, c, "/api/ranked/me", true)
	if err != nil {
		return nil, err
	}
	for _, result := range record.History {
		path := func(round int) string {
			outcome := map[bool]string{true: "won", false: "lost"}[result.Won]
			id := unsafeInName.ReplaceAllString(string(result.RankedMatchID), "-")
			return filepath.Join(folder, fmt.Sprintf("%s-%s-%.36s-round-%d.json", time.UnixMilli(result.CreatedAt).UTC().Format("2006-01-02-1504"), outcome, id, round+1))
		}
		if exists(path(0)) && exists(path(1)) {
			continue
		}
		ranked, err := get[wire.Ranked](ctx, c, "/api/ranked/"+url.PathEscape(string(result.RankedMatchID)), false)
		for i := 0; err == nil && i < min(len(ranked.Rounds), 2); i++ {
			if !exists(path(i)) {
				if err = c.SaveMatch(ctx, ranked.Rounds[i].MatchID, path(i)); err == nil {
					written = append(written, path(i))
				}
			}
		}
		if err != nil {
			return written, err
		}
	}
	return written, nil
}

// SaveMatch writes a match to a file, just as the server has it.
func (c *Client) SaveMatch(ctx context.Context, id wire.ID, path string) error {
	_, text, err := ask[json.RawMessage](ctx, c, request{method: http.MethodGet, path: "/api/match/" + url.PathEscape(string(id))})
	if err != nil {
		return err
	}
	return textfile.Write(path, text)
}
