package main

import (
	"fmt"
	"os"
	"runtime/debug"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"tailpanic/engine/arena"
	"tailpanic/engine/games"
)

// arenaFlags are shared by the commands that play many matches.
type arenaFlags struct {
	Seeds string `placeholder:"1-1000" help:"The seeds, as ranges and commas (default: ${seeds}, or each map's own)."`
	Map   string `placeholder:"REPLAY|DIR" help:"Play on the map of a replay, or of each in a folder."`
	Jobs  int    `placeholder:"N" help:"How many matches to play at once (default: one on each core)."`
	JSON  bool   `help:"Print the report as JSON."`
}

func (f arenaFlags) Validate() error {
	if f.Jobs < 0 || f.Jobs > arena.MaxJobs {
		return fmt.Errorf("--jobs must be from 1 to %d, or 0 for one on each core", arena.MaxJobs)
	}
	return nil
}

func (env *environment) venue(jobs int) arena.Venue {
	return arena.Venue{Jobs: jobs, Engine: env.engine, Slow: suggestNode}
}

func (f arenaFlags) stages(env *environment, usualSeeds string) (*arena.Stages, error) {
	stages, err := arena.NewStages(env.ctx, env.game, f.Seeds, usualSeeds, f.Map, env.server)
	if err != nil {
		return nil, err
	}
	for _, skipped := range stages.Skipped {
		complain("warning: skipped %v", skipped)
	}
	// All that lasts of a match is a few counts, so a few megabytes save most collections. Many maps would make it hundreds.
	const fewMaps = 500
	if stages.Maps() < fewMaps {
		debug.SetGCPercent(400)
	}
	return stages, nil
}

// progressOf gives a bar to be told of each match, and what clears it. It is drawn only on a terminal.
func progressOf[R any](planned int) (progress func(int, func() R), erase func()) {
	if !term.IsTerminal(int(os.Stderr.Fd())) {
		return func(int, func() R) {}, func() {}
	}
	bar := progressbar.NewOptions(planned, progressbar.OptionSetWriter(os.Stderr), progressbar.OptionShowCount(), progressbar.OptionThrottle(100*time.Millisecond))
	return func(done int, _ func() R) { _ = bar.Set(done) }, func() { _ = bar.Clear() }
}

// conclude prints a report, even of a run that was cut short, and gives the command's error.
func (f arenaFlags) conclude(env *environment, report any, trouble arena.Trouble, played, planned int, sayText func(), err error) error {
	if arena.DidNotLoad(err) || err != nil && env.ctx.Err() == nil && played == 0 {
		return err
	}
	for _, warning := range trouble.Warnings {
		complain("warning: %s", warning)
	}
	for _, m := range trouble.Mistakes {
		complain("%v (in %s; first on %s)", m.Fault, counted(m.Matches, "match", "matches"), stageOf(m.First))
	}
	if !f.JSON {
		sayText()
	} else if err := sayJSON(report); err != nil {
		return err
	}
	if err != nil {
		complain("stopped after %d of %d matches", played, planned)
		return err
	}
	if trouble.Stopped > 0 {
		return fmt.Errorf("a script was stopped in %s, which the figures leave out", counted(trouble.Stopped, "match", "matches"))
	}
	return nil
}

func counted(n int, one, several string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, several)
}

func stageOf(b arena.Bout) string {
	if b.Map != "" {
		return fmt.Sprintf("%s, seed %d", b.Map, b.Seed)
	}
	return fmt.Sprintf("seed %d", b.Seed)
}

func endingOf(b arena.Bout) string {
	if b.Game != games.Chase {
		return strings.Trim(fmt.Sprint(b.Scores), "[]")
	}
	if b.Result().Captured {
		return fmt.Sprintf("caught on %d", b.EndFrame)
	}
	return "escaped"
}
