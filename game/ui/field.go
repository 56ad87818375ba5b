package ui

import (
	"slices"
	"strings"

	"github.com/atotto/clipboard"
	"github.com/hajimehoshi/ebiten/v2"

	"tailpanic/engine/textfile"
	"tailpanic/engine/words"
	"tailpanic/render/window"
)

const maxFieldLength = 4096

// Paste and Copy read and write the clipboard's text. Tests replace them.
var (
	Paste = clipboard.ReadAll
	Copy  = clipboard.WriteAll
)

// Field is one line of text to edit.
type Field struct {
	ID          string
	Placeholder words.Phrase
	PasteFailed bool

	letters       []rune
	caret, anchor int // the selection lies between them
	first         int // the first letter in view
}

// Text gives what is in the field.
func (f *Field) Text() string { return string(f.letters) }

// Set replaces the text, and selects it, so that typing replaces it in turn.
func (f *Field) Set(text string) {
	f.letters = []rune(text)
	f.anchor, f.caret, f.first = 0, len(f.letters), 0
}

func (f *Field) replaceSelection(text string) {
	from, to := min(f.caret, f.anchor), max(f.caret, f.anchor)
	typed := []rune(textfile.OneLine(text, maxFieldLength))
	typed = typed[:min(len(typed), max(0, maxFieldLength-len(f.letters)+to-from))]
	f.letters = slices.Replace(f.letters, from, to, typed...)
	f.caret = from + len(typed)
	f.anchor = f.caret
}

func (f *Field) edit(u *UI) {
	within := func(place int) int { return max(0, min(place, len(f.letters))) }
	if u.Pressed(Ctrl(ebiten.KeyA)) {
		f.Set(f.Text())
	}
	if u.Pressed(Ctrl(ebiten.KeyV)) {
		text, err := Paste()
		f.PasteFailed = err != nil
		f.replaceSelection(strings.TrimSpace(text))
	}
	if u.In.Typed != "" {
		f.replaceSelection(u.In.Typed)
		u.In.Typed = ""
	}
	for key, step := range map[ebiten.Key]int{ebiten.KeyBackspace: -1, ebiten.KeyDelete: 1} {
		if u.Pressed(Key(key)) {
			if f.caret == f.anchor {
				f.anchor = within(f.caret + step)
			}
			f.replaceSelection("")
		}
	}
	for key, step := range map[ebiten.Key]int{ebiten.KeyArrowLeft: -1, ebiten.KeyArrowRight: 1, ebiten.KeyHome: -maxFieldLength, ebiten.KeyEnd: maxFieldLength} {
		if u.Pressed(Shift(key)) {
			f.caret = within(f.caret + step)
		} else if u.Pressed(Key(key)) {
			f.caret = within(f.caret + step)
			f.anchor = f.caret
		}
	}
	// The other plain keys were letters, and must not also be taken as shortcuts.
	u.In.Keys = slices.DeleteFunc(slices.Clone(u.In.Keys), func(c Chord) bool { return !c.Ctrl && !slices.Contains(passedOn, c.Key) })
}

var passedOn = []ebiten.Key{
	ebiten.KeyEnter, ebiten.KeyEscape, ebiten.KeyTab, ebiten.KeyArrowUp, ebiten.KeyArrowDown,
	ebiten.KeyPageUp, ebiten.KeyPageDown, ebiten.KeyF1, ebiten.KeyF11,
}

// Field lays out a field, and reports whether Enter was pressed in it.
func (u *UI) Field(f *Field, area window.Rect) (entered bool) {
	inner := area.Inset(10, 0)
	offset := func(place int) float32 { return u.Width(string(f.letters[f.first:max(place, f.first)]), Body) }
	touch := u.Touch(f.ID, area)
	if touch.Hovered {
		u.Cursor = ebiten.CursorShapeText
	}
	if touch.Grabbed {
		u.focus, f.caret = f.ID, f.first
		for f.caret < len(f.letters) && inner.X+offset(f.caret+1)-Body.Size/4 < u.In.Cursor.X {
			f.caret++
		}
		if u.In.Press {
			f.anchor = f.caret
		}
	}
	focused := u.focusable(f.ID, area, Radius)
	if focused {
		f.edit(u)
		entered = u.Pressed(Key(ebiten.KeyEnter))
	}
	const mostInView = 200
	f.first = max(min(f.first, f.caret), f.caret-mostInView)
	for offset(f.caret) > inner.W-u.Width("…", Body) {
		f.first++
	}

	u.Box(area, Radius, Sunken)
	if len(f.letters) == 0 {
		u.Text(u.Word(f.Placeholder), inner, Body, window.Left, Dim)
	}
	if focused {
		from, to := offset(min(f.caret, f.anchor)), min(inner.W, offset(max(f.caret, f.anchor)))
		u.Box(window.Rect{X: inner.X + from, Y: area.Y + 8, W: to - from, H: area.H - 16}, 2, Accent.Faded(0.3))
		u.Box(window.Rect{X: inner.X + offset(f.caret), Y: area.Y + 8, W: 1.5, H: area.H - 16}, 0, Accent)
	}
	u.Text(string(f.letters[f.first:]), inner, Body, window.Left, Ink)
	return entered
}
