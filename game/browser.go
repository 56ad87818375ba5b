package game

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"tailpanic/engine/script"
	"tailpanic/engine/textfile"
	"tailpanic/engine/words"
	"tailpanic/game/ui"
	"tailpanic/render/window"
)

// browser is the file dialog inside the window. Its field takes a name, or a whole path.
type browser struct {
	fileRequest
	picked func(path string)

	entries  []folderEntry
	selected int
	listed   bool
	trouble  words.Phrase
	list     ui.List
	field    ui.Field
}

type folderEntry struct {
	name     string
	isFolder bool
}

func newBrowser(a *app, request fileRequest, picked func(string)) *browser {
	b := &browser{fileRequest: request, picked: picked, field: ui.Field{ID: "name", Placeholder: words.Of("Pick a file, or type its name or path")}}
	b.enter(a, request.folder)
	return b
}

func (b *browser) firstFocus() string { return b.field.ID }

func (b *browser) escape(a *app) { a.open(b.back) }

func (b *browser) enter(a *app, folder string) {
	b.folder, b.entries, b.selected, b.listed, b.trouble = folder, nil, -1, false, words.Phrase{}
	b.list = ui.List{ID: "files", RowHeight: 30}
	b.field.Set(b.saveAs)
	if a.dialog == b { // or the screen under it would be left with its keys in this field
		a.ui.Focus(b.field.ID)
	}
	kinds := b.kinds
	go func() {
		entries, err := listFolder(folder, kinds)
		a.post(func() {
			if b.folder == folder {
				if b.entries, b.listed = entries, err == nil; err != nil {
					b.trouble = words.Of("This folder cannot be read: %s", errors.Unwrap(textfile.Failure(folder, err)))
				}
			}
		})
	}()
}

// listFolder gives the folders, then the files of some kinds, leaving out hidden ones.
func listFolder(folder string, kinds fileKinds) ([]folderEntry, error) {
	found, err := os.ReadDir(folder)
	var folders, files []folderEntry
	for _, entry := range found {
		name, isFolder := entry.Name(), entry.IsDir()
		if entry.Type()&fs.ModeSymlink != 0 {
			info, err := os.Stat(filepath.Join(folder, name))
			isFolder = err == nil && info.IsDir()
		}
		switch {
		case strings.HasPrefix(name, "."):
		case isFolder:
			folders = append(folders, folderEntry{name, true})
		case kinds.has(name):
			files = append(files, folderEntry{name, false})
		}
	}
	order := collate.New(language.Und, collate.Numeric) // 2 before 10
	for _, entries := range [][]folderEntry{folders, files} {
		slices.SortFunc(entries, func(a, b folderEntry) int { return order.CompareString(a.name, b.name) })
	}
	return append(folders, files...), err
}

// accept goes into a folder, or picks a file.
func (b *browser) accept(a *app, name string) {
	if home, err := os.UserHomeDir(); err == nil && (name == "~" || strings.HasPrefix(name, "~/")) {
		name = home + name[1:]
	}
	path := filepath.Clean(name)
	if !filepath.IsAbs(path) {
		path = filepath.Join(b.folder, name)
	}
	info, err := os.Stat(path)
	if err == nil && info.IsDir() {
		b.enter(a, path)
		return
	}
	if b.saveAs != "" && !b.kinds.has(path) {
		path += "." + b.kinds.extensions[0]
		_, err = os.Stat(path)
	}
	switch {
	case b.saveAs == "" && err != nil:
		b.trouble = words.Of("%s", textfile.Failure(name, err))
	case b.saveAs != "" && err == nil:
		a.open(&message{title: a.ui.Say("Replace this file?"), paragraphs: []string{a.ui.Say("%s already exists.", path)}, choices: []choice{
			{label: a.ui.Say("Choose another name"), do: func() { a.open(b) }},
			{label: a.ui.Say("Replace"), do: func() { b.picked(path) }},
		}})
	default:
		a.closeDialog()
		b.picked(path)
	}
}

func (b *browser) update(a *app) {
	u := a.ui
	area := a.dialogFrame(b.title, 680, min(500, u.Area.H-130))
	b.place(a, area.CutTop(ui.Control, ui.Gap))
	foot := area.CutBottom(ui.Control, 0)
	u.Text(textfile.OneLine(u.Word(b.trouble), 300), area.CutBottom(24, 0), ui.Small, window.Left, ui.Bad)
	b.rows(a, area)

	verb := ui.Button{Label: u.Say("Open"), Style: ui.Primary}
	if b.saveAs != "" {
		verb.Label = u.Say("Save")
	}
	cancel, confirm := foot.CutRight(84, ui.Gap), foot.CutRight(84, ui.Gap)
	entered := u.Field(&b.field, foot)
	if pressed := u.Button(verb, confirm); (entered || pressed) && b.field.Text() != "" {
		a.later(func() { b.accept(a, unquoted(b.field.Text())) })
	}
	if u.Button(ui.Button{Label: u.Say("Cancel")}, cancel) {
		a.later(a.escape)
	}
}

// place lays out the folder's name, and the ways out of it.
func (b *browser) place(a *app, row window.Rect) {
	u := a.ui
	up := ui.Button{ID: "up", Glyph: "folder-up", Tip: u.Say("The folder above"), Keys: "Ctrl+↑", Disabled: filepath.Dir(b.folder) == b.folder}
	if u.Button(up, row.CutLeft(ui.Control, ui.Gap)) || u.Pressed(ui.Ctrl(ebiten.KeyArrowUp)) {
		b.enter(a, filepath.Dir(b.folder))
	}
	if u.Button(ui.Button{ID: "home folder", Glyph: "home", Tip: u.Say("Your home folder")}, row.CutLeft(ui.Control, 12)) {
		b.accept(a, "~")
	}
	u.Text(u.FitEnd(textfile.OneLine(b.folder, 1000), ui.Body, row.W), row, ui.Body, window.Left, ui.Faint)
}

func (b *browser) rows(a *app, area window.Rect) {
	u := a.ui
	for key, step := range map[ebiten.Key]int{ebiten.KeyArrowUp: -1, ebiten.KeyArrowDown: 1, ebiten.KeyPageUp: -10, ebiten.KeyPageDown: 10} {
		if u.Pressed(ui.Key(key)) && len(b.entries) > 0 {
			b.selected = max(0, min(b.selected+step, len(b.entries)-1))
			b.list.Reveal(b.selected)
			b.field.Set(b.entries[b.selected].name)
			u.Focus(b.field.ID)
		}
	}
	u.Box(area, ui.Radius, ui.Sunken)
	if b.listed && len(b.entries) == 0 {
		u.Text(u.Say("No %s here", strings.ToLower(u.Say(b.kinds.name))), area, ui.Body, window.Middle, ui.Dim)
	}
	clicked := u.List(&b.list, area.Inset(6, 6), len(b.entries), func(i int, row window.Rect) {
		entry := b.entries[i]
		if i == b.selected {
			u.Box(row, 6, ui.Raised)
		}
		glyph, colour := fileGlyph(entry.name), ui.Faint
		if entry.isFolder {
			glyph, colour = "folder", ui.Accent
		}
		u.Glyph(glyph, row.CutLeft(34, 0).Centre(), 17, 0, colour)
		u.Text(textfile.OneLine(entry.name, 300), row, ui.Body, window.Left, ui.Ink)
	})
	if clicked >= 0 {
		name := b.entries[clicked].name
		a.later(func() { b.accept(a, name) })
	}
}

func fileGlyph(name string) string {
	if script.IsFile(name) {
		return "script"
	}
	return "file"
}
