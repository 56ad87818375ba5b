package arena

import (
	"context"
	"slices"
	"time"

	"tailpanic/engine/games"
	"tailpanic/engine/lineup"
	"tailpanic/engine/words"
)

// TournamentSeeds are those of a tournament that names none.
const TournamentSeeds = "1-20"

// MaxTournamentMatches bounds the memory of a tournament, which keeps every result.
const MaxTournamentMatches = 1_000_000

// Tournament is a round robin. On each stage each pair plays two rounds, which are
// judged twice: once with either team as the challenger, which takes the first seats.
type Tournament struct {
	Venue
	Teams  []lineup.Team
	Stages *Stages
}

// TournamentReport sums up a tournament.
type TournamentReport struct {
	Standings []Row `json:"standings"`
	// Cross has a row and a column for each line of the standings. The row's team is the challenger.
	Cross [][]Meeting `json:"cross"`

	Planned int     `json:"planned"`
	Matches int     `json:"matches"`
	Seconds float64 `json:"seconds"`
	Trouble
}

// Measure names what the teams are ranked by, and gives a format for it.
func (r *TournamentReport) Measure() (name, format string) {
	if r.Standings[0].MeanScore != nil {
		return "score", "%.1f"
	}
	return "rating", "%.0f"
}

// Meeting is all that one team did as the challenger of another.
type Meeting struct {
	Played   int `json:"played"`
	Wins     int `json:"wins"`
	Captures int `json:"captures"` // by its chaser, in Tail Panic
	// Rounds are those of each stage: its own, and then its opponent's.
	Rounds [][2]*Bout `json:"-"`
}

// Planned is how many matches the tournament has.
func (t Tournament) Planned() int { return t.Stages.Len() * len(t.Teams) * (len(t.Teams) - 1) }

// Check refuses a tournament that is too small or too large.
func (t Tournament) Check() error {
	switch {
	case len(t.Teams) < 2 || len(t.Teams) > MaxTeams:
		return words.Errorf("a tournament takes from 2 to %d teams, not %d", MaxTeams, len(t.Teams))
	case t.Planned() > MaxTournamentMatches:
		return words.Errorf("that is %d matches, and the limit is %d", t.Planned(), MaxTournamentMatches)
	}
	return nil
}

func (t Tournament) pairs() (pairs [][2]int) {
	for i := range t.Teams {
		for j := range i {
			pairs = append(pairs, [2]int{j, i})
		}
	}
	return pairs
}

// Run plays the tournament. After each match, progress can ask for a report of its own to keep.
func (t Tournament) Run(ctx context.Context, progress func(done int, soFar func() *TournamentReport)) (*TournamentReport, error) {
	// Both verdicts come from the same two rounds, so together they are one game's evidence.
	began, pairs, standings, r := time.Now(), t.pairs(), newTable(t.Stages.Game, t.Teams, 0.5), TournamentReport{Planned: t.Planned()}
	meetings := make([][]Meeting, len(t.Teams))
	for i := range t.Teams {
		meetings[i] = make([]Meeting, len(t.Teams))
	}
	soFar := func() *TournamentReport {
		report := r
		report.Standings, report.Trouble, report.Seconds = standings.rows(), r.clone(), time.Since(began).Seconds()
		for _, row := range report.Standings {
			var cells []Meeting
			for _, column := range report.Standings {
				cells = append(cells, meetings[row.Team][column.Team])
			}
			report.Cross = append(report.Cross, cells)
		}
		return &report
	}
	meet := func(challenger, opponent int, own, theirs *Bout) {
		m := &meetings[challenger][opponent]
		if m.Rounds = append(m.Rounds, [2]*Bout{own, theirs}); own.Stopped || theirs.Stopped {
			return
		}
		if m.Played++; own.Result().Captured {
			m.Captures++
		}
		half := len(own.Scores) / 2
		standings.addScores(challenger, slices.Concat(own.Scores[:half], theirs.Scores[half:]))
		verdict := Judge(own, theirs)
		if standings.add(challenger, opponent, verdict); verdict > 0 {
			m.Wins++
		}
	}
	var first *Bout
	err := t.play(ctx, func(yield func(pairing) bool) {
		for stage := range t.Stages.All {
			for _, pair := range pairs {
				if slices.ContainsFunc(bothRounds(stage, &t.Teams[pair[0]], &t.Teams[pair[1]]), func(p pairing) bool { return !yield(p) }) {
					return
				}
			}
		}
	}, nil, func(b Bout, m games.Record) bool {
		r.add(b, m)
		if pair := pairs[r.Matches/2%len(pairs)]; r.Matches%2 == 0 {
			first = &b
		} else {
			meet(pair[0], pair[1], first, &b)
			meet(pair[1], pair[0], &b, first)
		}
		r.Matches++
		progress(r.Matches, soFar)
		return true
	})
	return soFar(), err
}
