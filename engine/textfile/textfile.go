// Package textfile reads text as people save it, and writes files whole or not at all.
package textfile

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"tailpanic/engine/words"

	"github.com/natefinch/atomic"
	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Read gives a file of at most limit bytes as UTF-8. Its errors name the file.
func Read(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, Failure(path, err)
	}
	defer func() { _ = file.Close() }()
	if info, err := file.Stat(); err == nil && info.Size() > limit {
		return nil, Failure(path, tooLarge(limit))
	}
	text, err := Decode(file, limit)
	return text, Failure(path, err)
}

// Decode reads at most limit bytes of UTF-8, or of UTF-16 with a byte order mark.
func Decode(r io.Reader, limit int64) ([]byte, error) {
	raw, err := io.ReadAll(io.LimitReader(r, limit+1))
	if err != nil {
		return nil, err
	}
	if int64(len(raw)) > limit {
		return nil, tooLarge(limit)
	}
	text, _, err := transform.Bytes(textunicode.BOMOverride(textunicode.UTF8.NewDecoder()), raw)
	return text, err
}

func tooLarge(limit int64) error { return words.Errorf("it is over the limit of %d MiB", limit>>20) }

// Write replaces a file in one step, and makes its folder if need be. Its errors name the file.
func Write(path string, data []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if err := CheckReplaceable(path); err != nil {
		return err
	}
	err := os.MkdirAll(filepath.Dir(path), 0o755)
	if err == nil {
		// Its messages end with the system's reason, after the name of a temporary file.
		if err = atomic.WriteFile(path, bytes.NewReader(data)); err != nil {
			err = errors.New(strings.TrimSpace(err.Error()[strings.LastIndex(err.Error(), ": ")+1:]))
		}
	}
	return failure(words.Of("cannot write %s", path), err)
}

// CheckReplaceable refuses a path at which there is something other than a file.
func CheckReplaceable(path string) error {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return failure(words.Of("cannot write %s", path), words.Errorf("it is a folder or a device, not a file"))
	}
	return nil
}

// NamedError is what went wrong with a file or a link.
type NamedError struct {
	Name  words.Phrase
	Cause error
}

func (e *NamedError) Error() string { return e.Phrase().String() }

// Phrase is the error in any language.
func (e *NamedError) Phrase() words.Phrase { return words.Of("%s: %s", e.Name, e.Cause) }
func (e *NamedError) Unwrap() error        { return e.Cause }

// Failure puts a name before an error, in place of the system call and path that Go adds.
func Failure(name string, err error) error { return failure(words.Verbatim(name), err) }

func failure(name words.Phrase, err error) error {
	if err == nil {
		return nil
	}
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err
	}
	return &NamedError{name, err}
}

// OneLine makes someone else's text safe to show: no control character reaches a terminal,
// and it is cut to at most limit characters.
func OneLine(text string, limit int) string {
	var line strings.Builder
	for _, r := range text {
		if limit--; limit < 0 {
			return line.String() + "…"
		}
		if unicode.IsControl(r) || unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			r = ' '
		}
		line.WriteRune(r)
	}
	return line.String()
}
