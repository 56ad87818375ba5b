package arena

import (
	"cmp"
	"slices"

	"tailpanic/engine/games"
	"tailpanic/engine/lineup"
	"tailpanic/engine/stats"
	"tailpanic/engine/tickgame"
)

// MaxTeams is the most that a table holds.
const MaxTeams = 64

// Row is one team's line in a table of standings.
type Row struct {
	Rank   int            `json:"rank"`
	Name   string         `json:"name"`
	Rating stats.Estimate `json:"rating"`
	// MeanScore is that of one of its seats in a match, in a game played together. The team is then ranked by it.
	MeanScore *stats.Estimate `json:"meanScore,omitempty"`
	Wins      int             `json:"wins"`
	Losses    int             `json:"losses"`
	Team      int             `json:"-"` // its place among the teams as they were given
}

// Measure is what the team is ranked by.
func (r Row) Measure() stats.Estimate { return *cmp.Or(r.MeanScore, &r.Rating) }

// table counts wins between teams.
type table struct {
	names  []string
	wins   [MaxTeams][MaxTeams]int // of the first over the second
	scores []stats.Mean            // by team; nil unless the game is played together
	weight float64                 // of one win, as evidence for the ratings
}

// newTable starts the standings of some teams.
func newTable(game games.Game, teams []lineup.Team, weight float64) *table {
	t := &table{weight: weight}
	for _, team := range teams {
		t.names = append(t.names, team.Name)
	}
	if game.Together() {
		t.scores = make([]stats.Mean, len(teams))
	}
	return t
}

// addScores counts a team's own scores on one map as one observation.
func (t *table) addScores(team int, own []int) {
	if t.scores != nil {
		t.scores[team].Add(float64(tickgame.Total(own)) / float64(len(own)))
	}
}

// add counts a verdict of Judge's. A draw counts for neither team.
func (t *table) add(first, second, verdict int) {
	if verdict > 0 {
		t.wins[first][second]++
	} else if verdict < 0 {
		t.wins[second][first]++
	}
}

// rows gives the standings, best first.
func (t *table) rows() []Row {
	rows, evidence := make([]Row, len(t.names)), make([][]float64, len(t.names))
	for i, name := range t.names {
		rows[i] = Row{Name: name, Team: i}
		for j := range t.names {
			rows[i].Wins, rows[i].Losses = rows[i].Wins+t.wins[i][j], rows[i].Losses+t.wins[j][i]
			evidence[i] = append(evidence[i], t.weight*float64(t.wins[i][j]))
		}
	}
	for i, rating := range stats.Ratings(evidence) {
		if rows[i].Rating = rating; t.scores != nil {
			rows[i].MeanScore = new(t.scores[i].Estimate())
		}
	}
	slices.SortStableFunc(rows, func(a, b Row) int { return cmp.Compare(b.Measure().Value, a.Measure().Value) })
	for i := range rows {
		if rows[i].Rank = i + 1; i > 0 && rows[i].Measure().Value == rows[i-1].Measure().Value {
			rows[i].Rank = rows[i-1].Rank
		}
	}
	return rows
}
