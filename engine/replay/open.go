package replay

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net/http"
	"net/url"
	"os"
	"regexp"
	"strings"
	"time"

	"github.com/google/uuid"

	"tailpanic/engine/textfile"
	"tailpanic/engine/words"
)

// Site is asked for a bare match id when no server is named.
const Site = "https://tailpanic.com"

const fetchLimit = 30 * time.Second

// Open reads the replay that a file name, a link or a match id refers to. If server is not empty,
// links and ids are asked of it. Errors begin with the reference.
func Open(ctx context.Context, ref, server string) (*Replay, error) {
	address, err := Address(ref, server)
	if err != nil {
		return nil, err
	}
	if address == "" {
		return ReadFile(ref)
	}
	text, err := fetch(ctx, address)
	if err != nil {
		return nil, err
	}
	r, err := Parse(text)
	if summary, ok := errors.AsType[*Summary](err); ok {
		summary.askOf(address)
	}
	return r, textfile.Failure(address, err)
}

// ReadFile reads a replay file. Errors begin with its name.
func ReadFile(path string) (*Replay, error) {
	text, err := textfile.Read(path, SizeLimit)
	if err != nil {
		return nil, err
	}
	r, err := Parse(text)
	return r, textfile.Failure(path, err)
}

// Address gives the URL that holds a replay, or "" if the reference is a file's name.
func Address(ref, server string) (string, error) {
	if _, err := os.Stat(ref); err == nil {
		return "", nil
	}
	ref = strings.TrimSpace(ref)
	// A history gives its links with no origin.
	if server != "" && (strings.HasPrefix(ref, "/?replay=") || strings.HasPrefix(ref, "/ranked-match.html?")) {
		ref = Site + ref
	}
	link, isLink := parseLink(ref)
	switch {
	case isID(ref):
		link = apiLink{Site, "/api/match/" + strings.ToLower(ref)}
	case !isLink && webAddress.MatchString(ref):
		return "", words.Errorf("%s: it is not a link to a match: expected …/?replay=ID or …/api/match/ID", textfile.OneLine(ref, 200))
	case !isLink && strings.Contains(ref, "/?replay="):
		return "", words.Errorf("%s: a link must begin with https:// or http://", textfile.OneLine(ref, 200))
	case !isLink:
		return "", nil
	}
	if server != "" && !webAddress.MatchString(server) {
		return "", words.Errorf("the server %q must begin with http:// or https://", server)
	}
	return strings.TrimRight(cmp.Or(server, link.base), "/") + link.path, nil
}

func isID(ref string) bool { return len(ref) == 36 && uuid.Validate(ref) == nil }

type apiLink struct{ base, path string }

var (
	webAddress = regexp.MustCompile(`(?i)^https?://`)
	apiPath    = regexp.MustCompile(`^(.*)(/api/(?:match|ranked)/[\w-]+)/?$`)
	linkedID   = regexp.MustCompile(`^[\w-]+$`)
)

func parseLink(ref string) (apiLink, bool) {
	u, err := url.Parse(ref)
	if err != nil || !webAddress.MatchString(ref) || u.Host == "" {
		return apiLink{}, false
	}
	origin := u.Scheme + "://" + u.Host
	if found := apiPath.FindStringSubmatch(u.EscapedPath()); found != nil {
		return apiLink{origin + found[1], found[2]}, true
	}
	if id := u.Query().Get("replay"); linkedID.MatchString(id) {
		return apiLink{origin, "/api/match/" + id}, true
	}
	if id := u.Query().Get("id"); linkedID.MatchString(id) && strings.HasSuffix(u.Path, "/ranked-match.html") {
		return apiLink{origin, "/api/ranked/" + id}, true
	}
	return apiLink{}, false
}

func fetch(ctx context.Context, address string) (text []byte, err error) {
	defer func() {
		if cause, ok := errors.AsType[*url.Error](err); ok {
			err = words.Errorf("cannot reach the server: %w", cause.Err)
		}
		if errors.Is(err, io.ErrUnexpectedEOF) {
			err = words.Errorf("the download was cut off")
		}
		if errors.Is(err, context.DeadlineExceeded) {
			err = words.Errorf("the server did not answer within %g s", fetchLimit.Seconds())
		}
		err = textfile.Failure(address, err)
	}()
	ctx, cancel := context.WithTimeout(ctx, fetchLimit)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, err
	}
	request.Header.Set("Accept", "application/json")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }()
	switch status := response.StatusCode; status {
	case http.StatusOK:
		return textfile.Decode(response.Body, SizeLimit)
	case http.StatusNotFound:
		return nil, words.Errorf("the server has no such match (404 Not Found)")
	default:
		return nil, words.Errorf("the server answered %d %s", status, http.StatusText(status))
	}
}
