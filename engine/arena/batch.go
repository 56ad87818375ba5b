package arena

import (
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"tailpanic/engine/chase"
	"tailpanic/engine/games"
	"tailpanic/engine/grid"
	"tailpanic/engine/lineup"
	"tailpanic/engine/match"
	"tailpanic/engine/replay"
	"tailpanic/engine/stats"
	"tailpanic/engine/story"
)

// BatchSeeds gives those of a batch that names none. A match of the other games takes far longer.
func BatchSeeds(game games.Game) string {
	if game == games.Chase {
		return "1-200"
	}
	return "1-30"
}

// Batch is one set of players on many stages.
type Batch struct {
	Venue
	Entrants lineup.Entrants
	Stages   *Stages
	Replays  string // a folder to save each match in, or empty
}

// BatchReport sums up a batch of Tail Panic. But for Matches and Frames, it leaves out matches with a stopped script.
type BatchReport struct {
	Planned  int     `json:"planned"`
	Matches  int     `json:"matches"`
	Captures int     `json:"captures"`
	Escapes  int     `json:"escapes"`
	Frames   int     `json:"frames"`
	Seconds  float64 `json:"seconds"`
	Trouble

	CaptureRate      stats.Estimate `json:"captureRate"`
	MeanCaptureFrame float64        `json:"meanCaptureFrame"`
	Histogram        [bins]Bin      `json:"histogram"`
	Chaser           SideReport     `json:"chaser"`
	Evader           SideReport     `json:"evader"`
	Caught           Heat           `json:"caught"`

	// CaughtFirst has the first capture on each cell.
	CaughtFirst map[grid.Cell]Bout `json:"-"`
}

const (
	binWidth = 10
	bins     = (chase.LastFrame + binWidth) / binWidth
)

// Bin is the captures on some frames.
type Bin struct {
	From     int   `json:"from"`
	To       int   `json:"to"`
	Captures int   `json:"captures"`
	First    *Bout `json:"first,omitempty"`
}

// SideReport is what one side did in a batch.
type SideReport struct {
	Name     string `json:"name"`
	Commands int    `json:"commands"`
	Skills   struct {
		Blink   int `json:"blink"`
		Speed   int `json:"speed"`
		Charge  int `json:"charge"`
		Stealth int `json:"stealth"`
	} `json:"skills"`
	Wasted struct {
		NoStar      int `json:"noStar"`
		NotEquipped int `json:"notEquipped"`
		Blocked     int `json:"blocked"`
		UnknownWord int `json:"unknownWord"`
	} `json:"wasted"`
	Think  Think  `json:"thinkMs"`
	Worst  []Bout `json:"worst"`
	Visits Heat   `json:"visits"` // frames spent on each cell
}

// Heat is a count for each cell: Heat[gz][gx]. It is as large as the largest map.
type Heat [][]int

func (h *Heat) grow(size grid.Square) {
	for len(*h) < int(size) {
		*h = append(*h, nil)
	}
	for z, row := range *h {
		(*h)[z] = append(row, make([]int, len(*h)-len(row))...)
	}
}

func (h Heat) clone() Heat {
	rows := make(Heat, len(h))
	for z := range h {
		rows[z] = slices.Clone(h[z])
	}
	return rows
}

// Side gives one of the two.
func (r *BatchReport) Side(role chase.Role) *SideReport {
	return [2]*SideReport{&r.Chaser, &r.Evader}[role]
}

// Uses gives the count of one skill.
func (s *SideReport) Uses(skill chase.Command) *int {
	return [...]*int{&s.Skills.Blink, &s.Skills.Speed, &s.Skills.Charge, &s.Skills.Stealth}[skill-chase.Blink]
}

// Report is a *BatchReport in Tail Panic, and else a *ScoreReport.
type Report any

// Report is Run or RunScores, whichever suits the game.
func (b Batch) Report(ctx context.Context, progress func(done int, soFar func() Report)) (Report, error) {
	if b.Stages.Game == games.Chase {
		return b.Run(ctx, func(done int, soFar func() *BatchReport) { progress(done, func() Report { return soFar() }) })
	}
	return b.RunScores(ctx, func(done int, soFar func() *ScoreReport) { progress(done, func() Report { return soFar() }) })
}

// Run plays a batch of Tail Panic. After each match, progress can ask for a report of its own to keep.
func (b Batch) Run(ctx context.Context, progress func(done int, soFar func() *BatchReport)) (*BatchReport, error) {
	began, r := time.Now(), &BatchReport{Planned: b.Stages.Len(), CaughtFirst: map[grid.Cell]Bout{}}
	for i := range r.Histogram {
		r.Histogram[i] = Bin{From: i * binWidth, To: i*binWidth + binWidth - 1}
	}
	for _, role := range chase.Roles {
		r.Side(role).Name = b.Entrants[role].Name
	}
	soFar := func() *BatchReport {
		r.Seconds, r.CaptureRate = time.Since(began).Seconds(), stats.Rate(r.Captures, r.Captures+r.Escapes)
		return r.clone()
	}
	err := b.playAll(ctx, func(bout Bout, record games.Record) {
		r.add(bout, &record.(*replay.Replay).Match)
		progress(r.Matches, soFar)
	})
	return soFar(), err
}

func (b Batch) playAll(ctx context.Context, take func(Bout, games.Record)) error {
	var keep func(pairing, games.Record) error
	if b.Replays != "" {
		keep = func(p pairing, record games.Record) error {
			return games.Save(record, filepath.Join(b.Replays, replayName(p.stage)))
		}
	}
	return b.play(ctx, func(yield func(pairing) bool) {
		b.Stages.All(func(stage lineup.Stage) bool { return yield(pairing{stage, b.Entrants}) })
	}, keep, func(bout Bout, record games.Record) bool {
		take(bout, record)
		return true
	})
}

func replayName(s lineup.Stage) string {
	name := fmt.Sprintf("seed-%d.json", s.Seed)
	if strings.EqualFold(filepath.Ext(s.Map), ".json") {
		name = strings.TrimSuffix(filepath.Base(s.Map), ".json") + "-" + name
	}
	return name
}

func (r BatchReport) clone() *BatchReport {
	r.Trouble, r.Caught, r.CaughtFirst = r.Trouble.clone(), r.Caught.clone(), maps.Clone(r.CaughtFirst)
	for _, role := range chase.Roles {
		side := r.Side(role)
		side.Worst, side.Visits = append([]Bout{}, side.Worst...), side.Visits.clone()
	}
	return &r
}

func (r *BatchReport) add(b Bout, m *match.Match) {
	r.Matches, r.Frames = r.Matches+1, r.Frames+len(m.Frames)
	if r.Trouble.add(b, m); b.Stopped {
		return
	}
	r.Caught.grow(m.Setup.Map.Size)
	for _, role := range chase.Roles {
		side := r.Side(role)
		side.add(m, role)
		side.Worst = keepTop(side.Worst, b, func(b Bout) float64 { return -Score(b.Result(), role) })
	}
	if !b.Result().Captured {
		r.Escapes++
		return
	}
	r.Captures++
	r.MeanCaptureFrame += (float64(b.EndFrame) - r.MeanCaptureFrame) / float64(r.Captures)
	bin, cell := &r.Histogram[b.EndFrame/binWidth], m.Last().Sides[chase.Evader].Cell
	if bin.Captures++; bin.First == nil {
		bin.First = &b
	}
	if r.Caught[cell.Z][cell.X]++; r.Caught[cell.Z][cell.X] == 1 {
		r.CaughtFirst[cell] = b
	}
}

func (s *SideReport) add(m *match.Match, role chase.Role) {
	s.Visits.grow(m.Setup.Map.Size)
	for n := range m.Frames {
		frame := &m.Frames[n]
		c, thought := &frame.State.Sides[role], &frame.Thoughts[role]
		s.Visits[c.Cell.Z][c.Cell.X]++
		s.Think.add(thought.Took)
		if frame.Commands[role] != chase.Wait {
			s.Commands++
		} else if !frame.State.Captured && story.IsMisread(thought) {
			s.Commands++
			s.Wasted.UnknownWord++
		}
		for _, deed := range c.Deeds.List() {
			switch {
			case deed.Kind == chase.LackedStar:
				s.Wasted.NoStar++
			case deed.Kind == chase.LackedSkill:
				s.Wasted.NotEquipped++
			case deed.Blocked() && deed.Command != chase.Wait:
				s.Wasted.Blocked++
			}
			if deed.SpentStar() {
				*s.Uses(deed.Command)++
			}
		}
	}
}
