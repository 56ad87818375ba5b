package script

import (
	"cmp"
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
	Sources [2]Source     // zero for those of the bout before
	Limit   time.Duration // as Pool.TimeLimit
	Budget  time.Duration // as Pool.MatchBudget
	Quiet   bool          // leaves out the console and the drawings
}

// Transcript is what each seat of a bout said: on being prepared, and then on each frame.
type Transcript struct {
	Skills  [2]chase.Skills
	Reports [2][]match.Report
}

// boutLimit is more than all of a bout's calls may take. The worker enforces the limit of each.
const boutLimit = 2 * ((chase.LastFrame+2)*CallLimit + 2*LoadLimit)

// Play plays fixtures one after another, as quickly as can be, on one core, and tells done of each.
// If a script is stopped, the match is played again with a worker for each seat, which finds whom
// to blame and lets the other play on.
func (p *Pool) Play(ctx context.Context, fixtures []*match.Fixture, quiet bool, done func(i int, m *match.Match, err error)) {
	transcripts := p.transcribe(ctx, fixtures, quiet)
	for i, f := range fixtures {
		if i < len(transcripts) {
			t := &transcripts[i]
			f = new(*f)
			f.InTurn, f.Seats = true, [2]match.Seat{&echoSeat{t.Skills[0], t.Reports[0]}, &echoSeat{t.Skills[1], t.Reports[1]}}
			f.Room = make([]match.Frame, len(t.Reports[0])-1)
		}
		m, err := f.Play(ctx, nil)
		done(i, m, err)
	}
}

// transcribe has one worker play the first fixtures: as many as are between scripts that are not stopped.
func (p *Pool) transcribe(ctx context.Context, fixtures []*match.Fixture, quiet bool) []Transcript {
	var bouts []Bout
	var last [2]Source
	for _, f := range fixtures {
		chaser, isScript := f.Seats[chase.Chaser].(*seat)
		evader, isScriptToo := f.Seats[chase.Evader].(*seat)
		if !isScript || !isScriptToo {
			break
		}
		bout := Bout{Seed: f.Seed, Board: BoardOf(f.Map), Stars: f.Stars, Limit: p.TimeLimit, Budget: p.MatchBudget, Quiet: quiet}
		if sources := [2]Source{chaser.source, evader.source}; sources != last {
			bout.Sources, last = sources, sources
		}
		bouts = append(bouts, bout)
	}
	if len(bouts) == 0 {
		return nil
	}
	request := &Request{Call: PlayBouts, Limit: boutLimit * time.Duration(len(bouts)), Bouts: bouts}
	return p.delegate(ctx, request, func(r *Reply) bool { return len(r.Transcripts) == len(bouts) }).Transcripts
}

// delegate has one worker play whole matches. It is kept only if it finished them all.
func (p *Pool) delegate(ctx context.Context, request *Request, finished func(*Reply) bool) (reply Reply) {
	// One that died idle is not asked first: it fails like any other, and the matches are played again.
	w := p.takeIdle()
	if w == nil {
		var err error
		if w, err = p.start(); err != nil {
			return reply
		}
	}
	if reply = w.ask(ctx, request); finished(&reply) && w.alive() {
		p.keep(w)
	} else {
		w.kill()
	}
	return reply
}

// Transcribe is the worker's part. It ends before the first bout in which a script is stopped.
func Transcribe(bouts []Bout, answer [2]func(*Request) Reply, between func()) (transcripts []Transcript) {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	var sources [2]Source
	var reports [2][]match.Report
	room := make([]match.Frame, chase.LastFrame+1)
	for _, b := range bouts {
		sources = cmp.Or(b.Sources, sources)
		f := match.Fixture{Seed: b.Seed, Map: b.Board.Map(), Stars: b.Stars, InTurn: true, Room: room}
		for role, source := range sources {
			reports[role] = reports[role][:0]
			f.Seats[role] = &notedSeat{&seat{pool: &Pool{TimeLimit: b.Limit, MatchBudget: b.Budget}, source: source, here: answer[role]}, func(report match.Report) {
				if slices.ContainsFunc(report.Faults, match.Fault.Stops) {
					stop()
				}
				if b.Quiet {
					report.Console, report.Drawings = nil, nil
				}
				reports[role] = append(reports[role], report)
			}}
		}
		m, err := f.Play(ctx, nil)
		if between(); err != nil {
			break
		}
		transcripts = append(transcripts, Transcript{m.Setup.Skills, [2][]match.Report{slices.Clone(reports[0]), slices.Clone(reports[1])}})
	}
	return transcripts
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
