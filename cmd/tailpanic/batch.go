package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tailpanic/engine/arena"
	"tailpanic/engine/chase"
	"tailpanic/engine/lineup"
	"tailpanic/engine/story"
	"tailpanic/scripts"
)

type batchCommand struct {
	Chaser     string `placeholder:"PLAYER" help:"Who chases (default: regular)."`
	Evader     string `placeholder:"PLAYER" help:"Who runs (default: regular)."`
	arenaFlags `set:"seeds=1-200"`
	Replays    string `placeholder:"DIR" help:"Save every match in this folder."`
}

func (c *batchCommand) Run(env *environment) (err error) {
	batch := arena.Batch{Venue: env.venue(c.Jobs), Replays: c.Replays}
	for role, ref := range [2]string{c.Chaser, c.Evader} {
		if batch.Entrants[role], err = lineup.Load(cmp.Or(ref, scripts.Default), chase.Role(role)); err != nil {
			return fmt.Errorf("%s: %w", chase.Role(role), err)
		}
	}
	if batch.Stages, err = c.stages(env, arena.BatchSeeds); err != nil {
		return err
	}
	progress, erase := progressOf[*arena.BatchReport](batch.Stages.Len())
	r, err := batch.Run(env.ctx, progress)
	erase()
	return c.conclude(env, r, r.Trouble, r.Matches, r.Planned, func() { sayBatch(r) }, err)
}

func sayBatch(r *arena.BatchReport) {
	rate := r.CaptureRate
	say("%s catches %s in %d of %d matches: %.1f%% (95%% interval %.1f%% to %.1f%%). %.1f s.",
		r.Chaser.Name, r.Evader.Name, r.Captures, r.Captures+r.Escapes, 100*rate.Value, 100*rate.Low, 100*rate.High, r.Seconds)
	if r.Faults > 0 {
		say("Faults in %s.", counted(r.Faults, "match", "matches"))
	}
	if r.Stopped > 0 {
		say("Left out, as neither a win nor a loss: %s in which a script was stopped.", counted(r.Stopped, "match", "matches"))
	}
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
		say("  thinks  %.2f ms a frame, %.1f ms at most", side.Think.Mean, side.Think.Max)
		for i, b := range side.Worst[:min(len(side.Worst), 5)] {
			say("  %-6s  %s: %s", []string{"worst", ""}[min(i, 1)], stageOf(b), endingOf(b))
		}
	}
}
