package lineup

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"tailpanic/engine/textfile"
	"tailpanic/scripts"
)

// NewTeam writes the files that an editor needs into a folder, with or without starter scripts, and
// gives their paths. Of what is there, it replaces only our own type definitions.
func NewTeam(folder string, withScripts bool) (written []string, err error) {
	exists := func(file scripts.File) bool {
		_, err := os.Lstat(filepath.Join(folder, file.Name))
		return err == nil
	}
	team, files := scripts.Starter()
	if withScripts {
		for _, file := range team {
			if exists(file) {
				return nil, fmt.Errorf("%s already exists, so nothing was written; name another folder, or add --types-only", filepath.Join(folder, file.Name))
			}
		}
		files = append(files, team...) // last, so that a failure can be tried again
	}
	for _, file := range files {
		if exists(file) && !strings.HasSuffix(file.Name, ".d.ts") {
			continue
		}
		path := filepath.Join(folder, file.Name)
		if err := textfile.Write(path, file.Text); err != nil {
			return written, err
		}
		written = append(written, path)
	}
	return written, nil
}
