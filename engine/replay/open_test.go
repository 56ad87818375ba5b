package replay

import (
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"

	"tailpanic/engine/match/matchtest"
)

const someID = "ba3cf0c8-851e-411b-ba4a-268c54111cf7"

func TestAddress(t *testing.T) {
	for _, c := range []struct{ ref, server, want string }{
		{someID, "", "https://tailpanic.com/api/match/" + someID},
		{" " + strings.ToUpper(someID) + "\n", "http://127.0.0.1:9/", "http://127.0.0.1:9/api/match/" + someID},
		{"http://localhost:5173/?replay=" + someID + "&x=1#top", "", "http://localhost:5173/api/match/" + someID},
		{"https://a.example/?replay=b", "http://127.0.0.1:9", "http://127.0.0.1:9/api/match/b"},
		{"https://a.example/league/api/match/b/", "", "https://a.example/league/api/match/b"},
		{"https://a.example/ranked-match.html?id=b", "", "https://a.example/api/ranked/b"},
		{"loss.jsno", "", ""},
		{strings.ReplaceAll(someID, "-", ""), "", ""},
		{someID[1:], "", ""},
	} {
		if got, err := Address(c.ref, c.server); got != c.want || err != nil {
			t.Errorf("%q: got %q, %v; want %q", c.ref, got, err, c.want)
		}
	}
	for ref, server := range map[string]string{"https://a.example/about": "", "https://a.example/?replay=../me": "", someID: "a.example"} {
		if got, err := Address(ref, server); err == nil {
			t.Errorf("%q on %q: got %q", ref, server, got)
		}
	}
}

func TestLinksAreFetchedOrExplained(t *testing.T) {
	m := matchtest.Random(1)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/api/match/" + someID:
			_, _ = w.Write(documentOf(m).text())
		case "/api/match/page":
			_, _ = w.Write([]byte("<html>"))
		case "/api/match/busy":
			w.WriteHeader(http.StatusServiceUnavailable)
		default:
			http.NotFound(w, r)
		}
	}))
	defer server.Close()
	for ref, named := range map[string]string{someID: server.URL, server.URL + "/?replay=" + someID: ""} {
		r, err := Open(t.Context(), ref, named)
		if err != nil {
			t.Fatal(err)
		}
		sameRoute(t, m, r)
	}
	fails := func(id, want string) {
		if _, err := Open(t.Context(), server.URL+"/api/match/"+id, ""); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), id) {
			t.Errorf("%s: got %v, want %q", id, err, want)
		}
	}
	fails("gone", "no such match")
	fails("page", "web page")
	fails("busy", "503")
	server.Close()
	fails(someID, "cannot reach the server")
}

// Whatever is pasted, only a match is asked for, and only of the server that was named.
func FuzzLinks(f *testing.F) {
	const id = "123e4567-e89b-12d3-a456-426614174000"
	for _, ref := range []string{id, "https://a.example/?replay=" + id, "HTTP://a.example:1/x/api/ranked/7/", "/ranked-match.html?id=5", "https://u@a.example/api/match/%2e%2e"} {
		f.Add(ref)
	}
	asked := regexp.MustCompile(`^(http://127\.0\.0\.1:1/api/(match|ranked)/[\w-]+)?$`)
	f.Fuzz(func(t *testing.T, ref string) {
		if address, _ := Address(ref, "http://127.0.0.1:1"); !asked.MatchString(address) {
			t.Error(address)
		}
	})
}
