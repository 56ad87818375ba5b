package main

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"

	"github.com/jackmordaunt/icns/v3"
	"github.com/tc-hib/winres"
	versioninfo "github.com/tc-hib/winres/version"
	"howett.net/plist"

	"tailpanic/assets"
)

// systems has, for each GOOS, what its users expect to download.
var systems = map[string]struct {
	name   string
	format format
	layOut func(binary []byte, version string) ([]file, error)
}{
	"linux":   {"linux", tarball, layOutLinux},
	"windows": {"windows", zipFile, layOutWindows},
	"darwin":  {"macos", zipFile, layOutMac},
}

const iconSize = 256

// icon puts back the margin that baking trimmed.
func icon() image.Image {
	art := assets.Still("ui/app-icon")
	square := image.NewNRGBA(image.Rect(0, 0, iconSize, iconSize))
	draw.Draw(square, art.Extent().Add(image.Pt(iconSize/2, iconSize/2)), assets.DecodeSheet(art.Sheet), art.Rect().Min, draw.Src)
	return square
}

const desktopEntry = `[Desktop Entry]
Type=Application
Name=` + title + `
Comment=` + summary + `
Exec=` + program + ` %f
Icon=` + program + `
StartupWMClass=` + program + `
Categories=Game;StrategyGame;
`

func layOutLinux(binary []byte, _ string) ([]file, error) {
	var picture bytes.Buffer
	err := png.Encode(&picture, icon())
	return []file{
		{program, executable, binary},
		{program + ".desktop", readable, []byte(desktopEntry)},
		{program + ".png", readable, picture.Bytes()},
	}, err
}

// layOutWindows adds the resources after linking, since a .syso file would have to lie among the sources.
func layOutWindows(binary []byte, version string) ([]file, error) {
	const name = program + ".exe"
	var about versioninfo.Info
	for key, value := range map[string]string{versioninfo.ProductName: title, versioninfo.FileDescription: title, versioninfo.OriginalFilename: name} {
		if err := about.Set(versioninfo.LangDefault, key, value); err != nil {
			return nil, err
		}
	}
	about.SetFileVersion(version)
	about.SetProductVersion(version)
	var resources winres.ResourceSet
	resources.SetVersionInfo(about)
	sizes, err := winres.NewIconFromResizedImage(icon(), winres.DefaultIconSizes)
	if err != nil {
		return nil, err
	}
	if err := resources.SetIcon(winres.ID(1), sizes); err != nil {
		return nil, err
	}
	var exe bytes.Buffer
	err = resources.WriteToEXE(&exe, bytes.NewReader(binary))
	return []file{{name, executable, exe.Bytes()}}, err
}

func layOutMac(binary []byte, version string) ([]file, error) {
	const contents, iconName = title + ".app/Contents/", program + ".icns"
	var sizes bytes.Buffer
	if err := icns.Encode(&sizes, icon()); err != nil {
		return nil, err
	}
	info, err := plist.MarshalIndent(map[string]any{
		"CFBundleInfoDictionaryVersion": "6.0",
		"CFBundlePackageType":           "APPL",
		"CFBundleIdentifier":            "com.tailpanic.desktop",
		"CFBundleName":                  title,
		"CFBundleExecutable":            program,
		"CFBundleIconFile":              iconName,
		"CFBundleVersion":               version,
		"CFBundleShortVersionString":    version,
		"LSApplicationCategoryType":     "public.app-category.strategy-games",
		"NSHighResolutionCapable":       true,
	}, plist.XMLFormat, "\t")
	return []file{
		{contents + "Info.plist", readable, info},
		{contents + "MacOS/" + program, executable, binary},
		{contents + "Resources/" + iconName, readable, sizes.Bytes()},
	}, err
}
