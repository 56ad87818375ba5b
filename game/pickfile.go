package game

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"tailpanic/engine/words"
)

// fileKinds is a filter of file names.
type fileKinds struct {
	name       words.Format
	extensions []string
}

var (
	replayFiles   = fileKinds{"Replays", []string{"json"}}
	scriptFiles   = fileKinds{"Scripts", []string{"js"}}
	anyOfOurFiles = fileKinds{"Replays and scripts", []string{"json", "js"}}
)

func (k fileKinds) has(name string) bool {
	return slices.Contains(k.extensions, strings.ToLower(strings.TrimPrefix(filepath.Ext(name), ".")))
}

// fileRequest asks the user for a file to open, or for where to save one.
type fileRequest struct {
	title  string
	kinds  fileKinds
	saveAs string // the name to suggest; empty to open
	folder string
	filter string // the kinds' name, in the window's language
	back   dialog // to return to if nothing is picked, or nil
}

// systemDialog shows the system's own file dialog, and gives "" if it is cancelled.
// It is nil in a build that has none.
var systemDialog func(fileRequest) (path string, err error)

// pickFile asks for a file with the system's dialog, or else with our own browser.
func (a *app) pickFile(request fileRequest, then func(path string)) {
	if a.folder == "" {
		a.folder, _ = os.Getwd()
	}
	request.folder, request.filter = a.folder, a.ui.Say(request.kinds.name)
	picked := func(path string) {
		a.folder = filepath.Dir(path)
		then(path)
	}
	if systemDialog == nil {
		a.open(newBrowser(a, request, picked))
		return
	}
	await(a, a.ui.Say("Choose a file in the other window."), func(context.Context) (string, error) { return systemDialog(request) },
		func(path string, err error) {
			switch {
			case err != nil:
				a.open(newBrowser(a, request, picked))
			case path != "":
				picked(path)
			default:
				a.open(request.back)
			}
		})
}
