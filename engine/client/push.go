package client

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/aymanbagabas/go-udiff"

	"tailpanic/engine/chase"
	"tailpanic/engine/league/wire"
	"tailpanic/engine/lineup"
	"tailpanic/engine/script"
	"tailpanic/engine/textfile"
)

// Transfer is what became of one script.
type Transfer struct {
	Role    string `json:"role"`
	File    string `json:"file"`
	Changed bool   `json:"changed"`
	Diff    string `json:"diff,omitempty"`
	Copy    string `json:"copy,omitempty"`   // where the script that it replaced is kept
	Beside  string `json:"beside,omitempty"` // where a pulled script went, since File has work that is nowhere else
}

// ScriptsIn gives the file for each role, from team folders and from files named after their role.
func ScriptsIn(refs []string, named [2]string) ([2]string, error) {
	put := func(role chase.Role, path string) error {
		if named[role] != "" {
			return fmt.Errorf("%s and %s are both the %s", named[role], path, role)
		}
		named[role] = path
		return nil
	}
	for _, ref := range refs {
		info, err := os.Stat(ref)
		role, hasRole := lineup.RoleInName(ref)
		switch {
		case err != nil:
			err = textfile.Failure(ref, err)
		case info.IsDir():
			err = fmt.Errorf("%s holds no chaser.js or evader.js", ref)
			for _, role := range chase.Roles {
				if path := filepath.Join(ref, role.String()+".js"); exists(path) {
					if err = put(role, path); err != nil {
						break
					}
				}
			}
		case hasRole:
			err = put(role, ref)
		default:
			err = fmt.Errorf("the name of %s does not tell its role; give it with --chaser or --evader", ref)
		}
		if err != nil {
			return named, err
		}
	}
	return named, nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// plain evens out line ends, which an editor or git may have changed.
func plain(text string) string { return strings.ReplaceAll(text, "\r\n", "\n") }

// Push checks scripts, keeps a copy of those that they replace, and uploads the ones that differ.
// show is told of the changes before anything is sent, and says whether to go on.
func (c *Client) Push(ctx context.Context, pool *script.Pool, files [2]string, show func([]Transfer) bool) ([]Transfer, error) {
	var texts [2]string
	for role, file := range files {
		if file == "" {
			continue
		}
		source, err := script.ReadSource(file)
		if err != nil {
			return nil, err
		}
		if err := pool.Refusal(ctx, source); err != nil {
			return nil, fmt.Errorf("%w; nothing was uploaded", err)
		}
		texts[role] = source.Text
	}
	uploaded, err := c.Scripts(ctx)
	if err != nil {
		return nil, err
	}
	var transfers []Transfer
	changed := map[string]string{}
	for _, role := range chase.Roles {
		if files[role] == "" {
			continue
		}
		old := *cmp.Or(uploaded.ByRole()[role], new(""))
		t := Transfer{Role: role.String(), File: files[role], Diff: udiff.Unified("server/"+role.String()+".js", files[role], plain(old), plain(texts[role]))}
		if t.Changed = t.Diff != ""; t.Changed {
			changed[t.Role] = texts[role]
		}
		transfers = append(transfers, t)
	}
	if !show(transfers) {
		return transfers, nil
	}
	for i, t := range transfers {
		if old := uploaded.ByRole()[roleNamed(t.Role)]; t.Changed && old != nil {
			if transfers[i].Copy, err = c.keepCopy(t.Role, *old); err != nil {
				return nil, fmt.Errorf("%w; nothing was uploaded", err)
			}
		}
	}
	if len(changed) > 0 {
		answer, _, err := ask[wire.Uploads](ctx, c, request{method: http.MethodPut, path: "/api/scripts", body: changed, private: true})
		if err == nil && !answer.OK {
			err = c.lacks("ok")
		}
		if err != nil {
			return nil, err
		}
	}
	for _, t := range transfers {
		c.noteSynced(texts[roleNamed(t.Role)])
	}
	return transfers, nil
}

func roleNamed(name string) chase.Role {
	role, _ := lineup.RoleInName(name)
	return role
}

func (c *Client) keepCopy(role, text string) (string, error) {
	path, err := c.ownPath("replaced", time.Now().Format("2006-01-02-150405-")+role+".js")
	if err != nil {
		return "", err
	}
	path = textfile.UnusedName(path)
	return path, textfile.Write(path, []byte(text))
}

// syncedMark is an empty file that says that a script has been on the server, and so is no unsaved work.
func (c *Client) syncedMark(text string) string {
	path, _ := c.ownPath("synced", fmt.Sprintf("%x", sha256.Sum256([]byte(plain(text)))))
	return path
}

// noteSynced may fail, which only makes a later pull more careful.
func (c *Client) noteSynced(text string) { _ = textfile.Write(c.syncedMark(text), nil) }
