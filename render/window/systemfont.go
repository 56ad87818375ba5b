package window

import (
	"encoding/binary"
	"io"
	"log"
	"math"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

// systemFont is the machine's own font for Chinese. It is looked for in the background, and only
// once a letter needs it, since it costs time and tens of megabytes.
type systemFont struct {
	wanted bool
	found  chan *foundFont
	loaded *foundFont
}

type foundFont struct {
	source *text.GoTextFaceSource
	runes  fontscan.RuneSet
}

// preferredFamilies are the usual interface fonts, in fontscan's spelling, best first.
var preferredFamilies = []string{"pingfangsc", "microsoftyahei", "notosanscjksc", "notosanssc", "sourcehansanssc", "hiraginosansgb", "wenquanyimicrohei"}

func (s *systemFont) search() {
	if s.wanted && s.found == nil {
		s.found = make(chan *foundFont, 1)
		go func() { s.found <- findSystemFont() }()
	}
}

// await gives a search that is under way some time to end, and leaves what it finds to be collected.
func (s *systemFont) await(patience time.Duration) {
	if s.found == nil || s.loaded != nil {
		return
	}
	select {
	case font := <-s.found:
		s.found <- font
	case <-time.After(patience):
	}
}

// sourceOf gives the system font if it is loaded and has a letter, or nil.
func (s *systemFont) sourceOf(r rune) *text.GoTextFaceSource {
	s.search()
	if s.loaded == nil || !s.loaded.runes.Contains(r) {
		return nil
	}
	return s.loaded.source
}

// collect takes the font if it has just been found.
func (s *systemFont) collect() bool {
	select {
	case s.loaded = <-s.found:
		return true
	default:
		return false
	}
}

func findSystemFont() *foundFont {
	cache, err := os.UserCacheDir()
	if err != nil {
		return nil
	}
	debug.FreeOSMemory() // the decoded art is garbage by now, and makes room for the font
	defer debug.FreeOSMemory()
	fonts, _ := fontscan.SystemFonts(log.New(io.Discard, "", 0), filepath.Join(cache, "tailpanic"))
	fonts = slices.DeleteFunc(slices.Clone(fonts), func(f fontscan.Footprint) bool {
		return !f.Runes.Contains('这') || !f.Runes.Contains('逃') || f.Aspect.Style == font.StyleItalic || strings.Contains(f.Family, "lastresort")
	})
	cost := func(f fontscan.Footprint) int {
		rank := slices.Index(preferredFamilies, f.Family)
		if rank < 0 {
			rank = len(preferredFamilies)
		}
		heavier := int(f.Aspect.Weight - font.WeightNormal)
		return rank*1000 + max(heavier, -heavier)
	}
	slices.SortStableFunc(fonts, func(a, b fontscan.Footprint) int { return cost(a) - cost(b) })
	for _, f := range fonts {
		if source, err := loadFace(f.Location); err == nil {
			return &foundFont{source, f.Runes}
		}
	}
	return nil
}

// loadFace loads one face of a font file. Given a collection, Ebitengine would load every face,
// at some 16 MiB each, so it is shown a file that begins with that one face's table directory.
func loadFace(at fontscan.Location) (*text.GoTextFaceSource, error) {
	file, err := os.Open(at.File)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	read := func(offset int64, length int) []byte {
		data := make([]byte, length)
		_, _ = file.ReadAt(data, offset) // a short file is left to the font's parser to refuse
		return data
	}
	face := overlaid{ReaderAt: file}
	if string(read(0, 4)) == "ttcf" {
		const header, tableRecord = 12, 16
		directory := int64(binary.BigEndian.Uint32(read(header+4*int64(at.Index), 4)))
		face.start = read(directory, header+tableRecord*int(binary.BigEndian.Uint16(read(directory+4, 2))))
	}
	return text.NewGoTextFaceSource(io.NewSectionReader(face, 0, math.MaxInt32))
}

// overlaid is a file with other bytes at its start.
type overlaid struct {
	io.ReaderAt
	start []byte
}

func (o overlaid) ReadAt(data []byte, offset int64) (int, error) {
	n, err := o.ReaderAt.ReadAt(data, offset)
	copy(data[:n], o.start[min(offset, int64(len(o.start))):])
	return n, err
}
