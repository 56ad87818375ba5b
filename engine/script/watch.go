package script

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/fsnotify/fsnotify"
)

// settling is how long a file must be left alone to count as saved. An editor writes in steps.
const settling = 20 * time.Millisecond

// WatchSaves calls saved whenever the text of one of some scripts has changed, until the context
// ends. The caller last read them at the time since.
func WatchSaves(ctx context.Context, paths []string, since time.Time, saved func()) error {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return err
	}
	defer func() { _ = watcher.Close() }()
	// Folders are watched, since an editor that saves by rename replaces the file itself.
	var names []string
	for _, path := range paths {
		target, _ := filepath.EvalSymlinks(path)
		for _, name := range slices.DeleteFunc([]string{path, target}, func(name string) bool { return name == "" }) {
			if err := watcher.Add(filepath.Dir(name)); err != nil {
				return err
			}
			names = append(names, filepath.Base(name))
		}
	}
	read := func() (sources []Source) {
		for _, path := range paths {
			source, _ := ReadSource(path) // whoever plays it says why it cannot be read
			sources = append(sources, source)
		}
		return sources
	}
	known := read()
	if slices.ContainsFunc(paths, func(path string) bool {
		info, err := os.Stat(path)
		return err == nil && info.ModTime().After(since) && info.ModTime().Before(time.Now())
	}) {
		saved()
	}

	var settled <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return nil
		case event := <-watcher.Events:
			if slices.Contains(names, filepath.Base(event.Name)) {
				settled = time.After(settling)
			}
		case err := <-watcher.Errors:
			if !errors.Is(err, fsnotify.ErrEventOverflow) {
				return err
			}
			settled = time.After(settling)
		case <-settled:
			if now := read(); !slices.Equal(now, known) {
				known = now
				saved()
			}
		}
	}
}
