package arena

import (
	"cmp"
	"slices"

	"tailpanic/engine/stats"
)

// MaxTeams is the most that a table holds.
const MaxTeams = 64

// Row is one team's line in a table of standings.
type Row struct {
	Rank   int            `json:"rank"`
	Name   string         `json:"name"`
	Rating stats.Estimate `json:"rating"`
	Wins   int            `json:"wins"`
	Losses int            `json:"losses"`
	Team   int            `json:"-"` // its place among the teams as they were given
}

// table counts wins between teams.
type table struct {
	names  []string
	wins   [MaxTeams][MaxTeams]int // of the first over the second
	weight float64                 // of one win, as evidence for the ratings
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
		rows[i].Rating = rating
	}
	slices.SortStableFunc(rows, func(a, b Row) int { return cmp.Compare(b.Rating.Value, a.Rating.Value) })
	for i := range rows {
		if rows[i].Rank = i + 1; i > 0 && rows[i].Rating.Value == rows[i-1].Rating.Value {
			rows[i].Rank = rows[i-1].Rank
		}
	}
	return rows
}
