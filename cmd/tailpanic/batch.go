package main

import (
	"fmt"
	"slices"
	"strings"

	"tailpanic/engine/arena"
	"tailpanic/engine/chase"
	"tailpanic/engine/lineup"
	"tailpanic/engine/stats"
	"tailpanic/engine/story"
)

type batchCommand struct {
	playerFlags `set:"player=regular"`
	arenaFlags  `set:"seeds=1-200, or 1-30 in the other games"`
	Replays     string `placeholder:"DIR" help:"Save every match in this folder."`
}

func (c *batchCommand) Run(env *environment) error {
	batch := arena.Batch{Venue: env.venue(c.Jobs), Replays: c.Replays}
	players, err := c.players(env.game, false)
	if err != nil {
		return err
	}
	if batch.Entrants, err = lineup.LoadEntrants(env.game, players); err != nil {
		return err
	}
	if batch.Stages, err = c.stages(env, arena.BatchSeeds(env.game)); err != nil {
		return err
	}
	progress, erase := progressOf[arena.Report](batch.Stages.Len())
	report, err := batch.Report(env.ctx, progress)
	erase()
	if r, ofScores := report.(*arena.ScoreReport); ofScores {
		return c.conclude(env, r, r.Trouble, r.Matches, r.Planned, func() { sayScores(r) }, err)
	}
	r := report.(*arena.BatchReport)
	return c.conclude(env, r, r.Trouble, r.Matches, r.Planned, func() { sayBatch(r) }, err)
}

func sayScores(r *arena.ScoreReport) {
	counted := r.Matches - r.Stopped
	if first := r.Seats[0]; r.Game.Together() {
		say("Over %d matches, the party scores %s. %.1f s.", counted, meanText(r.Total), r.Seconds)
	} else {
		say("%s (%s) beats %s (%s) in %d of %d matches, with %d drawn: %.1f%% (95%% interval %.1f%% to %.1f%%). %.1f s.",
			r.Game.SeatTitle(0), first.Name, r.Game.SeatTitle(1), r.Seats[1].Name, first.Wins, counted, r.Draws, 100*first.WinRate.Value, 100*first.WinRate.Low, 100*first.WinRate.High, r.Seconds)
	}
	sayTrouble(r.Trouble)
	for seat, s := range r.Seats {
		say("")
		say("%s (%s)", r.Game.SeatTitle(seat), s.Name)
		say("  scores  %s", meanText(s.Score))
		sayThinkAndWorst(s.Think, s.Worst[:min(len(s.Worst), 3)])
	}
}

func meanText(e stats.Estimate) string {
	if !e.HasInterval() {
		return fmt.Sprintf("%.1f", e.Value)
	}
	return fmt.Sprintf("%.1f on average (95%% interval %.1f to %.1f)", e.Value, e.Low, e.High)
}

func sayTrouble(t arena.Trouble) {
	if t.Faults > 0 {
		say("Faults in %s.", counted(t.Faults, "match", "matches"))
	}
	if t.Stopped > 0 {
		say("Left out, as neither a win nor a loss: %s in which a script was stopped.", counted(t.Stopped, "match", "matches"))
	}
}

func sayThinkAndWorst(think arena.Think, worst []arena.Bout) {
	say("  thinks  %.2f ms a frame, %.1f ms at most", think.Mean, think.Max)
	for i, b := range worst {
		say("  %-6s  %s: %s", []string{"worst", ""}[min(i, 1)], stageOf(b), endingOf(b))
	}
}

func sayBatch(r *arena.BatchReport) {
	rate := r.CaptureRate
	say("%s catches %s in %d of %d matches: %.1f%% (95%% interval %.1f%% to %.1f%%). %.1f s.",
		r.Chaser.Name, r.Evader.Name, r.Captures, r.Captures+r.Escapes, 100*rate.Value, 100*rate.Low, 100*rate.High, r.Seconds)
	sayTrouble(r.Trouble)
	if r.Captures > 0 {
		const longestBar = 40
		say("")
		say("Captures by frame, %.1f on average:", r.MeanCaptureFrame)
		most := slices.MaxFunc(r.Histogram[:], func(a, b arena.Bin) int { return a.Captures - b.Captures }).Captures
		for _, bin := range r.Histogram {
			say("%s", strings.TrimRight(fmt.Sprintf("  %3d-%-3d %6d %s", bin.From, bin.To, bin.Captures, strings.Repeat("#", (bin.Captures*longestBar+most-1)/most)), " "))
		}
	}
	for _, role := range chase.Roles {
		side := r.Side(role)
		say("")
		say("%s (%s)", story.Title(role), side.Name)
		say("  skills  blink %d, speed %d, charge %d, stealth %d", side.Skills.Blink, side.Skills.Speed, side.Skills.Charge, side.Skills.Stealth)
		say("  wasted  no star %d, not equipped %d, blocked %d, unknown word %d, of %d commands",
			side.Wasted.NoStar, side.Wasted.NotEquipped, side.Wasted.Blocked, side.Wasted.UnknownWord, side.Commands)
		sayThinkAndWorst(side.Think, side.Worst[:min(len(side.Worst), 5)])
	}
}
