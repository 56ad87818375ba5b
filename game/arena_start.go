package game

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"tailpanic/engine/arena"
	"tailpanic/engine/chase"
	"tailpanic/engine/games"
	"tailpanic/engine/lineup"
)

// start takes a copy of the form, which the user may go on changing.
func (f arenaForm) start(a *app, page arenaPage) {
	seeds, maps, server := f.seeds[page].Text(), unquoted(f.maps.Text()), a.server
	venue := arena.Venue{Engine: a.pool.Engine(), Slow: a.suggestNode}
	game := f.gameOn(page)
	if game != games.Chase {
		maps = ""
	}
	switch page {
	case batchPage:
		startRun(a, page, func(ctx context.Context) (w arenaWork[arena.Report], err error) {
			b := arena.Batch{Venue: venue}
			if b.Entrants, err = lineup.LoadEntrants(game, lineup.Filled(game, f.players[:])); err == nil {
				b.Stages, err = arena.NewStages(ctx, game, seeds, arena.BatchSeeds(game), maps, server)
			}
			if err == nil {
				w.planned, w.run, w.stages = b.Stages.Len(), b.Report, b.Stages
			}
			return w, err
		})
	case comparePage:
		startRun(a, page, func(ctx context.Context) (w arenaWork[*arena.CompareReport], err error) {
			c := arena.Comparison{Venue: venue}
			role := []*chase.Role{nil, new(chase.Chaser), new(chase.Evader)}[f.role]
			if c.Duels, err = arena.Duels(f.versions[0], f.versions[1], role, slices.DeleteFunc([]string{f.against}, func(ref string) bool { return ref == "" })); err == nil {
				c.Stages, err = arena.NewStages(ctx, game, seeds, arena.CompareSeeds, maps, server)
			}
			if err == nil {
				w.planned, w.run, w.stages = c.Planned(), c.Run, c.Stages
			}
			return w, err
		})
	case tournamentPage:
		startRun(a, page, func(ctx context.Context) (w arenaWork[*arena.TournamentReport], err error) {
			t := arena.Tournament{Venue: venue}
			if t.Teams, err = lineup.LoadTeams(game, f.teams); err == nil {
				t.Stages, err = arena.NewStages(ctx, game, seeds, arena.TournamentSeeds, maps, server)
			}
			if err == nil {
				w.planned, w.run, w.stages, err = t.Planned(), t.Run, t.Stages, t.Check()
			}
			return w, err
		})
	case rankedPage:
		a.broadcastRanked(func(ctx context.Context) (*arena.RankedMatch, error) {
			seed, err := lineup.ParseSeed(cmp.Or(strings.TrimSpace(seeds), fmt.Sprint(lineup.RandomSeed())))
			if err != nil {
				return nil, err
			}
			teams, err := lineup.LoadTeams(game, f.rivals[:])
			if err != nil {
				return nil, err
			}
			return venue.Ranked(ctx, lineup.Stage{Seed: seed}, &teams[0], &teams[1])
		})
	case channelPage:
		refs := f.teams
		if folder := unquoted(f.replays.Text()); folder != "" {
			refs = []string{folder}
		}
		a.broadcastOnceReady(func(ctx context.Context) (arena.Programme, error) {
			return arena.Venue{Jobs: 1, Engine: venue.Engine}.NewProgramme(ctx, game, refs, lineup.RandomSeed())
		})
	}
}

func (a *app) broadcastRanked(get func(context.Context) (*arena.RankedMatch, error)) {
	a.broadcastOnceReady(func(ctx context.Context) (arena.Programme, error) {
		r, err := get(ctx)
		return arena.Once(r), err
	})
}

func (a *app) broadcastOnceReady(prepare func(context.Context) (arena.Programme, error)) {
	await(a, a.ui.Say("Getting the match ready…"), prepare, func(programme arena.Programme, err error) {
		if err != nil {
			a.open(problem(a.ui.Language, "The match cannot start", err))
			return
		}
		a.broadcast(programme, 0)
	})
}
