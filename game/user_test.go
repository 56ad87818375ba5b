package game

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"tailpanic/engine/match"
	"tailpanic/engine/replay"
	"tailpanic/engine/script"
	"tailpanic/engine/script/host"
	"tailpanic/game/ui"
	"tailpanic/render/scene"
	"tailpanic/render/window"
)

func TestMain(m *testing.M) {
	host.ServeIfWorker()
	systemDialog, frameWait = nil, time.Minute
	if os.Getenv("TAILPANIC_TEST_PIXELS") != "" {
		runInWindow(m)
		return
	}
	m.Run()
}

// user drives the screens with no display, and reads what they say.
type user struct {
	testing.TB
	app           *app
	folder        string
	width, height int
	input         ui.Input
	heard         []scene.Cue
	volume        float64
}

func (u *user) Play(cue scene.Cue)       { u.heard = append(u.heard, cue) }
func (u *user) SetVolume(volume float64) { u.volume = volume }

// isolate gives a test a home folder of its own.
func isolate(t testing.TB) {
	home := t.TempDir()
	for _, variable := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(variable, home)
	}
}

func newUser(t testing.TB, options Options) *user {
	isolate(t)
	u := &user{TB: t, folder: t.TempDir(), width: usualWidth, height: usualHeight}
	u.start(options)
	return u
}

func (u *user) start(options Options) {
	options.Pool = cmp.Or(options.Pool, &script.Pool{})
	if options.Server == "" {
		options.Server = "http://127.0.0.1:1"
	}
	u.app = newApp(u.Context(), options, u)
	u.app.folder = u.folder
	u.Cleanup(options.Pool.Close)
	u.Cleanup(u.app.close)
	u.do(ui.Input{})
}

func watching(t testing.TB, m *match.Match) *user {
	return newUser(t, Options{Ref: "a test", Replay: &replay.Replay{Match: *m}, Frame: new(0)})
}

// do gives one input, and then the quiet update that the window would run after it.
func (u *user) do(in ui.Input) {
	in.Cursor, in.Held, in.Down = u.input.Cursor, u.input.Held, u.input.Down
	u.app.update(in, u.width, u.height, 1)
	u.app.update(u.input, u.width, u.height, 1)
}

func (u *user) wait(seconds float64) { u.do(ui.Input{Seconds: seconds}) }

func (u *user) press(chords ...ui.Chord) {
	for _, c := range chords {
		u.do(ui.Input{Keys: []ui.Chord{c}, Struck: []ebiten.Key{c.Key}})
	}
}

func (u *user) key(list ...ebiten.Key) { u.press(keys(list...)...) }

func (u *user) enter(text string) {
	u.do(ui.Input{Typed: text})
	u.key(ebiten.KeyEnter)
}

func (u *user) hold(x, y float32) {
	pressed := !u.input.Held
	u.input.Cursor.X, u.input.Cursor.Y, u.input.Held = x, y, true
	u.do(ui.Input{Press: pressed})
}

func (u *user) release() {
	u.input.Held = false
	u.do(ui.Input{})
}

// click clicks the frontmost text that is exactly so.
func (u *user) click(text string) {
	u.Helper()
	for _, label := range slices.Backward(u.app.ui.Labels()) {
		if label.Text == text {
			u.hold(label.At.X, label.At.Y)
			u.release()
			return
		}
	}
	u.Fatalf("nothing says %q in: %s", text, u.screen())
}

func (u *user) screen() string {
	var texts []string
	for _, label := range slices.DeleteFunc(u.app.ui.Labels(), func(l window.Label) bool { return l.Text == "" }) {
		texts = append(texts, label.Text)
	}
	return strings.Join(texts, " ")
}

// sees lets background work finish, with the match's clock stopped, until the screen says something.
func (u *user) sees(text string) {
	u.Helper()
	for patience := time.Now().Add(20 * time.Second); !strings.Contains(u.screen(), text); u.do(ui.Input{}) {
		if time.Now().After(patience) {
			u.Fatalf("nothing says %q in: %s", text, u.screen())
		}
		time.Sleep(time.Millisecond)
	}
}

func (u *user) doesNotSee(text string) {
	u.Helper()
	if strings.Contains(u.screen(), text) {
		u.Errorf("%q is in: %s", text, u.screen())
	}
}

func (u *user) file(name, text string) string {
	path := filepath.Join(u.folder, name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		u.Fatal(err)
	}
	return path
}

func (u *user) drop(paths ...string) { u.do(ui.Input{Dropped: paths}) }
