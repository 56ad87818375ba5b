package arena

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"time"

	"tailpanic/engine/games"
	"tailpanic/engine/lineup"
	"tailpanic/engine/replay"
	"tailpanic/engine/tickgame"
	"tailpanic/engine/words"
)

// Item is one match of a programme.
type Item struct {
	Record    games.Record
	Ranked    *RankedMatch // that it is a round of, or nil
	Round     int          // from 0
	Standings []Row        // after it, if they are to be shown
}

// Programme gives matches to show, one after another. One that has an end then gives io.EOF.
type Programme func(ctx context.Context) (Item, error)

// Once shows a ranked match.
func Once(r *RankedMatch) Programme {
	round := -1
	return func(context.Context) (Item, error) {
		if round++; round >= len(r.Rounds) {
			return Item{}, io.EOF
		}
		return Item{Record: r.Rounds[round], Ranked: r, Round: round}, nil
	}
}

// NewProgramme reads one folder of any game's replays, or two teams or more of a game, to show without end.
func (v Venue) NewProgramme(ctx context.Context, game games.Game, refs []string, firstSeed uint32) (Programme, error) {
	if len(refs) == 1 && !lineup.IsTeam(game, refs[0]) {
		if paths, err := replayFiles(refs[0]); err != nil {
			return nil, err
		} else if len(paths) == 0 {
			return nil, noReplaysIn(refs[0])
		}
		return folderProgramme(refs[0]), nil
	}
	if len(refs) < 2 || len(refs) > MaxTeams {
		return nil, words.Errorf("the channel needs a folder of replays, or from 2 to %d teams", MaxTeams)
	}
	teams, err := lineup.LoadTeams(game, refs)
	if err == nil {
		err = v.checkLoading(ctx, game, teams)
	}
	return v.roundRobin(game, teams, firstSeed), err
}

// checkLoading finds a script that does not load now, rather than when its turn comes with nobody there.
func (v Venue) checkLoading(ctx context.Context, game games.Game, teams []lineup.Team) error {
	pool := v.pool(0)
	defer pool.Close()
	for _, team := range teams {
		trial, stop := context.WithCancel(ctx)
		_, err := lineup.Stage{Game: game}.Ready(pool, team.Entrants).Play(trial, func(games.Record) { stop() })
		if stop(); ctx.Err() != nil || !errors.Is(err, context.Canceled) {
			return err
		}
	}
	return nil
}

// roundRobin has every team challenge every other, each time on a new map. It goes by the distance
// between the two in the list, so that no team waits long.
func (v Venue) roundRobin(game games.Game, teams []lineup.Team, seed uint32) Programme {
	standings, played := newTable(game, teams, 1), 0
	var second *Item
	return func(ctx context.Context) (Item, error) {
		if item := second; item != nil {
			second = nil
			return *item, nil
		}
		// A script that loads on some seeds and not on others must not end the show.
		const mostTries = 100
		var sides [2]int
		var item Item
		var err error
		for n, tries := len(teams), 0; tries == 0 || DidNotLoad(err) && tries < mostTries; tries++ {
			sides = [2]int{played % n, (played + 1 + played/n%(n-1)) % n}
			item, err = v.meet(ctx, lineup.Stage{Game: game, Seed: seed + uint32(played)}, &teams[sides[0]], &teams[sides[1]])
			played++
		}
		if err != nil {
			return Item{}, err
		}
		r := item.Ranked
		if r == nil {
			standings.add(sides[0], sides[1], verdictOf(item.Record))
			if scores := item.Record.(*tickgame.Match).Last().Scores(); !item.Record.Heading().HasStoppage() {
				standings.addScores(sides[0], scores[:len(scores)/2])
				standings.addScores(sides[1], scores[len(scores)/2:])
			}
			item.Standings = standings.rows()
			return item, nil
		}
		if !r.Rounds[0].HasStoppage() && !r.Rounds[1].HasStoppage() {
			standings.wins[sides[r.Winner()]][sides[1-r.Winner()]]++
		}
		second = &Item{r.Rounds[1], r, 1, standings.rows()}
		return item, nil
	}
}

// meet plays a ranked match of Tail Panic and gives its first round, or else plays one match.
func (v Venue) meet(ctx context.Context, stage lineup.Stage, challenger, opponent *lineup.Team) (item Item, err error) {
	if stage.Game != games.Chase {
		err = v.play(ctx, slices.Values(bothRounds(stage, challenger, opponent)[:1]), keepAll, func(_ Bout, record games.Record) bool {
			item.Record = record
			return true
		})
	} else if item.Ranked, err = v.Ranked(ctx, stage, challenger, opponent); err == nil {
		item.Record = item.Ranked.Rounds[0]
	}
	return item, err
}

// verdictOf is Judge for one match alone. With a stopped script it is a draw.
func verdictOf(record games.Record) int {
	if record.Heading().HasStoppage() {
		return 0
	}
	if m, ofTicks := record.(*tickgame.Match); ofTicks {
		return cmp.Compare(halves(m.Last().Scores()))
	}
	return 1 - 2*int(record.(*replay.Replay).Result().Winner())
}

// folderProgramme goes round a folder, and finds new files on each lap. The standings are this lap's.
func folderProgramme(folder string) Programme {
	var left []string
	var standings *table
	hasShown := false
	return func(ctx context.Context) (Item, error) {
		for laps := 0; ctx.Err() == nil; {
			if len(left) == 0 {
				if laps++; laps > 1 && !hasShown {
					return Item{}, noReplaysIn(folder)
				} else if laps > 1 {
					// Someone is changing the files, and the show goes on once they have.
					select {
					case <-time.After(time.Second):
					case <-ctx.Done():
					}
				}
				left, _ = replayFiles(folder)
				standings = &table{weight: 1}
				continue
			}
			r, err := games.ReadFile(left[0])
			if left = left[1:]; err == nil {
				standings.addMatch(r)
				hasShown = true
				return Item{Record: r, Standings: standings.rows()}, nil
			}
		}
		return Item{}, ctx.Err()
	}
}

// addMatch counts a single match between the names in its first and last seats, for as many as the table has room for.
func (t *table) addMatch(r games.Record) {
	var sides [2]int
	for i, seat := range []int{0, r.Seats() - 1} {
		name := r.Player(seat).Name
		if !slices.Contains(t.names, name) && len(t.names) < MaxTeams {
			t.names = append(t.names, name)
		}
		sides[i] = slices.Index(t.names, name)
	}
	if min(sides[0], sides[1]) >= 0 && sides[0] != sides[1] {
		t.add(sides[0], sides[1], verdictOf(r))
	}
}
