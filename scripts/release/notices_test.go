package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// library writes a module with these files, and gives its package in the folder "used".
func library(t *testing.T, files map[string]string) goPackage {
	root := t.TempDir()
	files["used/used.go"] = "package used"
	for name, text := range files {
		path := filepath.Join(root, name)
		must(t, os.MkdirAll(filepath.Dir(path), 0o755))
		must(t, os.WriteFile(path, []byte(text), 0o644))
	}
	return goPackage{ImportPath: "example.com/lib/used", Dir: filepath.Join(root, "used"), Module: &module{Path: "example.com/lib", Version: "v1.2.3", Dir: root}}
}

func TestNoticesAreThoseOfWhatIsLinked(t *testing.T) {
	text, err := gatherNotices([]goPackage{library(t, map[string]string{
		"COPYING": "own terms", "NOTICE.md": "a notice", "used/LICENSE_V8": "borrowed terms", "THIRD_PARTY_LICENSES/Sun": "older terms",
		"unused/LICENSE": "unwanted", "license.go": "unwanted", "README.md": "unwanted",
	})})
	must(t, err)
	mustContain(t, text, "example.com/lib v1.2.3", "own terms", "a notice", "borrowed terms", "older terms")
	if strings.Contains(string(text), "unwanted") {
		t.Errorf("it has too much:\n%s", text)
	}
}

func TestWhatHasNoLicenceFailsTheBuild(t *testing.T) {
	embedding := library(t, map[string]string{"LICENSE": "terms"})
	embedding.EmbedFiles = []string{"glyphs.bin"}
	movedNotice := library(t, map[string]string{"LICENSE": "terms"})
	movedNotice.ImportPath, movedNotice.Module.Path = imageModule+"/font/gofont/gobold", imageModule
	for name, p := range map[string]goPackage{
		"no file":           library(t, map[string]string{}),
		"an empty file":     library(t, map[string]string{"LICENSE": "\n"}),
		"a notice alone":    library(t, map[string]string{"NOTICE": "thanks"}),
		"another package's": library(t, map[string]string{"unused/LICENSE": "terms"}),
		"unknown data":      embedding,
		"a moved notice":    movedNotice,
		"a font of our own": {ImportPath: "tailpanic/assets", EmbedFiles: []string{"Title.TTF"}, Module: &module{Main: true}},
	} {
		if _, err := gatherNotices([]goPackage{p}); err == nil || !strings.Contains(err.Error(), strings.TrimSuffix(p.ImportPath, "/gobold")) {
			t.Errorf("%s: got %v, want an error that names %s", name, err, p.ImportPath)
		}
	}
}

func TestTheProgramHasAllItsNotices(t *testing.T) {
	t.Chdir(filepath.Join("..", ".."))
	linked, err := target{"linux", "amd64"}.packages()
	must(t, err)
	text, err := gatherNotices(linked)
	must(t, err)
	mustContain(t, text, "\nGo 1.", "github.com/dop251/goja v", "## GLFW",
		"Bigelow & Holmes", "Kim Jeong-Hwan", "TakWolf", "Lee Minseo", "PERMISSION & CONDITIONS")
}
