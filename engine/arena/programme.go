package arena

import (
	"context"
	"io"
	"slices"
	"time"

	"tailpanic/engine/chase"
	"tailpanic/engine/lineup"
	"tailpanic/engine/match"
	"tailpanic/engine/replay"
	"tailpanic/engine/words"
)

// Item is one match of a programme.
type Item struct {
	Record    *replay.Replay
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

// NewProgramme reads one folder of replays, or two teams or more, to show without end.
func (v Venue) NewProgramme(ctx context.Context, refs []string, firstSeed uint32) (Programme, error) {
	if len(refs) == 1 && !lineup.IsTeam(refs[0]) {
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
	teams, err := lineup.LoadTeams(refs)
	if err == nil {
		err = v.checkLoading(ctx, teams)
	}
	return v.roundRobin(teams, firstSeed), err
}

// checkLoading finds a script that does not load now, rather than when its turn comes with nobody there.
func (v Venue) checkLoading(ctx context.Context, teams []lineup.Team) error {
	pool := v.pool(0)
	defer pool.Close()
	for _, team := range teams {
		for _, role := range chase.Roles {
			seat := team.Entrants[role].Seat(pool)
			_, _, err := seat.Prepare(ctx, match.Briefing{Role: role, Map: chase.Generate(1), Grant: func(s chase.Skills) chase.Skills { return s }})
			if seat.Leave(); err != nil {
				return err
			}
		}
	}
	return nil
}

// roundRobin has every team challenge every other, each time on a new map. It goes by the distance
// between the two in the list, so that no team waits long.
func (v Venue) roundRobin(teams []lineup.Team, seed uint32) Programme {
	standings, played := &table{weight: 1}, 0
	for _, team := range teams {
		standings.names = append(standings.names, team.Name)
	}
	var second *Item
	return func(ctx context.Context) (Item, error) {
		if item := second; item != nil {
			second = nil
			return *item, nil
		}
		// A script that loads on some seeds and not on others must not end the show.
		const mostTries = 100
		var sides [2]int
		var r *RankedMatch
		var err error
		for n, tries := len(teams), 0; tries == 0 || DidNotLoad(err) && tries < mostTries; tries++ {
			sides = [2]int{played % n, (played + 1 + played/n%(n-1)) % n}
			r, err = v.Ranked(ctx, lineup.Stage{Seed: seed + uint32(played)}, &teams[sides[0]], &teams[sides[1]])
			played++
		}
		if err != nil {
			return Item{}, err
		}
		if len(r.Rounds[0].Stoppages())+len(r.Rounds[1].Stoppages()) == 0 {
			standings.wins[sides[r.Winner()]][sides[1-r.Winner()]]++
		}
		second = &Item{r.Rounds[1], r, 1, standings.rows()}
		return Item{Record: r.Rounds[0], Ranked: r}, nil
	}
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
			r, err := replay.ReadFile(left[0])
			if left = left[1:]; err == nil {
				standings.addMatch(r)
				hasShown = true
				return Item{Record: r, Standings: standings.rows()}, nil
			}
		}
		return Item{}, ctx.Err()
	}
}

// addMatch counts a single match between two names, for as many as the table has room for.
func (t *table) addMatch(r *replay.Replay) {
	var sides [2]int
	for role, player := range r.Players {
		if !slices.Contains(t.names, player.Name) && len(t.names) < MaxTeams {
			t.names = append(t.names, player.Name)
		}
		sides[role] = slices.Index(t.names, player.Name)
	}
	if winner := r.Result().Winner(); min(sides[0], sides[1]) >= 0 && sides[0] != sides[1] && len(r.Stoppages()) == 0 {
		t.wins[sides[winner]][sides[winner.Opponent()]]++
	}
}
