package client

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"

	"tailpanic/engine/league/wire"
	"tailpanic/engine/textfile"
)

// A token in the environment belongs to the server in the environment, or else to the site.
const (
	TokenVariable  = "TAILPANIC_TOKEN"
	ServerVariable = "TAILPANIC_SERVER"
)

var (
	unsafeInName = regexp.MustCompile(`[^\w.-]+`)
	tokenShape   = regexp.MustCompile(`^[!-~]+$`)
)

// ownPath gives a place in the folder that is kept for this server alone.
func (c *Client) ownPath(names ...string) (string, error) {
	_, address, _ := strings.Cut(c.Server, "://")
	// The hash keeps apart addresses that read alike.
	name := fmt.Sprintf("%.60s-%.8x", unsafeInName.ReplaceAllString(address, "-"), sha256.Sum256([]byte(c.Server)))
	return textfile.ConfigPath(append([]string{"servers", name}, names...)...)
}

// FindToken takes the token for this server from the environment, or from the file that Login wrote.
func (c *Client) FindToken() error {
	given := os.Getenv(TokenVariable)
	home, _ := Canonical(os.Getenv(ServerVariable))
	if given != "" && home == c.Server {
		return c.setToken(given, TokenVariable)
	}
	path, err := c.ownPath("token")
	if err != nil {
		return err
	}
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist) && given != "":
		return fmt.Errorf("%s is sent only to %s; for %s, set %s to it, or run tailpanic login", TokenVariable, home, c.Server, ServerVariable)
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("you are not logged in to %s; run tailpanic login", c.Server)
	case err == nil && runtime.GOOS != "windows" && info.Mode().Perm()&0o077 != 0:
		return fmt.Errorf("%s can be read by others, so it is not used; run chmod 600 on it", path)
	}
	text, err := textfile.Read(path, 1<<20)
	if err != nil {
		return err
	}
	return c.setToken(string(text), path)
}

func (c *Client) setToken(text, source string) error {
	if c.Token = strings.TrimPrefix(strings.TrimSpace(text), "Bearer "); !tokenShape.MatchString(c.Token) {
		return fmt.Errorf("%s does not hold a token such as pk_…", source)
	}
	return nil
}

// Login trades a password for the account's API token, which it stores. It may make the account first.
func (c *Client) Login(ctx context.Context, credentials wire.Credentials, register bool) (wire.Me, error) {
	path := map[bool]string{false: "/api/login", true: "/api/register"}[register]
	session, _, err := ask[wire.Session](ctx, c, request{method: http.MethodPost, path: path, body: credentials})
	if err != nil {
		return wire.Me{}, err
	}
	if session.SessionToken == "" {
		return wire.Me{}, c.lacks("sessionToken")
	}
	// The session has served its purpose, and would expire anyway.
	defer func() {
		_, _, _ = ask[any](ctx, &Client{c.Server, session.SessionToken, c.Limit}, request{method: http.MethodPost, path: "/api/logout", private: true})
	}()
	return c.LoginWith(ctx, session.SessionToken)
}

// LoginWith tries a token, and stores the account's API token.
func (c *Client) LoginWith(ctx context.Context, token string) (me wire.Me, err error) {
	if err = c.setToken(token, "what you gave"); err == nil {
		me, err = c.Me(ctx)
	}
	if err != nil {
		return me, err
	}
	if c.Token = me.APIToken; c.Token == "" {
		return me, c.lacks("apiToken")
	}
	path, err := c.ownPath("token")
	if err != nil {
		return me, err
	}
	// A file that is replaced would hand on its mode, and a new one is its owner's alone.
	_ = os.MkdirAll(filepath.Dir(path), 0o700)
	_ = os.Chmod(path, 0o600)
	return me, textfile.Write(path, []byte(c.Token+"\n"))
}

// Logout forgets the stored token.
func (c *Client) Logout() error {
	path, err := c.ownPath("token")
	if err == nil {
		if err = os.Remove(path); errors.Is(err, fs.ErrNotExist) {
			return nil
		}
	}
	return textfile.Failure(path, err)
}
