package window

import (
	"bytes"
	"encoding/binary"
	"io"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

// systemFont is the machine's own font for Chinese. It is looked for in the background, and only
// once a letter needs it, since it costs time and tens of megabytes.
type systemFont struct {
	found  chan *foundFont
	loaded *foundFont
}

type foundFont struct {
	source *text.GoTextFaceSource
	runes  fontscan.RuneSet
}

// preferredFamilies are the usual interface fonts, in fontscan's spelling, best first.
var preferredFamilies = []string{"pingfangsc", "microsoftyahei", "notosanscjksc", "notosanssc", "sourcehansanssc", "hiraginosansgb", "wenquanyimicrohei"}

// sourceOf gives the system font if it is loaded and has a letter, or nil.
func (s *systemFont) sourceOf(r rune) *text.GoTextFaceSource {
	if s.found == nil {
		s.found = make(chan *foundFont, 1)
		go func() { s.found <- findSystemFont() }()
	}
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
		file, err := os.ReadFile(f.Location.File)
		if err != nil {
			continue
		}
		if source, err := text.NewGoTextFaceSource(bytes.NewReader(oneFace(file, int(f.Location.Index)))); err == nil {
			return &foundFont{source, f.Runes}
		}
	}
	return nil
}

// oneFace turns a font collection into a file of one face, by moving that face's table directory
// to the front. Ebitengine would load every face, at some 16 MiB each.
func oneFace(file []byte, index int) []byte {
	const collectionHeader, directoryHeader, tableRecord = 12, 12, 16
	entry := collectionHeader + 4*index
	if !bytes.HasPrefix(file, []byte("ttcf")) || len(file) < entry+4 {
		return file
	}
	directory := file[min(int(binary.BigEndian.Uint32(file[entry:])), len(file)-directoryHeader):]
	tables := int(binary.BigEndian.Uint16(directory[4:]))
	copy(file, directory[:min(len(directory), directoryHeader+tables*tableRecord)])
	return file
}
