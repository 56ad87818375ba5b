package arena

import (
	"context"
	"slices"
	"time"

	"tailpanic/engine/games"
	"tailpanic/engine/match"
	"tailpanic/engine/stats"
	"tailpanic/engine/tickgame"
)

// ScoreReport sums up a batch of a game of scores. But for Matches and Frames, it leaves out matches
// with a stopped script.
type ScoreReport struct {
	Game    games.Game `json:"-"`
	Planned int        `json:"planned"`
	Matches int        `json:"matches"`
	Frames  int        `json:"frames"`
	Seconds float64    `json:"seconds"`
	Trouble

	Total stats.Estimate `json:"total"` // of all seats, in a match
	Draws int            `json:"draws"` // for the highest score
	Seats []SeatReport   `json:"seats"`
}

// SeatReport is how one seat did in a batch.
type SeatReport struct {
	Name    string         `json:"name"`
	Score   stats.Estimate `json:"score"`
	Wins    int            `json:"wins"` // matches in which it alone had the highest score
	WinRate stats.Estimate `json:"winRate"`
	Think   Think          `json:"thinkMs"`
	Worst   []Bout         `json:"worst"`

	mean stats.Mean
}

// Think is how long a script took over a frame, in milliseconds.
type Think struct {
	Mean  float64 `json:"mean"`
	Max   float64 `json:"max"`
	timed int
}

func (t *Think) add(took time.Duration) {
	if millis := match.Millis(took); millis > 0 {
		t.timed++
		t.Mean, t.Max = t.Mean+(millis-t.Mean)/float64(t.timed), max(t.Max, millis)
	}
}

// RunScores is Run for a game of scores.
func (b Batch) RunScores(ctx context.Context, progress func(done int, soFar func() *ScoreReport)) (*ScoreReport, error) {
	began, r := time.Now(), ScoreReport{Game: b.Stages.Game, Planned: b.Stages.Len()}
	for _, e := range b.Entrants[:r.Game.Seats()] {
		r.Seats = append(r.Seats, SeatReport{Name: e.Name})
	}
	var total stats.Mean
	soFar := func() *ScoreReport {
		report := r
		report.Seconds, report.Trouble, report.Total, report.Seats = time.Since(began).Seconds(), r.clone(), total.Estimate(), slices.Clone(r.Seats)
		for i := range report.Seats {
			s := &report.Seats[i]
			s.Score, s.WinRate, s.Worst = s.mean.Estimate(), stats.Rate(s.Wins, r.Matches-r.Stopped), append([]Bout{}, s.Worst...)
		}
		return &report
	}
	err := b.playAll(ctx, func(bout Bout, record games.Record) {
		r.Matches, r.Frames = r.Matches+1, r.Frames+record.LastFrame()
		if r.add(bout, record); !bout.Stopped {
			total.Add(float64(tickgame.Total(bout.Scores)))
			r.count(bout, record.(*tickgame.Match))
		}
		progress(r.Matches, soFar)
	})
	return soFar(), err
}

func (r *ScoreReport) count(b Bout, m *tickgame.Match) {
	if leaders := m.Leaders(); len(leaders) == 1 {
		r.Seats[leaders[0]].Wins++
	} else {
		r.Draws++
	}
	for seat := range r.Seats {
		s := &r.Seats[seat]
		s.mean.Add(float64(b.Scores[seat]))
		s.Worst = keepTop(s.Worst, b, func(b Bout) float64 {
			if r.Game.Together() {
				return -float64(b.Scores[seat])
			}
			return float64(tickgame.Total(b.Scores) - 2*b.Scores[seat])
		})
		for n := range m.LastFrame() {
			s.Think.add(m.Decision(seat, n).Took)
		}
	}
}
