package main

import (
	"slices"

	"tailpanic/engine/arena"
	"tailpanic/engine/chase"
)

type compareCommand struct {
	Old        string   `arg:"" help:"A script, or a team."`
	New        string   `arg:"" help:"Its successor."`
	Role       string   `enum:",chaser,evader" default:"" placeholder:"SIDE" help:"chaser or evader (default: as the files are named, or both for teams)."`
	Against    []string `sep:"none" placeholder:"PLAYER" help:"An opponent or a team. Repeat it for several (default: rookie and regular)."`
	arenaFlags `set:"seeds=up to 1-1000"`
	Full       bool `help:"Play every seed, even once the verdict is clear."`
}

func (c *compareCommand) Run(env *environment) (err error) {
	var role *chase.Role
	if i := slices.IndexFunc(chase.Roles[:], func(r chase.Role) bool { return r.String() == c.Role }); i >= 0 {
		role = &chase.Roles[i]
	}
	comparison := arena.Comparison{Venue: env.venue(c.Jobs), Full: c.Full}
	if comparison.Duels, err = arena.Duels(c.Old, c.New, role, c.Against); err != nil {
		return err
	}
	if comparison.Stages, err = c.stages(env, arena.CompareSeeds); err != nil {
		return err
	}
	progress, erase := progressOf[*arena.CompareReport](comparison.Planned())
	r, err := comparison.Run(env.ctx, progress)
	erase()
	return c.conclude(env, r, r.Trouble, r.Matches, r.Planned, func() { sayComparison(r) }, err)
}

func sayComparison(r *arena.CompareReport) {
	d := r.Difference
	if r.Verdict == arena.CannotTell {
		say("Cannot tell yet. %s", r.Advice())
	} else {
		say("%s", r.Advice())
	}
	say("Difference in score: %+.1f points (95%% interval %+.1f to %+.1f), after %s. %.1f s.", 100*d.Value, 100*d.Low, 100*d.High, counted(r.Seeds, "seed", "seeds"), r.Seconds)
	say("  old  score %5.1f  wins %5.1f%%  %s", 100*r.Old.Score, 100*r.Old.WinRate, r.Old.Name)
	say("  new  score %5.1f  wins %5.1f%%  %s", 100*r.New.Score, 100*r.New.WinRate, r.New.Name)
	say("%s got better, and %d worse.", counted(r.Improved, "match", "matches"), r.Worsened)
	for _, s := range r.Worse {
		say("  %s, %s against %s: %s, now %s", stageOf(s.New), s.Role, s.Opponent, endingOf(s.Old), endingOf(s.New))
	}
}
