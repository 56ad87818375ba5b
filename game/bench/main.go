//go:build linux

// Bench times the real window: go run ./game/bench, with a display or under xvfb-run.
// Name scenarios to run only those.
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

	"tailpanic/engine/chase"
	"tailpanic/engine/games"
	"tailpanic/engine/lineup"
	"tailpanic/engine/script"
	"tailpanic/engine/script/host"
	"tailpanic/game"
	"tailpanic/render/scene"
)

var scenarios = []string{"empty", "home", "watch", "evader", "split", "drawn", "trails", "hunt", "paused", "save"}

const launchVariable = "BENCH_LAUNCHED"

func main() {
	host.ServeIfWorker()
	run := runAll
	if launched := os.Getenv(launchVariable); launched != "" {
		run = func() error { return runOne(os.Args[1], launched) }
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
	if len(os.Args) > 1 {
		scenarios = os.Args[1:]
	}
	fmt.Println(heading)
	for _, scenario := range scenarios {
		child := exec.Command(os.Args[0], scenario)
		launched := fmt.Sprintf("%s=%d", launchVariable, time.Now().UnixNano())
		child.Env, child.Stdout, child.Stderr = append(os.Environ(), "XDG_CONFIG_HOME="+settings, launched), os.Stdout, os.Stderr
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
	if scenario != "save" {
		defer clock.report(scenario)
	}
	if scenario == "empty" {
		ebiten.SetWindowSize(1280, 800)
		return ebiten.RunGame(clock.around(emptyWindow{}))
	}

	ctx, options := context.Background(), game.Options{Pool: &script.Pool{}}
	defer options.Pool.Close()
	l := lineup.Lineup{Seed: new(uint32(12))}
	wrap := clock.around
	switch players := &l.Players; scenario {
	case "trails":
		l.Game = games.All[1]
	case "hunt":
		l.Game = games.All[2]
	case "evader":
		options.View = game.ViewEvader
	case "drawn":
		for _, role := range chase.Roles {
			if players[role], err = regularWith(role.String(), heavyDrawing); err != nil {
				return err
			}
		}
		fallthrough
	case "split":
		options.View, options.Layers = game.ViewSplit, scene.AllLayers
	case "paused":
		options.Frame = new(40)
	case "save":
		if players[chase.Evader], err = regularWith("evader", ""); err != nil {
			return err
		}
		s := &saver{}
		defer s.report()
		options.Frame, wrap = new(chase.LastFrame), func(g ebiten.Game) ebiten.Game {
			s.Game = g
			return clock.around(s)
		}
	}
	if scenario != "home" {
		if options.Ready, err = l.Ready(ctx, options.Pool); err != nil {
			return err
		}
	}
	return game.Run(ctx, options, wrap)
}

type emptyWindow struct{}

func (emptyWindow) Update() error              { return nil }
func (emptyWindow) Draw(screen *ebiten.Image)  { screen.Clear() }
func (emptyWindow) Layout(w, h int) (int, int) { return w, h }
