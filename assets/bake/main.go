// Bake turns each folder of SVG files in assets/art into one sheet in assets/baked.
// Name folders to bake only those. It needs rsvg-convert, from librsvg.
package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

func main() {
	if err := bakeAll(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "bake:", err)
		os.Exit(1)
	}
}

func bakeAll(sheets []string) error {
	// go generate starts in assets; people start in the folder above.
	root := "."
	if _, err := os.Stat("assets"); err == nil {
		root = "assets"
	}
	if len(sheets) == 0 {
		folders, err := os.ReadDir(filepath.Join(root, "art"))
		if err != nil {
			return err
		}
		for _, folder := range folders {
			sheets = append(sheets, folder.Name())
		}
	}
	for _, sheet := range sheets {
		if err := bake(filepath.Join(root, "art", sheet), filepath.Join(root, "baked", sheet)); err != nil {
			return err
		}
	}
	return nil
}

func bake(folder, target string) error {
	// Posed copies are written beside a copy of the sources, where their references resolve.
	work, err := os.MkdirTemp("", "bake")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(work) }()
	if err := os.CopyFS(work, os.DirFS(folder)); err != nil {
		return err
	}
	sources, err := filepath.Glob(filepath.Join(work, "[^_]*.svg"))
	if err != nil {
		return err
	}
	var pictures []*picture
	for _, source := range sources {
		name := strings.TrimSuffix(filepath.Base(source), ".svg")
		drawn, err := drawPoses(source, name)
		if err != nil {
			return fmt.Errorf("%s: %w", filepath.Join(folder, name+".svg"), err)
		}
		pictures = append(pictures, drawn...)
	}
	return writeSheet(target, pictures)
}
