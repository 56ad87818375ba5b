package main

import (
	"go/build"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"golang.org/x/text/encoding/unicode"

	"tailpanic/engine/league/leaguetest"
	"tailpanic/engine/script/host"
)

func TestMain(m *testing.M) {
	host.ServeIfWorker()
	testscript.Main(m, map[string]func(){"tailpanic": main})
}

func TestCommands(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		// Each script has a server of its own, which serves its folder.
		Setup: func(env *testscript.Env) error {
			server := httptest.NewServer(http.FileServer(http.Dir(env.WorkDir)))
			env.Defer(server.Close)
			env.Setenv("TAILPANIC_SERVER", server.URL)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"powershell-copy": func(ts *testscript.TestScript, _ bool, names []string) {
				text, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(ts.ReadFile(names[0]), "\n", "\r\n"))
				ts.Check(err)
				ts.Check(os.WriteFile(ts.MkAbs(names[1]), []byte(text), 0o600))
			},
			"league": func(ts *testscript.TestScript, _ bool, _ []string) {
				l := leaguetest.Start(ts.MkAbs("data"))
				ts.Defer(l.Stop)
				ts.Setenv("TAILPANIC_SERVER", l.Server.URL)
			},
			"replace": func(ts *testscript.TestScript, _ bool, arguments []string) {
				text := ts.ReadFile(arguments[0])
				if !strings.Contains(text, arguments[1]) {
					ts.Fatalf("%s has no %s", arguments[0], arguments[1])
				}
				ts.Check(os.WriteFile(ts.MkAbs(arguments[0]), []byte(strings.Replace(text, arguments[1], arguments[2], 1)), 0o600))
			},
		},
	})
}

func TestImportsRunOneWay(t *testing.T) {
	layers := []string{"assets", "scripts", "docs", "engine", "render", "game", "cmd"}
	checked := 0
	for rank, layer := range layers {
		err := filepath.WalkDir(filepath.Join("..", "..", layer), func(path string, entry fs.DirEntry, err error) error {
			if err != nil || !entry.IsDir() {
				return err
			}
			if entry.Name() == "node_modules" {
				return fs.SkipDir
			}
			pkg, _ := build.ImportDir(path, 0)
			for _, imported := range pkg.Imports {
				checked++
				inner, ours := strings.CutPrefix(imported, "tailpanic/")
				needsScreen := strings.Contains(imported, "ebiten") && rank <= slices.Index(layers, "render") && entry.Name() != "window"
				if top, _, _ := strings.Cut(inner, "/"); ours && slices.Index(layers, top) > rank || needsScreen {
					t.Errorf("%s imports %s", path, imported)
				}
			}
			return nil
		})
		if err != nil || checked == 0 {
			t.Fatal(layer, err)
		}
	}
}
