package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"debug/pe"
	"image"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/jackmordaunt/icns/v3"
	"github.com/tc-hib/winres"
	versioninfo "github.com/tc-hib/winres/version"
	"howett.net/plist"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func mustContain(t *testing.T, text []byte, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !bytes.Contains(text, []byte(part)) {
			t.Errorf("%q is missing", part)
		}
	}
}

func TestTargetsAreChecked(t *testing.T) {
	if chosen, err := chooseTargets([]string{"darwin/arm64"}); err != nil || !slices.Equal(chosen, []target{{"darwin", "arm64"}}) {
		t.Errorf("got %v, %v", chosen, err)
	}
	for _, name := range []string{"linux", "plan9/amd64", "linux/amd64/v3", ""} {
		if _, err := chooseTargets([]string{name}); err == nil {
			t.Errorf("%q was accepted", name)
		}
	}
}

func TestArchivesKeepAProgramExecutable(t *testing.T) {
	files := []file{{"bin/run", executable, []byte("code")}}
	check := func(name string, mode fs.FileMode, content io.Reader) {
		t.Helper()
		if data, err := io.ReadAll(content); err != nil || name != "top/bin/run" || mode != executable || string(data) != "code" {
			t.Errorf("got %s, %v, %q, %v", name, mode, data, err)
		}
	}
	var tarred, zipped bytes.Buffer
	must(t, writeTarball(&tarred, "top", files, time.Unix(1e9, 0)))
	plain, err := gzip.NewReader(&tarred)
	must(t, err)
	entries := tar.NewReader(plain)
	header, err := entries.Next()
	must(t, err)
	check(header.Name, header.FileInfo().Mode(), entries)

	must(t, writeZip(&zipped, "top", files, time.Unix(1e9, 0)))
	index, err := zip.NewReader(bytes.NewReader(zipped.Bytes()), int64(zipped.Len()))
	must(t, err)
	content, err := index.File[0].Open()
	must(t, err)
	check(index.File[0].Name, index.File[0].Mode(), content)
}

func TestTheBundleHoldsWhatItsPlistNames(t *testing.T) {
	files, err := layOutMac([]byte("code"), "1.2.3")
	must(t, err)
	read := func(name string) []byte {
		at := slices.IndexFunc(files, func(f file) bool { return f.name == "Tail Panic.app/Contents/"+name })
		if at < 0 {
			t.Fatalf("there is no %s", name)
		}
		return files[at].data
	}
	var info struct{ CFBundleExecutable, CFBundleIconFile, CFBundleShortVersionString string }
	_, err = plist.Unmarshal(read("Info.plist"), &info)
	must(t, err)
	if info.CFBundleShortVersionString != "1.2.3" || string(read("MacOS/"+info.CFBundleExecutable)) != "code" {
		t.Errorf("got %+v", info)
	}
	picture, err := icns.Decode(bytes.NewReader(read("Resources/" + info.CFBundleIconFile)))
	must(t, err)
	_, _, _, corner := picture.At(0, 0).RGBA()
	_, _, _, middle := picture.At(iconSize/2, iconSize/2).RGBA()
	if picture.Bounds() != image.Rect(0, 0, iconSize, iconSize) || corner != 0 || middle != 0xffff {
		t.Errorf("the icon is %v, with an alpha of %d in the corner and %d in the middle", picture.Bounds(), corner, middle)
	}
}

func TestTheExeHasItsIconAndVersionAndIsAConsoleProgram(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.MkdirAll(mainPackage, 0o755))
	must(t, os.WriteFile("go.mod", []byte("module tiny"), 0o644))
	must(t, os.WriteFile(filepath.Join(mainPackage, "main.go"), []byte("package main\nfunc main() {}"), 0o644))
	binary, err := target{"windows", "amd64"}.build()
	must(t, err)
	files, err := layOutWindows(binary, "1.2.3")
	must(t, err)
	exe := bytes.NewReader(files[0].data)

	headers, err := pe.NewFile(exe)
	must(t, err)
	if subsystem := headers.OptionalHeader.(*pe.OptionalHeader64).Subsystem; subsystem != pe.IMAGE_SUBSYSTEM_WINDOWS_CUI {
		t.Errorf("its subsystem is %d, so commands would not print", subsystem)
	}
	resources, err := winres.LoadFromEXE(exe)
	must(t, err)
	_, err = resources.GetIcon(winres.ID(1))
	must(t, err)
	about, err := versioninfo.FromBytes(resources.Get(winres.RT_VERSION, winres.ID(1), versioninfo.LangDefault))
	must(t, err)
	if about.FileVersion != [4]uint16{1, 2, 3} || about.Table().GetMainTranslation()[versioninfo.ProductVersion] != "1.2.3" {
		t.Errorf("got %v, %v", about.FileVersion, about.Table().GetMainTranslation())
	}
}
