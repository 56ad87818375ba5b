package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var (
	licenceName = regexp.MustCompile(`(?i)^((un)?licen[cs]e|copying)`)
	noticeName  = regexp.MustCompile(`(?i)^(notice|patents|copyright|third.party.licen[cs]es)`)
)

// notices holds texts by whose they are, and then by where they were found.
type notices map[string]map[string][]byte

func (n notices) add(owner, source string, text []byte) {
	if n[owner] == nil {
		n[owner] = map[string][]byte{}
	}
	n[owner][source] = text
}

// gatherNotices gives the licences of all that is linked. It fails if anything has none.
func gatherNotices(linked []goPackage) ([]byte, error) {
	n := notices{}
	for _, p := range linked {
		if err := n.addLicences(p); err != nil {
			return nil, err
		}
	}
	if err := n.addFonts(linked); err != nil {
		return nil, err
	}
	var text bytes.Buffer
	fmt.Fprintf(&text, "%s contains the software and fonts below.\nThe source of each module is at https://proxy.golang.org, under the name and version given.\n", title)
	rule := strings.Repeat("=", 78)
	for _, owner := range slices.Sorted(maps.Keys(n)) {
		fmt.Fprintf(&text, "\n%s\n%s\n%s\n", rule, owner, rule)
		for _, source := range slices.Sorted(maps.Keys(n[owner])) {
			fmt.Fprintf(&text, "\n--- %s ---\n\n%s\n", source, bytes.TrimRight(n[owner][source], "\r\n"))
		}
	}
	return text.Bytes(), nil
}

// addLicences looks in a package's folder and each above it, since borrowed code keeps its licence beside it.
func (n notices) addLicences(p goPackage) error {
	if p.Module.Main {
		return nil
	}
	owner, root := p.Module.Path+" "+p.Module.Version, p.Module.Dir
	inner, err := filepath.Rel(root, p.Dir)
	if err != nil {
		return err
	}
	tree, licensed := os.DirFS(root), false
	for folder := filepath.ToSlash(inner); ; folder = path.Dir(folder) {
		entries, err := fs.ReadDir(tree, folder)
		if err != nil {
			return err
		}
		for _, entry := range entries {
			name := entry.Name()
			if path.Ext(name) == ".go" || !licenceName.MatchString(name) && !noticeName.MatchString(name) {
				continue
			}
			found, err := n.addTexts(owner, tree, path.Join(folder, name))
			if err != nil {
				return err
			}
			licensed = licensed || found && licenceName.MatchString(name)
		}
		if folder == "." {
			break
		}
	}
	if !licensed {
		return fmt.Errorf("%s has no licence: there is no LICENSE or COPYING file for it in %s", p.ImportPath, root)
	}
	return nil
}

// addTexts adds a file, or all the files of a folder, and reports whether any of them says anything.
func (n notices) addTexts(owner string, tree fs.FS, top string) (found bool, err error) {
	err = fs.WalkDir(tree, top, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := fs.ReadFile(tree, name)
		if len(bytes.TrimSpace(text)) > 0 {
			n.add(owner, name, text)
			found = true
		}
		return err
	})
	return found, err
}
