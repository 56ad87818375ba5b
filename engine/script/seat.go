package script

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"time"

	"tailpanic/engine/chase"
	"tailpanic/engine/match"
	"tailpanic/engine/words"
)

// Seat gives a seat, for one match, that a script plays.
func (p *Pool) Seat(source Source) match.Seat { return &seat{pool: p, source: source} }

type seat struct {
	pool   *Pool
	source Source
	role   chase.Role
	name   string // of the seat
	frame  int
	worker *worker // nil once the script is stopped
	spent  time.Duration
	// here, if set, answers in place of a worker, since this process is one.
	here func(*Request) Reply
	// The latest request and its view, kept so that a frame allocates neither.
	request Request
	view    chase.View
}

func (s *seat) Prepare(ctx context.Context, b match.Briefing) (chase.Skills, match.Report, error) {
	s.role, s.name = b.Role, b.Role.String()
	var report match.Report
	findings, err := s.load(ctx, Request{}, b.Seed, &report)
	if err != nil {
		return chase.Skills{}, report, err
	}
	for _, finding := range findings {
		if finding.Refused {
			report.Warnings = append(report.Warnings, finding.Describe(s.source.File))
		}
	}
	skills := b.Grant(s.call(ctx, Request{Call: match.ChooseSkills, Limit: CallLimit}, &report).Skills)
	s.call(ctx, Request{Call: match.Init, Limit: LoadLimit, Board: BoardOf(b.Map), Skills: skills}, &report)
	return skills, report, nil
}

// load starts the script afresh. If it does not load, the error is a match.Fault.
func (s *seat) load(ctx context.Context, request Request, seed uint32, report *match.Report) ([]Finding, error) {
	var err error
	if s.here == nil {
		if s.worker, err = s.pool.take(ctx); err != nil {
			return nil, err
		}
	}
	// Hashed, so that Math.random says nothing about the dice that place the stars.
	random := sha256.Sum256(fmt.Appendf(nil, "Math.random %d %s", seed, s.name))
	request.Call, request.Limit, request.Source, request.Random = match.Loading, LoadLimit, &s.source, random[:]
	reply := s.call(ctx, request, report)
	if i := slices.IndexFunc(report.Faults, match.Fault.Stops); i >= 0 {
		report.Faults[i].Kind = match.FailedToLoad
		err = report.Faults[i]
	}
	return reply.Findings, err
}

func (s *seat) Decide(ctx context.Context, v chase.View) match.Report {
	var report match.Report
	s.view, s.frame = v, v.Frame
	report.Thought = s.call(ctx, Request{Call: match.OnFrame, Limit: CallLimit, View: &s.view}, &report).Thought
	return report
}

// call asks the worker, and adds what the script logged and how it went wrong to a report.
func (s *seat) call(ctx context.Context, request Request, report *match.Report) Reply {
	if s.worker == nil && s.here == nil {
		return Reply{}
	}
	request.Role, request.Limit = s.role, cmp.Or(s.pool.TimeLimit, request.Limit)
	s.request = request
	reply := s.askWithinBudget(ctx)
	report.Console = append(report.Console, reply.Thought.Console...)
	report.Drawings = append(report.Drawings, reply.Thought.Drawings...)
	for _, fault := range reply.Faults {
		fault.Role, fault.File, fault.During, fault.Frame = s.name, s.source.File, request.Call, s.frame
		report.Faults = append(report.Faults, fault)
	}
	if slices.ContainsFunc(reply.Faults, match.Fault.Stops) {
		if s.worker != nil {
			s.worker.kill()
		}
		s.worker, s.here, reply.Thought.Answer, reply.Action = nil, nil, chase.Wait, 0
	}
	return reply
}

func (s *seat) ask(ctx context.Context) Reply {
	if s.here != nil {
		return s.here(&s.request)
	}
	return s.worker.ask(ctx, &s.request)
}

func (s *seat) askWithinBudget(ctx context.Context) Reply {
	budget := s.pool.MatchBudget
	if budget == 0 {
		return s.ask(ctx)
	}
	began := time.Now()
	s.request.Limit = min(s.request.Limit, budget-s.spent)
	reply := s.ask(ctx)
	if s.spent += time.Since(began); s.spent >= budget {
		fault := match.Fault{Kind: match.OutOfTime, Message: words.Keep("stopped: it used up its %g s for the whole match", budget.Seconds())}
		reply.Faults = append(slices.DeleteFunc(reply.Faults, match.Fault.Stops), fault)
	}
	return reply
}

func (s *seat) Leave() {
	if s.worker != nil {
		s.pool.giveBack(s.worker)
		s.worker = nil
	}
}
