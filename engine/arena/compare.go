package arena

import (
	"context"
	"slices"
	"time"

	"tailpanic/engine/chase"
	"tailpanic/engine/games"
	"tailpanic/engine/lineup"
	"tailpanic/engine/stats"
	"tailpanic/engine/words"
)

// CompareSeeds are the most that a comparison which names none will play.
const CompareSeeds = "1-1000"

// CompareOpponents are those of a comparison that names none. A weak bot is told from another only
// by an opponent that it sometimes beats.
var CompareOpponents = []string{"rookie", "regular"}

const (
	// fewestStages keeps a verdict from resting on a handful, though the test would allow it.
	fewestStages = 30
	// negligible is a difference in score too small to play on for.
	negligible = 0.01
	// mostStopped ends a comparison whose every match may take seconds to run out of time.
	mostStopped = 10
)

// Score is a side's share of a match, from 0 to 1. A capture is worth half to the chaser, and its
// quickness the other half, since that decides ranked matches.
func Score(r chase.Result, role chase.Role) float64 {
	chasers := 0.0
	if r.Captured {
		chasers = 1 - 0.5*float64(r.EndFrame)/chase.LastFrame
	}
	return [2]float64{chasers, 1 - chasers}[role]
}

// Duel is an old and a new player for one role, and one opponent.
type Duel struct {
	Role               chase.Role
	Old, New, Opponent *lineup.Entrant
}

// Comparison plays each duel on each stage, until it can tell which is better.
type Comparison struct {
	Venue
	Duels  []Duel
	Stages *Stages
	Full   bool // plays every stage, whatever the verdict
}

// Verdict is how the new player stands to the old.
type Verdict string

// The verdicts.
const (
	Better     Verdict = "better"
	Worse      Verdict = "worse"
	CannotTell Verdict = "cannot tell"
)

// CompareReport sums up a comparison.
type CompareReport struct {
	Verdict Verdict `json:"verdict"`
	// Difference is the new mean score less the old. Its interval holds however early the run stops.
	Difference stats.Estimate `json:"difference"`
	Old        Standing       `json:"old"`
	New        Standing       `json:"new"`

	Planned int     `json:"planned"`
	Seeds   int     `json:"seeds"` // that count
	Matches int     `json:"matches"`
	Seconds float64 `json:"seconds"`
	Trouble

	Improved int       `json:"improved"` // pairs of matches
	Worsened int       `json:"worsened"`
	Worse    []Setback `json:"worse"`
}

// Standing is how one of the two did.
type Standing struct {
	Name    string  `json:"name"`
	Score   float64 `json:"score"`
	WinRate float64 `json:"winRate"`
}

// Setback is a match in which the new player did worse.
type Setback struct {
	Seed     uint32     `json:"seed"`
	Role     string     `json:"role"`
	Side     chase.Role `json:"-"`
	Opponent string     `json:"opponent"`
	Loss     float64    `json:"loss"`
	Old      Bout       `json:"old"`
	New      Bout       `json:"new"`
}

// Advice says what the verdict means, or what would settle it.
func (r *CompareReport) Advice() words.Phrase {
	stop := slices.IndexFunc(r.Mistakes, Mistake.Stops)
	switch {
	case stop >= 0 && r.Verdict != Worse:
		return words.Of("Mend %s first: it was stopped, and such matches cannot be compared.", r.Mistakes[stop].File)
	case r.Verdict == Better:
		return words.Of("%s is better than %s.", r.New.Name, r.Old.Name)
	case r.Verdict == Worse:
		return words.Of("%s is worse than %s.", r.New.Name, r.Old.Name)
	case r.Seeds > 0 && r.Improved+r.Worsened == 0:
		return words.Of("Every match so far has ended the same for both.")
	case r.isNegligible():
		return words.Of("Any difference is under one point in a hundred.")
	}
	return words.Of("The difference could lie either way. More seeds would narrow it.")
}

func (r *CompareReport) isNegligible() bool {
	return r.Difference.Low > -negligible && r.Difference.High < negligible
}

// Planned is the most matches that the comparison will play.
func (c Comparison) Planned() int { return c.Stages.Len() * 2 * len(c.Duels) }

// Run plays the comparison. After each match, progress can ask for a report of its own to keep.
func (c Comparison) Run(ctx context.Context, progress func(done int, soFar func() *CompareReport)) (*CompareReport, error) {
	began, mean := time.Now(), stats.NewRunningMean()
	r := &CompareReport{Verdict: CannotTell, Difference: mean.Estimate(), Planned: c.Planned()}
	r.Old.Name, r.New.Name = c.Duels[0].Old.Name, c.Duels[0].New.Name
	soFar := func() *CompareReport {
		report := *r
		report.Seconds, report.Trouble, report.Worse = time.Since(began).Seconds(), r.clone(), append([]Setback{}, r.Worse...)
		return &report
	}
	var bouts []Bout // of this stage: old, new, old, new
	err := c.play(ctx, c.pairings, nil, func(b Bout, m games.Record) bool {
		r.Matches++
		r.add(b, m)
		if bouts = append(bouts, b); len(bouts) == 2*len(c.Duels) {
			c.judge(r, mean, bouts)
			bouts = bouts[:0]
		}
		if r.Stopped > 0 && r.Verdict == Better {
			r.Verdict = CannotTell // it may have been stopped just where it would have lost
		}
		progress(r.Matches, soFar)
		return c.Full || r.Stopped < mostStopped && (r.Seeds < fewestStages || r.Verdict == CannotTell && !r.isNegligible())
	})
	return soFar(), err
}

func (c Comparison) pairings(yield func(pairing) bool) {
	for stage := range c.Stages.All {
		for _, duel := range c.Duels {
			for _, own := range []*lineup.Entrant{duel.Old, duel.New} {
				p := pairing{stage: stage}
				if p.entrants[duel.Role], p.entrants[duel.Role.Opponent()] = own, duel.Opponent; !yield(p) {
					return
				}
			}
		}
	}
}

// judge counts one stage as one observation, since its matches share a map and are not independent.
func (c Comparison) judge(r *CompareReport, mean *stats.RunningMean, bouts []Bout) {
	if slices.ContainsFunc(bouts, func(b Bout) bool { return b.Stopped }) {
		return
	}
	r.Seeds++
	var scores, wins [2]float64
	share := 1 / float64(len(c.Duels))
	for i, duel := range c.Duels {
		pair := bouts[2*i : 2*i+2]
		for which, b := range pair {
			if scores[which] += share * Score(b.Result(), duel.Role); b.Result().Winner() == duel.Role {
				wins[which] += share
			}
		}
		if loss := Score(pair[0].Result(), duel.Role) - Score(pair[1].Result(), duel.Role); loss < 0 {
			r.Improved++
		} else if loss > 0 {
			r.Worsened++
			r.Worse = keepTop(r.Worse, Setback{pair[0].Seed, duel.Role.String(), duel.Role, duel.Opponent.Name, loss, pair[0], pair[1]}, func(s Setback) float64 { return s.Loss })
		}
	}
	for which, s := range []*Standing{&r.Old, &r.New} {
		s.Score += (scores[which] - s.Score) / float64(r.Seeds)
		s.WinRate += (wins[which] - s.WinRate) / float64(r.Seeds)
	}
	mean.Add(scores[1] - scores[0])
	switch r.Difference = mean.Estimate(); {
	case r.Difference.Low > 0:
		r.Verdict = Better
	case r.Difference.High < 0:
		r.Verdict = Worse
	default:
		r.Verdict = CannotTell
	}
}
