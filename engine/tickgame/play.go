package tickgame

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"tailpanic/engine/match"
	"tailpanic/engine/script/api"
)

// Seat is a script or a recording in one match. The seats of a match are asked at the same time.
type Seat interface {
	// Prepare is called once, first.
	Prepare(ctx context.Context, game *Game, seat int, seed uint32) (match.Report, error)
	Decide(ctx context.Context, q Question) (Action, match.Report)
	// Leave is called once, last, even if Prepare failed or was never called.
	Leave()
}

// Question is all that a seat is told on one frame.
type Question struct {
	Frame           int
	MapInfo, Config api.Record // nil unless init is due
	Given           api.Record // nil unless an action is
}

// QuestionOf gives what a seat is told of a state.
func QuestionOf(s State, seat, frame int) Question {
	q := Question{Frame: frame, Given: s.Given(seat)}
	if mapInfo, config := s.Briefing(seat); mapInfo != nil {
		q.MapInfo, q.Config = mapInfo, config
	}
	return q
}

// Fixture is a match that is ready to be played, once.
type Fixture struct {
	Game    *Game
	Variant string
	Seed    uint32
	Players []match.Player
	Seats   []Seat // nil for a person
	// People sets their actions, given the match up to the frame in question, while the scripts think.
	People func(ctx context.Context, m Match, actions []Action)

	// Past, if not nil, is a match that this one begins as. The seats are asked about its frames as about
	// any others, so that a script keeps its memory, but their answers count only from frame Until on.
	Past  *Match
	Until int
	// InTurn asks the seats one after another, on one core.
	InTurn bool
	// Forfeits has a script that does not load leave its seat empty, if the game can do without it.
	Forfeits bool
}

// Waiting gives a stand-in with frame 0 alone, to show while the seats get ready.
func (f *Fixture) Waiting() Match {
	m := Match{Head: match.Head{Seed: f.Seed}, Game: f.Game, Variant: f.Variant, Players: f.Players}
	if f.Past != nil {
		if m.Absent, m.BranchFrame = f.Past.Absent, f.Past.BranchFrame; f.Until <= f.Past.LastFrame() {
			m.BranchFrame = new(f.Until)
		}
	}
	m.States = []State{m.start()}
	return m
}

// Play plays the fixture to its end. If progress is not nil, it is given the match so far after each frame.
func (f *Fixture) Play(ctx context.Context, progress func(Match)) (*Match, error) {
	for _, seat := range f.Seats {
		if seat != nil {
			defer seat.Leave()
		}
	}
	m := f.Waiting()
	m.Stamp()
	moves, reports := make([]move, len(f.Seats)), make([]match.Report, len(f.Seats))
	file := func() {
		for seat, report := range reports {
			moves[seat].thought = moves[seat].thought.Then(report.Thought)
			m.Faults = append(m.Faults, report.Faults...)
		}
		clear(reports)
	}
	if err := f.prepare(ctx, &m, reports); err != nil {
		return nil, err
	}
	file() // what is logged before the match belongs to frame 0
	actions := make([]Action, len(f.Seats))
	var thinking time.Duration
	for n := 0; !m.Over(); n++ {
		state, began, inPast := m.Last(), time.Now(), f.Past != nil && n < f.Until
		var people sync.WaitGroup
		if asked := m; f.People != nil && !inPast {
			people.Go(func() { f.People(ctx, asked, actions) })
		}
		f.forEachSeat(func(seat int) { actions[seat], reports[seat] = f.Seats[seat].Decide(ctx, QuestionOf(state, seat, n)) })
		thinking += time.Since(began)
		if people.Wait(); ctx.Err() != nil {
			return nil, ctx.Err()
		}
		file()
		for seat := range moves {
			if moves[seat].answer = actions[seat]; inPast {
				actions[seat] = f.Past.move(seat, n).played
			}
			if moves[seat].played = actions[seat]; f.Seats[seat] == nil {
				moves[seat].answer = actions[seat]
			}
		}
		if m.moves = append(m.moves, moves...); progress != nil {
			progress(m)
		}
		if inPast {
			state = f.Past.States[n+1]
		} else if state = state.Step(actions); f.Game.Deadline > 0 && thinking > f.Game.Deadline && state.Reason() == "" {
			state = state.(Expirer).Expire()
		}
		m.States = append(m.States, state)
		clear(moves)
		clear(actions)
	}
	if progress != nil {
		progress(m)
	}
	return &m, nil
}

func (f *Fixture) prepare(ctx context.Context, m *Match, reports []match.Report) error {
	errs := make([]error, len(f.Seats))
	f.forEachSeat(func(seat int) { reports[seat], errs[seat] = f.Seats[seat].Prepare(ctx, f.Game, seat, f.Seed) })
	absent := make([]bool, len(errs))
	for seat, err := range errs {
		if _, isFault := errors.AsType[match.Fault](err); isFault && f.Forfeits && f.Game.Together && f.Past == nil {
			errs[seat], absent[seat] = nil, true
		}
	}
	if slices.Contains(absent, true) {
		m.Absent = absent
		m.States = []State{m.start()}
	}
	return cmp.Or(ctx.Err(), cmp.Or(errs...))
}

// forEachSeat has the scripts think at once, each in its own process.
func (f *Fixture) forEachSeat(do func(seat int)) {
	var all sync.WaitGroup
	for seat := range f.Seats {
		switch {
		case f.Seats[seat] == nil:
		case f.InTurn:
			do(seat)
		default:
			all.Go(func() { do(seat) })
		}
	}
	all.Wait()
}

// Recording is a seat that repeats what was done in it in another match.
type Recording struct {
	Of *Match
	// Shared is how many frames the two matches have in common. On those, what the seat logged,
	// drew and threw is repeated too.
	Shared int
	seat   int
}

// Prepare is Seat's.
func (r *Recording) Prepare(_ context.Context, _ *Game, seat int, _ uint32) (match.Report, error) {
	r.seat = seat
	return match.Report{}, nil
}

// Decide gives the recorded action, and none once the record has run out.
func (r *Recording) Decide(_ context.Context, q Question) (Action, match.Report) {
	move := r.Of.move(r.seat, q.Frame)
	if q.Frame < r.Shared {
		return move.answer, match.Report{Thought: move.thought, Faults: r.Of.FaultsOf(r.Of.SeatName(r.seat), q.Frame)}
	}
	return move.played, match.Report{}
}

// Leave does nothing: a recording holds nothing.
func (r *Recording) Leave() {}
