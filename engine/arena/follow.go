package arena

import (
	"context"
	"slices"
	"time"

	"tailpanic/engine/client"
	"tailpanic/engine/games"
	"tailpanic/engine/league/wire"
	"tailpanic/engine/stats"
)

// FollowInterval is how often a server is asked for news.
const FollowInterval = 2 * time.Second

// Follow shows a server's latest match, and then new ones as they finish: the newest first, and
// ranked before practice. Only at the start does a server that cannot be reached end it.
func Follow(ctx context.Context, c *client.Client, interval time.Duration) (Programme, error) {
	recent, err := c.Recent(ctx)
	if err != nil {
		return nil, err
	}
	f := &follower{client: c}
	if ids := slices.Concat(recent.Ranked, recent.Practice); len(ids) > 0 {
		f.shown = slices.DeleteFunc(ids[1:], func(id wire.ID) bool { return id == ids[0] })
	}
	return func(ctx context.Context) (Item, error) {
		for {
			if item, found := f.next(ctx); found {
				return item, nil
			}
			select {
			case <-time.After(interval):
			case <-ctx.Done():
				return Item{}, ctx.Err()
			}
		}
	}, nil
}

type follower struct {
	client *client.Client
	shown  []wire.ID // of those that the server still lists
	second *Item
}

func (f *follower) next(ctx context.Context) (item Item, found bool) {
	if second := f.second; second != nil {
		f.second = nil
		return *second, true
	}
	recent, err := f.client.Recent(ctx)
	if err != nil {
		return item, false
	}
	ids := slices.Concat(recent.Ranked, recent.Practice)
	f.shown = slices.DeleteFunc(f.shown, func(id wire.ID) bool { return !slices.Contains(ids, id) })
	for i, id := range ids {
		if slices.Contains(f.shown, id) {
			continue
		}
		// One that cannot be fetched is tried again later, and holds up no other.
		if i < len(recent.Ranked) {
			if item.Ranked, err = OpenRanked(ctx, f.client.RankedLink(id), f.client.Server); err == nil {
				item.Record, f.second = item.Ranked.Rounds[0], &Item{item.Ranked.Rounds[1], item.Ranked, 1, f.standings(ctx)}
			}
		} else if item.Record, err = games.Open(ctx, f.client.MatchLink(id), f.client.Server); err == nil {
			item.Standings = f.standings(ctx)
		}
		if err == nil {
			f.shown = append(f.shown, id)
			return item, true
		}
	}
	return item, false
}

// standings are empty, but not nil, if they cannot be had.
func (f *follower) standings(ctx context.Context) []Row {
	board, _ := f.client.Leaderboard(ctx)
	rows := []Row{}
	for _, player := range board.Players {
		rows = append(rows, Row{Rank: player.Rank, Name: player.Name, Rating: stats.Estimate{Value: player.RankScore, Low: player.RankScore, High: player.RankScore}})
	}
	return rows
}
