package main

import (
	_ "embed"
	"fmt"
	"runtime/debug"
	"strings"
)

// release is in a file so that scripts/release can read it too.
//
//go:embed version.txt
var release string

// version names the release and, if Go recorded it, the commit.
func version() string {
	text := "tailpanic " + strings.TrimSpace(release)
	settings := map[string]string{}
	if build, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range build.Settings {
			settings[setting.Key] = setting.Value
		}
	}
	switch commit := settings["vcs.revision"]; {
	case commit == "":
		return text
	case settings["vcs.modified"] == "true":
		return fmt.Sprintf("%s (%.10s, modified)", text, commit)
	default:
		return fmt.Sprintf("%s (%.10s)", text, commit)
	}
}
