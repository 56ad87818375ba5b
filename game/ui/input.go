package ui

import (
	"cmp"
	"io/fs"
	"slices"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"tailpanic/render/scene"
)

// Input is what the user did since the last update.
type Input struct {
	Seconds float64
	Cursor  scene.Point // in layout units
	Held    bool        // the left button is down, or was just pressed
	Press   bool
	Wheel   float32
	Keys    []Chord
	Typed   string
	Dropped []string // paths

	// For steering: the keys that have just gone down, with no repeats, and all that are down.
	Struck, Down []ebiten.Key
	Pads         [2]Pad
	LostFocus    bool
}

// Chord is a key, named by its place on a US keyboard, with modifiers. On a Mac, Cmd is Ctrl.
type Chord struct {
	Key         ebiten.Key
	Ctrl, Shift bool
}

// Key gives a chord with no modifier.
func Key(key ebiten.Key) Chord { return Chord{Key: key} }

// Ctrl gives a chord with Ctrl.
func Ctrl(key ebiten.Key) Chord { return Chord{Key: key, Ctrl: true} }

// Shift gives a chord with Shift.
func Shift(key ebiten.Key) Chord { return Chord{Key: key, Shift: true} }

var keyNames = map[ebiten.Key]string{
	ebiten.KeyArrowLeft: "←", ebiten.KeyArrowRight: "→", ebiten.KeyArrowUp: "↑", ebiten.KeyArrowDown: "↓",
	ebiten.KeyEscape: "Esc", ebiten.KeyPageUp: "PgUp", ebiten.KeyPageDown: "PgDn", ebiten.KeySpace: "Space",
	ebiten.KeyDigit1: "1", ebiten.KeyDigit2: "2", ebiten.KeyDigit3: "3", ebiten.KeyDigit4: "4",
	ebiten.KeyDigit0: "0", ebiten.KeyBracketLeft: "[", ebiten.KeyBracketRight: "]",
}

var usCaps = map[ebiten.Key]string{ebiten.KeyPeriod: ".", ebiten.KeyComma: ",", ebiten.KeySlash: "/", ebiten.KeyEqual: "=", ebiten.KeyMinus: "-"}

// KeyCap gives what the user's own layout prints on a key, or "".
// The window sets it, since only an open window can ask.
var KeyCap = func(ebiten.Key) string { return "" }

func (c Chord) String() string {
	if c == Shift(ebiten.KeySlash) {
		return "?"
	}
	name, named := keyNames[c.Key]
	if !named {
		if name = strings.ToUpper(KeyCap(c.Key)); name == "" {
			name = cmp.Or(usCaps[c.Key], strings.TrimPrefix(strings.Replace(c.Key.String(), "Numpad", "#", 1), "Digit"))
		}
	}
	if c.Shift {
		name = "Shift+" + name
	}
	if c.Ctrl {
		name = "Ctrl+" + name
	}
	return name
}

const (
	repeatDelay    = 350 * time.Millisecond
	repeatInterval = 60 * time.Millisecond
	longestStep    = 0.25 // seconds; after a stall, play goes on from where it was
)

var repeating = []ebiten.Key{
	ebiten.KeyArrowLeft, ebiten.KeyArrowRight, ebiten.KeyArrowUp, ebiten.KeyArrowDown,
	ebiten.KeyComma, ebiten.KeyPeriod, ebiten.KeyBackspace, ebiten.KeyDelete,
}

// Devices reads the keyboard and the mouse.
type Devices struct {
	lastRead   time.Time
	nextRepeat time.Time
	focused    bool

	padIDs           [2]*ebiten.GamepadID
	sticks, padsDown [2]PadButtons
}

// Read is for Ebitengine's Update. scale is the pixels in a layout unit.
func (d *Devices) Read(scale float32) Input {
	now := time.Now()
	x, y := ebiten.CursorPosition()
	_, wheel := ebiten.Wheel()
	in := Input{
		Cursor: scene.Point{X: float32(x) / scale, Y: float32(y) / scale},
		Held:   ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft),
		Press:  inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft),
		Wheel:  float32(wheel),
		Typed:  string(ebiten.AppendInputChars(nil)),
	}
	if !d.lastRead.IsZero() {
		in.Seconds = min(now.Sub(d.lastRead).Seconds(), longestStep)
	}
	d.lastRead = now

	keys := inpututil.AppendJustPressedKeys(nil)
	in.Struck, in.Down, in.Pads = slices.Clone(keys), inpututil.AppendPressedKeys(nil), d.readPads()
	in.LostFocus, d.focused = d.focused && !ebiten.IsFocused(), ebiten.IsFocused()
	if len(keys) > 0 {
		d.nextRepeat = now.Add(repeatDelay)
	} else if now.After(d.nextRepeat) {
		for _, key := range repeating {
			if ebiten.IsKeyPressed(key) {
				keys, d.nextRepeat = append(keys, key), now.Add(repeatInterval)
			}
		}
	}
	for _, key := range keys {
		if key == ebiten.KeyNumpadEnter {
			key = ebiten.KeyEnter
		}
		// AltGr arrives as Ctrl and Alt, and types a letter.
		ctrl := ebiten.IsKeyPressed(ebiten.KeyControl) && !ebiten.IsKeyPressed(ebiten.KeyAlt) || ebiten.IsKeyPressed(ebiten.KeyMeta)
		in.Keys = append(in.Keys, Chord{key, ctrl, ebiten.IsKeyPressed(ebiten.KeyShift)})
	}
	if dropped := ebiten.DroppedFiles(); dropped != nil {
		in.Dropped = droppedFiles(dropped)
	}
	return in
}

// Differs reports whether anything has happened since an earlier input.
func (in *Input) Differs(earlier *Input) bool {
	return in.Cursor != earlier.Cursor || in.Held != earlier.Held || in.Press || in.Wheel != 0 ||
		len(in.Keys) > 0 || in.Typed != "" || len(in.Dropped) > 0 ||
		in.Pads != earlier.Pads || in.LostFocus
}

// droppedFiles goes down folders, since files from two of them arrive as a tree.
func droppedFiles(tree fs.FS) (paths []string) {
	budget := 500
	_ = fs.WalkDir(tree, ".", func(path string, entry fs.DirEntry, err error) error {
		if budget--; err != nil || budget < 0 {
			return fs.SkipAll
		}
		if entry.IsDir() && path != "." && (entry.Name() == "node_modules" || entry.Name() == ".git") {
			return fs.SkipDir
		}
		if file, ok := entry.(ebiten.AbsPather); ok && !entry.IsDir() {
			paths = append(paths, file.AbsPath())
		}
		return nil
	})
	return paths
}
