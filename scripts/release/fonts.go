package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/image/font/sfnt"
)

const (
	imageModule      = "golang.org/x/image"
	bitmapfontModule = "github.com/hajimehoshi/bitmapfont/v4"
)

// fontNotice is a text that a font needs, and that is in no licence file of its module.
type fontNotice struct {
	module, file string
	extract      func(file []byte) []byte
}

// fonts has the notices of each package, or tree of packages, that holds fonts.
var fonts = map[string][]fontNotice{
	imageModule + "/font/gofont": {{imageModule, "font/gofont/ttfs/README", bytes.TrimSpace}},
	bitmapfontModule: {
		{bitmapfontModule, "README.md", matches(`(?s)## Sources.*`)},
		{bitmapfontModule, "internal/ark/ark-pixel-12px-monospaced-zh_cn.bdf", bdfCopyright},
		{bitmapfontModule, "internal/galmuri/GalmuriMono11.bdf", bdfCopyright},
		{bitmapfontModule, "internal/cubic11/Cubic_11.ttf", ttfCopyright},
		// bitmapfont names the Open Font License, but has no copy of it.
		{"github.com/go-text/typesetting", "font/testdata/OFL.txt", matches(`(?s)SIL OPEN FONT LICENSE Version 1\.1.*`)},
	},
}

// fontFreeData lists the packages of others whose embedded files have been seen to hold no font.
var fontFreeData = []string{"github.com/hajimehoshi/ebiten/v2/internal/gamepaddb"}

var (
	fontFileName = regexp.MustCompile(`(?i)\.(ttf|ttc|otf|otc|woff2?|bdf)$`)
	bdfCopyright = matches(`(?m)^COPYRIGHT .*`)
)

func matches(pattern string) func([]byte) []byte { return regexp.MustCompile(pattern).Find }

func ttfCopyright(file []byte) []byte {
	font, err := sfnt.Parse(file)
	if err != nil {
		return nil
	}
	text, _ := font.Name(nil, sfnt.NameIDCopyright) // empty if it has none
	return []byte(text)
}

func (n notices) addFonts(linked []goPackage) error {
	moduleFolders, used := map[string]string{}, map[string]bool{}
	for _, p := range linked {
		moduleFolders[p.Module.Path] = p.Module.Dir
		if family := fontFamily(p); family != "" {
			used[family] = true
		} else if mayEmbedFonts(p) {
			return fmt.Errorf("%s embeds %s, whose licence is unknown; list it in scripts/release/fonts.go", p.ImportPath, strings.Join(p.EmbedFiles, ", "))
		}
	}
	for family := range used {
		for _, notice := range fonts[family] {
			source := path.Join(notice.module, notice.file)
			text, err := notice.read(moduleFolders[notice.module])
			if err != nil {
				return fmt.Errorf("the fonts of %s need the notice in %s: %w", family, source, err)
			}
			n.add("The fonts of "+family, "from "+source, text)
		}
	}
	return nil
}

// fontFamily gives a package's key in fonts, if it has one.
func fontFamily(p goPackage) string {
	for family := range fonts {
		if strings.HasPrefix(p.ImportPath+"/", family+"/") {
			return family
		}
	}
	return ""
}

func mayEmbedFonts(p goPackage) bool {
	if p.Module.Main {
		return slices.ContainsFunc(p.EmbedFiles, fontFileName.MatchString)
	}
	return len(p.EmbedFiles) > 0 && !slices.Contains(fontFreeData, p.ImportPath)
}

func (f fontNotice) read(moduleFolder string) ([]byte, error) {
	if moduleFolder == "" {
		return nil, errors.New("its module is not linked")
	}
	file, err := os.ReadFile(filepath.Join(moduleFolder, f.file))
	if err != nil {
		return nil, err
	}
	text := f.extract(file)
	if len(text) == 0 {
		return nil, errors.New("the file no longer has it")
	}
	return text, nil
}
