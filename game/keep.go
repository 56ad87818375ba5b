package game

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"time"

	"tailpanic/engine/games"
	"tailpanic/engine/textfile"
)

// How many finished games are kept, newest first.
const (
	mostGames     = 200
	mostGameBytes = 100 << 20
)

const keptLayout = "game-2006-01-02-150405.json"

var keptName = regexp.MustCompile(`^game-\d{4}-\d\d-\d\d-\d{6}(-\d+)?\.json$`)

// keep saves a finished game among the recent ones, and where the command line asked.
func (a *app) keep(record games.Record) {
	out, isFirst, title := a.out, !a.outWritten, versus(record)
	a.outWritten = true
	a.store(func() {
		path, err := textfile.ConfigPath(filepath.Join("games", time.Now().Format(keptLayout)))
		if err == nil {
			path = textfile.UnusedName(path)
			err = games.Save(record, path)
		}
		kept := err == nil
		if kept {
			pruneGames(filepath.Dir(path))
			storeRecent(recentEntry{path, title})
		}
		if out != "" {
			if !isFirst {
				out = textfile.UnusedName(out)
			}
			outErr := games.Save(record, out)
			a.wrote(out, outErr)
			err = cmp.Or(outErr, err)
		}
		a.post(func() {
			if kept {
				a.recent.putFirst(recentEntry{path, title})
			}
			if err != nil {
				a.warn("%s", err)
			}
		})
	})
}

// pruneGames deletes the oldest games past the bounds. It leaves alone what it did not name.
func pruneGames(folder string) {
	entries, _ := os.ReadDir(folder)
	var games []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && keptName.MatchString(entry.Name()) {
			games = append(games, info)
		}
	}
	slices.SortFunc(games, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	var bytes int64
	for i, game := range games {
		if bytes += game.Size(); i > 0 && (i >= mostGames || bytes > mostGameBytes) {
			_ = os.Remove(filepath.Join(folder, game.Name())) // tried again after the next game
		}
	}
}
