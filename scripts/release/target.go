package main

import (
	"bytes"
	"cmp"
	"debug/buildinfo"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// target is a GOOS and a GOARCH.
type target struct{ system, arch string }

var allTargets = []target{
	{"linux", "amd64"}, {"linux", "arm64"},
	{"windows", "amd64"}, {"windows", "arm64"},
	{"darwin", "amd64"}, {"darwin", "arm64"},
}

func (t target) String() string { return t.system + "/" + t.arch }

// runGo gives what the go command prints. The builder's own choice of processor features must not reach users.
func (t target) runGo(arguments ...string) ([]byte, error) {
	command := exec.Command("go", arguments...)
	command.Env = append(os.Environ(), "GOOS="+t.system, "GOARCH="+t.arch, "CGO_ENABLED=0", "GOAMD64=v1", "GOARM64=v8.0")
	command.Stderr = os.Stderr
	printed, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s: %w", arguments[0], err)
	}
	return printed, nil
}

func (t target) build() ([]byte, error) {
	scratch, err := os.MkdirTemp("", "release")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	path := filepath.Join(scratch, program)
	// No -H windowsgui, with which the commands would print nothing in a terminal.
	if _, err := t.runGo("build", "-trimpath", "-buildvcs=auto", "-ldflags=-s -w", "-o", path, mainPackage); err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}

// goPackage is what go list says of a package.
type goPackage struct {
	ImportPath, Dir string
	EmbedFiles      []string
	Module          *module
}

type module struct {
	Path, Version, Dir string
	Main               bool
}

// packages lists all that the target's binary is built from. The standard library's module is named Go.
func (t target) packages() ([]goPackage, error) {
	printed, err := t.runGo("env", "GOVERSION", "GOROOT")
	if err != nil {
		return nil, err
	}
	version, root, _ := strings.Cut(strings.TrimSpace(string(printed)), "\n")
	standard := &module{Path: "Go", Version: strings.TrimPrefix(version, "go"), Dir: root}
	printed, err = t.runGo("list", "-deps", "-json=ImportPath,Dir,EmbedFiles,Module", mainPackage)
	if err != nil {
		return nil, err
	}
	var all []goPackage
	for listing := json.NewDecoder(bytes.NewReader(printed)); listing.More(); {
		var p goPackage
		if err := listing.Decode(&p); err != nil {
			return nil, err
		}
		p.Module = cmp.Or(p.Module, standard)
		all = append(all, p)
	}
	return all, nil
}

// commitTime dates the files of an archive, so that one commit always gives the same bytes.
// A binary that names no commit is dated now.
func commitTime(binary []byte) time.Time {
	if build, err := buildinfo.Read(bytes.NewReader(binary)); err == nil {
		for _, setting := range build.Settings {
			if when, err := time.Parse(time.RFC3339, setting.Value); setting.Key == "vcs.time" && err == nil {
				return when
			}
		}
	}
	return time.Now()
}
