//go:build linux

package main

import (
	"fmt"
	"image/color"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"tailpanic/scripts"
)

// regularWith writes a regular bot as a file, with some code to run after each of its decisions.
func regularWith(role, code string) (path string, err error) {
	_, text, _ := scripts.Text("regular", role)
	path = filepath.Join(os.Getenv("XDG_CONFIG_HOME"), role+".js")
	return path, os.WriteFile(path, fmt.Appendf(nil, `%s
		let debug;
		const plainInit = init, plainOnFrame = onFrame;
		init = (map, config) => { debug = config.debug; plainInit(map, config); };
		onFrame = (state) => { let answer = plainOnFrame(state); %s; return answer; };`, text, code), 0o600)
}

// heavyDrawing shades every cell, and labels a hundred.
const heavyDrawing = `const heat = Array.from({ length: 625 }, (_, i) => 1 + Math.abs(i % 25 - state.me.gx) + Math.abs(Math.floor(i / 25) - state.me.gz));
	debug.heat(heat);
	for (let i = 0; i < 600; i += 6) debug.label([i % 25, Math.floor(i / 25)], heat[i])`

// saver saves a script again and again, and times each save until the bar over the board has
// changed its colour. So that it does, every other save changes a decision.
type saver struct {
	ebiten.Game
	saved   time.Time
	waiting bool
	colour  color.Color
	times   []time.Duration
}

func (s *saver) Draw(screen *ebiten.Image) {
	const pause = 1300 * time.Millisecond // longer than two saves that count as one are apart
	s.Game.Draw(screen)
	if s.saved.IsZero() {
		s.saved = time.Now()
	}
	switch colour := screen.At(600, 15); {
	case s.waiting && colour != s.colour:
		s.times, s.waiting = append(s.times, time.Since(s.saved)), false
	case !s.waiting && time.Since(s.saved) > pause:
		s.saved, s.waiting, s.colour = time.Now(), true, colour
		turn := []string{"left", "right"}[len(s.times)/2%2]
		if _, err := regularWith("evader", fmt.Sprintf("if (state.frame === 149) answer = %q /* %d */", turn, len(s.times))); err != nil {
			panic(err)
		}
	}
}

func (s *saver) report() {
	if slices.Sort(s.times); len(s.times) > 0 {
		fmt.Printf("save to picture on frame 149: median %d ms, worst %d ms, of %d\n", s.times[len(s.times)/2].Milliseconds(), s.times[len(s.times)-1].Milliseconds(), len(s.times))
	}
}
