package game

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"

	"tailpanic/engine/script"
	"tailpanic/engine/textfile"
)

const (
	recentFormat    = 1
	mostRecent      = 20
	recentSizeLimit = 1 << 20
)

// recentList is the replays and scripts used lately, newest first, as kept in recent.json.
type recentList struct {
	Format  int           `json:"format"`
	Entries []recentEntry `json:"entries"`
}

type recentEntry struct {
	Ref   string `json:"ref"`
	Title string `json:"title,omitempty"`
}

func recentPath() (string, error) { return textfile.ConfigPath("recent.json") }

// loadRecent gives an empty list if the file is missing or damaged: it holds only shortcuts.
func loadRecent() *recentList {
	list := &recentList{}
	if path, err := recentPath(); err == nil {
		if text, err := textfile.Read(path, recentSizeLimit); err == nil {
			_ = json.Unmarshal(text, list)
		}
	}
	return list
}

func (l *recentList) putFirst(entry recentEntry) {
	rest := slices.DeleteFunc(l.Entries, func(e recentEntry) bool { return e.Ref == entry.Ref })
	l.Entries = append([]recentEntry{entry}, rest[:min(len(rest), mostRecent-1)]...)
}

// remember puts a file, a link or an id at the top of the list.
func (a *app) remember(ref, title string) {
	if _, err := os.Stat(ref); err == nil {
		ref, _ = filepath.Abs(ref)
		a.folder = filepath.Dir(ref)
	}
	entry := recentEntry{ref, title}
	a.recent.putFirst(entry)
	a.store(func() { storeRecent(entry) })
}

// storeRecent reads the list afresh, to keep what another window has added, and to leave a newer
// format alone.
func storeRecent(entry recentEntry) {
	stored := loadRecent()
	if path, err := recentPath(); err == nil && stored.Format <= recentFormat {
		stored.Format = recentFormat
		stored.putFirst(entry)
		text, _ := json.Marshal(stored)
		_ = textfile.Write(path, text) // with nowhere to keep it, the list lasts as long as the window
	}
}

func (l *recentList) scripts() []string {
	var paths []string
	for _, entry := range l.Entries {
		if script.IsFile(entry.Ref) {
			paths = append(paths, entry.Ref)
		}
	}
	return paths
}
