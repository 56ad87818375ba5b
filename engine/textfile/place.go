package textfile

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// ConfigPath gives a place in the program's own folder.
func ConfigPath(names ...string) (string, error) {
	folder, err := os.UserConfigDir()
	return filepath.Join(append([]string{folder, "tailpanic"}, names...)...), err
}

// UnusedName numbers a path until nothing is there.
func UnusedName(path string) string {
	extension, name := filepath.Ext(path), path
	for n := 2; ; n++ {
		if _, err := os.Lstat(name); err != nil {
			return name
		}
		name = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(path, extension), n, extension)
	}
}
