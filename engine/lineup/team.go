package lineup

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"tailpanic/engine/chase"
	"tailpanic/engine/textfile"
	"tailpanic/engine/words"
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

// Team is an entrant for each role, under one name.
type Team struct {
	Name     string
	Entrants [2]*Entrant
}

// IsTeam reports whether a name is a built-in bot's, or a folder's that holds a script for either role.
func IsTeam(ref string) bool {
	return scripts.IsBot(ref) || slices.ContainsFunc(chase.Roles[:], func(role chase.Role) bool {
		_, err := os.Stat(filepath.Join(ref, role.String()+".js"))
		return err == nil
	})
}

// LoadTeams reads built-in bots, and folders with a chaser.js and an evader.js. No two get one name.
func LoadTeams(refs []string) ([]Team, error) {
	teams, taken := make([]Team, len(refs)), map[string]int{}
	for i, ref := range refs {
		if !IsTeam(ref) {
			return nil, words.Errorf("%q is not a team: name a folder with chaser.js and evader.js, or a built-in bot (%s)", ref, botNames())
		}
		folder, _ := filepath.Abs(ref)
		name := textfile.OneLine(filepath.Base(folder), 200)
		if taken[name] > 0 && !scripts.IsBot(ref) {
			name = textfile.OneLine(filepath.Clean(ref), 200)
		}
		for base := name; taken[name] > 0; name = fmt.Sprintf("%s (%d)", base, taken[base]) {
			taken[base]++
		}
		teams[i].Name, taken[name] = name, 1
		for _, role := range chase.Roles {
			e, err := Load(ref, role)
			if err != nil {
				return nil, err
			}
			e.Name, teams[i].Entrants[role] = name, e
		}
	}
	return teams, nil
}
