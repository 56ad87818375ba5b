package script

import (
	"context"
	"slices"
	"time"

	"tailpanic/engine/chase"
	"tailpanic/engine/match"
)

// Bout is a whole match for one worker to play, which spares a message for each frame and side.
// Each script has a runtime of its own, and is given only what it would be given alone.
type Bout struct {
	Seed    uint32
	Board   *Board
	Stars   chase.StarPlan
	Sources [2]Source
	Limit   time.Duration // as Pool.TimeLimit
	Quiet   bool          // leaves out the console and the drawings
}

// Transcript is what each seat of a bout said: on being prepared, and then on each frame.
type Transcript struct {
	Skills  [2]chase.Skills
	Reports [2][]match.Report
}

// boutLimit is more than all of a bout's calls may take. The worker enforces the limit of each.
const boutLimit = 2 * ((chase.LastFrame+2)*CallLimit + 2*LoadLimit)

// Play plays a fixture as quickly as can be, on one core. If a script is stopped, the match is played
// again with a worker for each seat, which finds whom to blame and lets the other play on.
func (p *Pool) Play(ctx context.Context, f *match.Fixture, quiet bool) (*match.Match, error) {
	chaser, isScript := f.Seats[chase.Chaser].(*seat)
	evader, isScriptToo := f.Seats[chase.Evader].(*seat)
	if !isScript || !isScriptToo {
		return f.Play(ctx, nil)
	}
	w, err := p.take(ctx)
	if err != nil {
		return nil, err
	}
	bout := &Bout{f.Seed, BoardOf(f.Map), f.Stars, [2]Source{chaser.source, evader.source}, p.TimeLimit, quiet}
	t := w.ask(ctx, Request{Call: PlayBout, Limit: boutLimit, Bout: bout}).Transcript
	if t == nil {
		if w.kill(); ctx.Err() != nil {
			return nil, ctx.Err()
		}
		return f.Play(ctx, nil)
	}
	p.giveBack(w)
	echo := *f
	echo.InTurn, echo.Seats = true, [2]match.Seat{&echoSeat{t.Skills[0], t.Reports[0]}, &echoSeat{t.Skills[1], t.Reports[1]}}
	return echo.Play(ctx, nil)
}

// Play is the worker's part. It gives nil as soon as a script is stopped.
func (b *Bout) Play(answer [2]func(Request) Reply) *Transcript {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	t, f := &Transcript{}, match.Fixture{Seed: b.Seed, Map: b.Board.chaseMap(), Stars: b.Stars, InTurn: true}
	for role, source := range b.Sources {
		f.Seats[role] = &notedSeat{&seat{pool: &Pool{TimeLimit: b.Limit}, source: source, here: answer[role]}, func(report match.Report) {
			if slices.ContainsFunc(report.Faults, match.Fault.Stops) {
				stop()
			}
			if b.Quiet {
				report.Console, report.Drawings = nil, nil
			}
			t.Reports[role] = append(t.Reports[role], report)
		}}
	}
	m, err := f.Play(ctx, nil)
	if err != nil {
		return nil
	}
	t.Skills = m.Setup.Skills
	return t
}

// notedSeat passes on each report of another.
type notedSeat struct {
	match.Seat
	note func(match.Report)
}

func (s *notedSeat) Prepare(ctx context.Context, b match.Briefing) (chase.Skills, match.Report, error) {
	skills, report, err := s.Seat.Prepare(ctx, b)
	s.note(report)
	return skills, report, err
}

func (s *notedSeat) Decide(ctx context.Context, v chase.View) match.Report {
	report := s.Seat.Decide(ctx, v)
	s.note(report)
	return report
}

// echoSeat repeats one side of a transcript.
type echoSeat struct {
	skills  chase.Skills
	reports []match.Report
}

func (s *echoSeat) Prepare(context.Context, match.Briefing) (chase.Skills, match.Report, error) {
	return s.skills, s.reports[0], nil
}

func (s *echoSeat) Decide(_ context.Context, v chase.View) match.Report { return s.reports[1+v.Frame] }

func (s *echoSeat) Leave() {}
