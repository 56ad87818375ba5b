// Release builds the archives that are given to users, and their SHA-256 sums.
// Run it from the top of the repository. It needs nothing but Go, on any system.
package main

import (
	"bytes"
	"crypto/sha256"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const (
	program     = "tailpanic"
	title       = "Tail Panic"
	summary     = "JavaScript bots play chase"
	mainPackage = "./cmd/tailpanic"
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("release: ")
	out := flag.String("out", "dist", "the `folder` for the archives")
	flag.Usage = func() {
		fmt.Fprintf(os.Stderr, "Usage: go run ./scripts/release [-out FOLDER] [TARGET...]\nThe targets, all by default, are %v.\n", allTargets)
		flag.PrintDefaults()
	}
	flag.Parse()
	targets, err := chooseTargets(flag.Args())
	if err == nil {
		err = release(targets, *out)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func chooseTargets(names []string) ([]target, error) {
	if len(names) == 0 {
		return allTargets, nil
	}
	var chosen []target
	for _, name := range names {
		system, arch, _ := strings.Cut(name, "/")
		t := target{system, arch}
		if !slices.Contains(allTargets, t) {
			return nil, fmt.Errorf("%q is not one of the targets %v", name, allTargets)
		}
		chosen = append(chosen, t)
	}
	return chosen, nil
}

func release(targets []target, out string) error {
	versionFile, err := os.ReadFile(filepath.Join(mainPackage, "version.txt"))
	if err != nil {
		return fmt.Errorf("run this from the top of the repository: %w", err)
	}
	version := strings.TrimSpace(string(versionFile))
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, t := range targets {
		name, archive, err := pack(t, version)
		if err != nil {
			return fmt.Errorf("%s: %w", t, err)
		}
		path := filepath.Join(out, name)
		if err := os.WriteFile(path, archive, 0o644); err != nil {
			return err
		}
		fmt.Printf("%s (%.1f MB)\n", path, float64(len(archive))/1e6)
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), name)
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), sums.Bytes(), 0o644)
}

// pack makes one target's archive, which unpacks to one folder.
func pack(t target, version string) (name string, archive []byte, err error) {
	linked, err := t.packages()
	if err != nil {
		return "", nil, err
	}
	notices, err := gatherNotices(linked)
	if err != nil {
		return "", nil, err
	}
	binary, err := t.build()
	if err != nil {
		return "", nil, err
	}
	system := systems[t.system]
	files, err := system.layOut(binary, version)
	if err != nil {
		return "", nil, err
	}
	folder := strings.Join([]string{program, version, system.name, t.arch}, "-")
	var packed bytes.Buffer
	err = system.format.write(&packed, folder, append(files, file{"NOTICES.txt", readable, notices}), commitTime(binary))
	return folder + system.format.extension, packed.Bytes(), err
}
