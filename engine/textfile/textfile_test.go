package textfile

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestReadTakesTextAsItIsSaved(t *testing.T) {
	for name, saved := range map[string]string{
		"UTF-8": "a星", "UTF-8 with a mark": "\xef\xbb\xbfa星", "UTF-16 LE": "\xff\xfea\x00\x1f\x66", "UTF-16 BE": "\xfe\xff\x00a\x66\x1f",
	} {
		path := filepath.Join(t.TempDir(), "我的 机器人", "a b.js")
		if err := Write(path, []byte(saved)); err != nil {
			t.Fatal(err)
		}
		if got, err := Read(path, 1<<20); string(got) != "a星" || err != nil {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestTheLimitHoldsForFilesAndStreams(t *testing.T) {
	const limit = 1 << 20
	path := filepath.Join(t.TempDir(), "big")
	for size, refused := range map[int]bool{limit: false, limit + 1: true} {
		if err := Write(path, make([]byte, size)); err != nil {
			t.Fatal(err)
		}
		_, fileErr := Read(path, limit)
		_, streamErr := Decode(strings.NewReader(strings.Repeat("x", size)), limit)
		if (fileErr != nil) != refused || (streamErr != nil) != refused {
			t.Errorf("%d bytes: %v, %v", size, fileErr, streamErr)
		}
	}
}

func TestWriteLeavesAFolderAlone(t *testing.T) {
	folder := t.TempDir()
	if err := Write(folder, nil); err == nil || !strings.Contains(err.Error(), "folder") {
		t.Errorf("got %v", err)
	}
	if info, err := os.Stat(folder); err != nil || !info.IsDir() {
		t.Error("the folder is gone")
	}
}

func TestOneLineKeepsControlCharactersOut(t *testing.T) {
	if got := OneLine("a\x1b[2J\n星\u202eb and more", 9); got != "a [2J 星 b…" {
		t.Errorf("got %q", got)
	}
}
