// Package script runs JavaScript bots, each in a worker: a child process that can be killed.
// This is the parent's side. Package host is the child's.
package script

import (
	"path/filepath"
	"strings"
	"time"

	"tailpanic/engine/textfile"
)

// What a script may use.
const (
	UploadLimit = 64 << 10 // bytes that the site accepts
	SizeLimit   = 1 << 20  // bytes that a local match accepts
	MemoryLimit = 512 << 20
	CallLimit   = 2 * time.Second
	LoadLimit   = 10 * time.Second // for loading, and again for init
)

// Source is a script's text, and the name that its faults are reported under.
type Source struct{ File, Text string }

// IsFile reports whether a file's name is a script's.
func IsFile(path string) bool {
	extension := strings.ToLower(filepath.Ext(path))
	return extension == ".js" || extension == ".mjs" || extension == ".cjs"
}

// ReadSource reads a script file.
func ReadSource(path string) (Source, error) {
	text, err := textfile.Read(path, SizeLimit)
	return Source{File: path, Text: string(text)}, err
}
