package game

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tailpanic/engine/lineup"
	"tailpanic/engine/match/matchtest"
	"tailpanic/game/ui"
	"tailpanic/render/window"
)

// testWindow paints for the tests, when they are run on a display.
type testWindow struct {
	painter *window.Painter
	work    chan func()
}

var display *testWindow

func runInWindow(m *testing.M) {
	display = &testWindow{window.NewPainter(), make(chan func())}
	go func() {
		m.Run()
		close(display.work)
	}()
	if err := ebiten.RunGame(display); err != nil {
		panic(err)
	}
}

func (w *testWindow) Draw(*ebiten.Image)         {}
func (w *testWindow) Layout(int, int) (int, int) { return 64, 64 }
func (w *testWindow) Update() error {
	work, more := <-w.work
	if !more {
		return ebiten.Termination
	}
	work()
	return nil
}

// perceived is all that the user sees and has heard: with a display, down to the pixels.
func (u *user) perceived() string {
	var pixels []byte
	if display != nil {
		done := make(chan bool)
		display.work <- func() {
			screen := ebiten.NewImage(u.width, u.height)
			display.painter.Paint(screen, u.app.ui.Canvas, ui.Backdrop)
			pixels = make([]byte, 4*u.width*u.height)
			screen.ReadPixels(pixels)
			screen.Deallocate()
			done <- true
		}
		if <-done; slices.Max(pixels[:len(pixels)/2]) == 0 {
			u.Fatal("nothing was painted")
		}
	}
	return fmt.Sprintf("%x %x %v", u.app.ui.Digest(), sha256.Sum256(pixels), u.heard)
}

// The evader steps south into the grass on frame 1, and is hidden from then on.
const hidingPlace = `C.#E../..#"""/..#"""/..#"""`

// bothRoutes plays a game twice on a fixed clock, and reports whether the user can tell the two apart.
func bothRoutes(t *testing.T, play func(u *user, route int, note func())) (differ bool) {
	var seen [2][]string
	for route := range seen {
		u := newUser(t, Options{})
		u.width, u.height = minWidth, minHeight
		play(u, route, func() { seen[route] = append(seen[route], u.perceived()) })
	}
	if len(slices.Compact(slices.Clone(seen[0]))) < 3 {
		t.Fatal("nothing happened")
	}
	return !slices.Equal(seen[0], seen[1])
}

func (u *user) runFor(frames int, note func()) {
	for range 2 * frames {
		u.wait(1.0 / 6)
		note()
	}
}

func TestNothingLeaksOfABotsHiddenRoute(t *testing.T) {
	for _, byTurns := range []bool{false, true} {
		if bothRoutes(t, func(u *user, route int, note func()) {
			recorded := matchtest.PlayScripted(hidingPlace, "", []string{"f l f f f r f blink", "f f f f blink l"}[route])
			u.sitDown(lineup.Lineup{Players: lineup.Players{lineup.Human, u.file("evader.json", encoded(recorded))}}, playRules{Turns: byTurns})
			u.key(ebiten.KeyS, ebiten.KeyS, ebiten.KeyD, ebiten.KeyD)
			if byTurns {
				u.key(ebiten.KeyEnter)
				u.runFor(1, note)
				u.key(ebiten.KeyEnter)
				u.runFor(3, note)
				u.press(ui.Shift(ebiten.KeyEnter))
			}
			u.runFor(12, note)
		}) {
			t.Errorf("by turns: %v", byTurns)
		}
	}
}

func TestNothingLeaksOfAFriendsHiddenRoute(t *testing.T) {
	routes := [2][]ebiten.Key{{ebiten.KeyArrowRight, ebiten.KeyArrowRight, ebiten.KeyK}, {ebiten.KeyArrowDown, ebiten.KeyArrowDown, ebiten.KeyArrowDown, ebiten.KeyArrowUp}}
	for _, blind := range []bool{true, false} {
		differ := bothRoutes(t, func(u *user, route int, note func()) {
			u.sitDownTogether(hidingPlace, playRules{Blind: blind})
			// The whole route is tapped out while the evader is still in sight.
			u.key(append([]ebiten.Key{ebiten.KeyArrowDown}, routes[route]...)...)
			note()
			u.runFor(2, note)
			u.input.Down = routes[route][:1]
			u.runFor(8, note)
		})
		if differ == blind {
			t.Errorf("blind: %v, yet the games differ: %v", blind, differ)
		}
	}
}

func TestNothingLeaksOfHowOftenAFriendIsCalled(t *testing.T) {
	if bothRoutes(t, func(u *user, route int, note func()) {
		u.sitDownTogether(hidingPlace, playRules{Turns: true})
		u.liftCurtain("Player 1")
		u.press(ui.Shift(ebiten.KeyEnter))
		u.liftCurtain("Player 2")
		u.key(ebiten.KeyArrowDown, ebiten.KeyEnter)
		u.key(ebiten.KeyEnter)
		u.liftCurtain("Player 1")
		u.runFor(1, func() {})
		u.press(ui.Shift(ebiten.KeyEnter))
		u.liftCurtain("Player 2")
		for range 1 + 3*route {
			u.key(ebiten.KeyArrowRight, ebiten.KeyEnter)
		}
		u.press(ui.Shift(ebiten.KeyEnter))
		u.sees("A star has appeared")
		u.press(ui.Shift(ebiten.KeyEnter))
		u.liftCurtain("Player 1")
		u.heard = nil
		u.runFor(10, note)
	}) {
		t.Error("the chaser can tell")
	}
}
