//go:build linux

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/sys/unix"
)

const (
	runLength = 30 * time.Second
	settling  = 3 * time.Second // before the process's CPU share is counted
	heading   = "scenario  first picture  median     p99  frames/s  process CPU  peak memory  workers"
)

// stopwatch is a game that times another. It reads the CPU clock of its own thread, which leaves
// out what a software renderer does on the others.
type stopwatch struct {
	ebiten.Game
	launched, shown, settled time.Time

	frame        time.Duration
	frames       []time.Duration
	cpuAtSettled time.Duration
	workers      int // KiB
}

func (s *stopwatch) around(game ebiten.Game) ebiten.Game {
	s.Game = game
	return s
}

func cpuTime(clock int32) time.Duration {
	var now unix.Timespec
	_ = unix.ClockGettime(clock, &now)
	return time.Duration(now.Nano())
}

func (s *stopwatch) time(work func()) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	start := cpuTime(unix.CLOCK_THREAD_CPUTIME_ID)
	work()
	s.frame += cpuTime(unix.CLOCK_THREAD_CPUTIME_ID) - start
}

func (s *stopwatch) Update() (err error) {
	if time.Since(s.launched) > runLength {
		s.workers = workersMemory()
		return ebiten.Termination
	}
	if s.settled.IsZero() && time.Since(s.launched) > settling {
		s.settled, s.cpuAtSettled = time.Now(), cpuTime(unix.CLOCK_PROCESS_CPUTIME_ID)
	}
	s.time(func() { err = s.Game.Update() })
	return err
}

func (s *stopwatch) Draw(screen *ebiten.Image) {
	s.time(func() { s.Game.Draw(screen) })
	if s.shown.IsZero() {
		screen.At(0, 0) // reading a pixel back waits until the picture is really drawn
		s.shown = time.Now()
	}
	s.frames, s.frame = append(s.frames, s.frame), 0
}

func (s *stopwatch) report(scenario string) {
	if len(s.frames) == 0 {
		return
	}
	slices.Sort(s.frames)
	percentile := func(p int) float64 { return s.frames[(len(s.frames)-1)*p/100].Seconds() * 1000 }
	status, _ := os.ReadFile("/proc/self/status")
	share := 100 * (cpuTime(unix.CLOCK_PROCESS_CPUTIME_ID) - s.cpuAtSettled).Seconds() / time.Since(s.settled).Seconds()
	fmt.Printf("%-8s  %10d ms  %.2f ms %.2f ms  %8.0f  %9.0f %%  %7d MiB  %3d MiB\n", scenario, s.shown.Sub(s.launched).Milliseconds(),
		percentile(50), percentile(99), float64(len(s.frames))/time.Since(s.shown).Seconds(), share, memoryOf(status, "VmHWM")>>10, s.workers>>10)
}

// memoryOf reads a size, in KiB, from a process's status.
func memoryOf(status []byte, field string) (kib int) {
	_, after, _ := strings.Cut(string(status), field+":")
	_, _ = fmt.Sscan(after, &kib)
	return kib
}

// workersMemory leaves out the program's own file, whose pages the workers share with the window.
func workersMemory() (kib int) {
	paths, _ := filepath.Glob("/proc/[0-9]*/status")
	for _, path := range paths {
		if status, _ := os.ReadFile(path); strings.Contains(string(status), fmt.Sprintf("\nPPid:\t%d\n", os.Getpid())) {
			kib += memoryOf(status, "RssAnon")
		}
	}
	return kib
}
