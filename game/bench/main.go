//go:build linux

// Bench times the real window: go run ./game/bench, with a display or under xvfb-run.
// Ebitengine opens one window a process, so each scenario runs in a child.
package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"tailpanic/engine/lineup"
	"tailpanic/engine/script"
	"tailpanic/engine/script/host"
	"tailpanic/game"
	"tailpanic/render/scene"
)

var scenarios = []string{"empty", "home", "watch", "evader", "split", "paused"}

func main() {
	host.ServeIfWorker()
	run := runAll
	if len(os.Args) == 3 {
		run = func() error { return runOne(os.Args[1], os.Args[2]) }
	}
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func runAll() error {
	settings, err := os.MkdirTemp("", "bench")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(settings) }()
	fmt.Println(heading)
	for _, scenario := range scenarios {
		child := exec.Command(os.Args[0], scenario, strconv.FormatInt(time.Now().UnixNano(), 10))
		child.Env, child.Stdout, child.Stderr = append(os.Environ(), "XDG_CONFIG_HOME="+settings), os.Stdout, os.Stderr
		if err := child.Run(); err != nil {
			return err
		}
	}
	return nil
}

func runOne(scenario, launched string) error {
	nanos, err := strconv.ParseInt(launched, 10, 64)
	if err != nil {
		return err
	}
	clock := &stopwatch{launched: time.Unix(0, nanos)}
	defer clock.report(scenario)
	if scenario == "empty" {
		ebiten.SetWindowSize(1280, 800)
		return ebiten.RunGame(clock.around(emptyWindow{}))
	}

	ctx, options := context.Background(), game.Options{Pool: &script.Pool{}}
	defer options.Pool.Close()
	if scenario != "home" {
		options.Lineup = lineup.Lineup{Seed: new(uint32(12))}
		if options.Fixture, err = options.Lineup.Fixture(ctx, options.Pool); err != nil {
			return err
		}
	}
	switch scenario {
	case "evader":
		options.View = game.ViewEvader
	case "split":
		options.View, options.Layers = game.ViewSplit, scene.AllLayers
	case "paused":
		options.Frame = new(40)
	}
	return game.Run(ctx, options, clock.around)
}

type emptyWindow struct{}

func (emptyWindow) Update() error              { return nil }
func (emptyWindow) Draw(screen *ebiten.Image)  { screen.Clear() }
func (emptyWindow) Layout(w, h int) (int, int) { return w, h }
