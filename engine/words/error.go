package words

import (
	"errors"
	"io/fs"
	"net"
	"strings"
	"syscall"
)

// Errorf is fmt.Errorf for an error that the window may show. It takes one %w at most.
func Errorf(format Format, arguments ...any) error { return &phraseError{Of(format, arguments...)} }

type phraseError struct{ phrase Phrase }

func (e *phraseError) Phrase() Phrase { return e.phrase }

func (e *phraseError) Error() string { return e.phrase.String() }

func (e *phraseError) Unwrap() error {
	for _, argument := range e.phrase.arguments {
		if cause, ok := argument.(error); ok && strings.Contains(string(e.phrase.format), "%w") {
			return cause
		}
	}
	return nil
}

var systemCauses = []struct {
	err    error
	format Format
}{
	{fs.ErrNotExist, "no such file or directory"},
	{fs.ErrPermission, "permission denied"},
	{syscall.EISDIR, "is a directory"},
	{syscall.ENOTDIR, "not a directory"},
	{syscall.ENOSPC, "no space left on device"},
	{syscall.EROFS, "read-only file system"},
	{syscall.ECONNREFUSED, "connection refused"},
	{syscall.ENETUNREACH, "network is unreachable"},
}

// systemCause words the usual failures of the system. Some libraries pass on only their text.
func systemCause(err error) (Format, bool) {
	if lookup, ok := errors.AsType[*net.DNSError](err); ok && lookup.IsNotFound {
		return "no such host", true
	}
	for _, cause := range systemCauses {
		if errors.Is(err, cause.err) || err.Error() == string(cause.format) {
			return cause.format, true
		}
	}
	return "", false
}
