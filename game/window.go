// Package game is the window: its screens, and what keys and clicks do on them.
package game

import (
	"context"
	"fmt"
	"image"
	"math"
	"os"
	"runtime/debug"
	"sync"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/jeandeaual/go-locale"

	"tailpanic/assets"
	"tailpanic/engine/games"
	"tailpanic/engine/lineup"
	"tailpanic/engine/replay"
	"tailpanic/engine/script"
	"tailpanic/engine/words"
	"tailpanic/game/sound"
	"tailpanic/game/ui"
	"tailpanic/render/scene"
	"tailpanic/render/window"
)

// Options say what the window opens with: a replay, an offer to fetch one, a live match, the
// lobby, a programme, a league, or else the home screen.
type Options struct {
	Pool   *script.Pool
	Engine script.Engine // in place of the settings' own, if not empty
	Server string
	Game   games.Game // of the home screen

	Ref     string // what Replay, Offer or the base of Ready was read from
	Replay  games.Record
	Offer   *replay.Summary
	Ready   *lineup.Ready
	Play    *Play
	Channel *Channel
	League  string // the address of a server to show

	View   View
	Layers scene.Layers // to open the workbench with
	Frame  *int         // to open paused on

	// Played, if set, is told how Ready's match ended, or why there was none.
	Played func(games.Record, error)

	systemLanguage words.Language
}

// Play is a game for people, as a command line asks for it.
type Play struct {
	Lineup lineup.Lineup
	Turns  bool
	Out    string                       // where to save games, or empty
	Wrote  func(path string, err error) // is told of each
}

// Sizes in layout units. A window larger than the usual is drawn larger, not emptier.
const (
	minWidth, minHeight     = 960, 600
	usualWidth, usualHeight = 1280, 800
)

// gcPercent is low because the heap is mostly art and fonts, which hold no pointers and cost
// nothing to collect; Go's default would let it double.
const gcPercent = 25

// fontPatience is how long the first picture waits for the system's Chinese font.
const fontPatience = time.Second

// loop is the ebiten.Game.
type loop struct {
	app     *app
	painter *window.Painter
	devices ui.Devices
	opening sync.Once

	width, height int
	scale         float32
	previous      ui.Input
	wakeful       int  // updates to run even if nothing happens
	stale         bool // the screen is behind the canvas
}

// Run opens the window, and returns once it is closed and its workers are gone.
// A benchmark passes wrap, to put its clock around Update and Draw.
func Run(ctx context.Context, options Options, wrap func(ebiten.Game) ebiten.Game) error {
	debug.SetGCPercent(gcPercent)
	painter := window.NewPainter()
	monitor := ebiten.Monitor()
	if monitor == nil {
		return noDisplay()
	}
	speaker := sound.Open()
	defer speaker.Close()
	tags, _ := locale.GetLocales() // a system that will not say gets English
	options.systemLanguage = words.Match(tags...)
	w := &loop{painter: painter, app: newApp(ctx, options, speaker), scale: 1}
	defer w.app.close()
	w.app.ui.UseSystemFont()
	if w.app.ui.Language == words.Chinese {
		w.app.ui.SeekSystemFont()
	}
	var game ebiten.Game = w
	if wrap != nil {
		game = wrap(game)
	}

	ebiten.SetWindowTitle("Tail Panic")
	go func() {
		icon := assets.Still("ui/app-icon")
		ebiten.SetWindowIcon([]image.Image{assets.DecodeSheet(icon.Sheet).SubImage(icon.Rect())})
	}()
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowSizeLimits(minWidth, minHeight, -1, -1)
	width, height := monitor.Size()
	ebiten.SetWindowSize(max(minWidth, min(usualWidth, width)), max(minHeight, min(usualHeight, height*9/10)))
	ebiten.SetFullscreen(w.app.settings.FullScreen || options.Channel != nil && options.Channel.FullScreen)
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ui.KeyCap = ebiten.KeyName
	if err := ebiten.RunGameWithOptions(game, &ebiten.RunGameOptions{X11ClassName: "tailpanic", X11InstanceName: "tailpanic"}); err != nil {
		return fmt.Errorf("cannot open a window: %w", err)
	}
	return nil
}

func noDisplay() error {
	cause := "there is no display"
	if name := os.Getenv("DISPLAY"); name != "" {
		// With no monitor, RunGame fails at once, and is the only one to say why.
		cause = fmt.Sprintf("there is no display at %s (%v)", name, ebiten.RunGame(nil))
	}
	return fmt.Errorf("cannot open a window: %s. The commands run, replay, explain and check need none", cause)
}

// Layout gives the screen one pixel for each of the display's, so that text is sharp.
func (w *loop) Layout(outsideWidth, outsideHeight int) (width, height int) {
	density := ebiten.Monitor().DeviceScaleFactor()
	width, height = int(math.Ceil(float64(outsideWidth)*density)), int(math.Ceil(float64(outsideHeight)*density))
	if width != w.width || height != w.height {
		w.width, w.height, w.scale, w.wakeful = width, height, layoutScale(width, height, density), 2
	}
	return width, height
}

// layoutScale gives the pixels in a layout unit.
func layoutScale(width, height int, density float64) float32 {
	fits := func(w, h float64) float64 { return min(float64(width)/w, float64(height)/h) }
	const steps = 8 // so that dragging a corner does not draw the fonts anew at every size
	grown := math.Floor(fits(usualWidth, usualHeight)*steps) / steps
	return float32(max(0.25, min(max(density, grown), fits(minWidth, minHeight))))
}

// Update lays the window out anew, unless nothing can have changed.
func (w *loop) Update() error {
	if w.app.ctx.Err() != nil {
		return ebiten.Termination
	}
	w.opening.Do(func() { w.app.ui.AwaitSystemFont(fontPatience) })
	in := w.devices.Read(w.scale)
	if in.Differs(&w.previous) || w.app.hasNews() {
		w.wakeful = 2 // what a click changes is laid out on the update after it
	}
	w.previous = in
	if ebiten.IsWindowMinimized() && !in.LostFocus || w.wakeful == 0 && !w.app.ui.Moving {
		return nil
	}
	w.wakeful, w.stale = max(w.wakeful-1, 0), true
	w.app.update(in, w.width, w.height, w.scale)
	if w.app.ui.Cursor != ebiten.CursorShape() {
		ebiten.SetCursorShape(w.app.ui.Cursor)
	}
	return nil
}

// Draw leaves the screen alone when it is up to date, which lets Ebitengine rest.
func (w *loop) Draw(screen *ebiten.Image) {
	if w.stale {
		w.painter.Paint(screen, w.app.ui.Canvas, ui.Backdrop)
		w.stale = false
	}
}
