package tickgame

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"time"

	"tailpanic/engine/match"
	"tailpanic/engine/textfile"
	"tailpanic/engine/words"
)

// Format is the newest version of the replay of a game of ticks.
const Format = 1

// checkEvery is how many frames lie between the scores that a replay keeps, to be checked by.
const checkEvery = 50

// A replay holds the actions, from which the rules give the states again.
type (
	file struct {
		Format      int           `json:"format"`
		Game        string        `json:"game"`
		Variant     string        `json:"variant,omitempty"`
		MatchID     string        `json:"matchId"`
		CreatedAt   int64         `json:"createdAt"`
		Seed        uint32        `json:"seed"`
		Scores      []int         `json:"scores"`
		Reason      string        `json:"reason"`
		BranchFrame *int          `json:"branchFrame,omitempty"`
		Faults      []match.Fault `json:"faults,omitempty"`
		Checks      [][]int       `json:"checks"`
		Seats       []fileSeat    `json:"seats"`
	}
	fileSeat struct {
		Name   string `json:"name"`
		Absent bool   `json:"absent,omitempty"`
		// A digit a tick. Answers are left out where they are the actions.
		Actions string `json:"actions"`
		Answers string `json:"answers,omitempty"`

		ThinkMillis []float64        `json:"thinkMs,omitempty"`
		Returned    map[string][]int `json:"returned,omitempty"` // the frames of each value that was no action
		Notes       []fileNote       `json:"notes,omitempty"`
	}
	fileNote struct {
		Frame    int                 `json:"frame"`
		Console  []match.ConsoleLine `json:"console,omitempty"`
		Drawings []match.Drawing     `json:"drawings,omitempty"`
	}
)

// Encode gives a finished match as a replay. One that was imported is given as it came.
func (m *Match) Encode() []byte {
	if m.IsImported() {
		return m.imported
	}
	f := file{
		Format: Format, Game: m.Game.Name, Variant: m.Variant, MatchID: m.ID, CreatedAt: m.CreatedAt.UnixMilli(), Seed: m.Seed,
		Scores: m.Last().Scores(), Reason: m.Last().Reason(), BranchFrame: m.BranchFrame, Faults: m.Faults, Checks: [][]int{},
	}
	for n := checkEvery; n < m.LastFrame(); n += checkEvery {
		f.Checks = append(f.Checks, m.States[n].Scores())
	}
	for seat := range m.Players {
		f.Seats = append(f.Seats, m.encodeSeat(seat))
	}
	text, err := json.Marshal(f)
	if err != nil {
		panic(err) // the types above hold nothing that JSON cannot
	}
	return append(text, '\n')
}

func (m *Match) encodeSeat(seat int) fileSeat {
	s := fileSeat{Name: m.Players[seat].Name, Absent: m.Absent != nil && m.Absent[seat], Returned: map[string][]int{}}
	var actions, answers []byte
	for n := range m.LastFrame() {
		move := m.move(seat, n)
		actions, answers = append(actions, '0'+byte(move.played)), append(answers, '0'+byte(move.answer))
		t := &move.thought
		if t.Took > 0 {
			s.ThinkMillis = append(append(s.ThinkMillis, make([]float64, n-len(s.ThinkMillis))...), match.Millis(t.Took))
		}
		if t.Returned != "" {
			s.Returned[t.Returned] = append(s.Returned[t.Returned], n)
		}
		if len(t.Console)+len(t.Drawings) > 0 {
			s.Notes = append(s.Notes, fileNote{n, t.Console, t.Drawings})
		}
	}
	if s.Actions = string(actions); !slices.Equal(actions, answers) {
		s.Answers = string(answers)
	}
	return s
}

// Parse reads one of the game's replays, and plays it again. One that the rules do not lead to is refused.
func (g *Game) Parse(text []byte) (*Match, error) {
	var f file
	err := json.Unmarshal(text, &f)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		err = words.Errorf("%s cannot be a JSON %s", wrong.Field, textfile.OneLine(wrong.Value, 40))
	}
	if f.Format > Format {
		return nil, words.Errorf("it is in format %g, and this version reads up to format %d: upgrade tailpanic", float64(f.Format), Format)
	}
	m := &Match{Head: match.Head{ID: f.MatchID, CreatedAt: time.UnixMilli(f.CreatedAt), Seed: f.Seed, Faults: f.Faults}, Game: g, Variant: f.Variant}
	if err == nil {
		err = m.readSeats(&f)
	}
	if err == nil {
		err = m.rebuild(&f)
	}
	if err != nil {
		return nil, words.Errorf("it is not a sound replay of %s: %w", words.Of(g.Title), err)
	}
	return m, nil
}

func (m *Match) readSeats(f *file) error {
	g := m.Game
	if len(f.Seats) != g.Seats {
		return words.Errorf("it has %d seats, not %d", len(f.Seats), g.Seats)
	}
	if !slices.Contains(g.Variants, f.Variant) && (g.Variants != nil || f.Variant != "") {
		return words.Errorf("there is no variant %q", textfile.OneLine(f.Variant, 40))
	}
	ticks := len(f.Seats[0].Actions)
	if ticks > g.Length(f.Variant) {
		return words.Errorf("it has %d ticks, and a match has at most %d", ticks, g.Length(f.Variant))
	}
	if f.BranchFrame != nil && *f.BranchFrame >= 0 && *f.BranchFrame < ticks {
		m.BranchFrame = f.BranchFrame
	}
	m.moves, m.Absent = make([]move, ticks*g.Seats), make([]bool, g.Seats)
	isAction := func(digit rune) bool { return digit >= '0' && int(digit-'0') < len(g.Actions) }
	for seat, s := range f.Seats {
		if s.Answers == "" {
			s.Answers = s.Actions
		}
		if len(s.Actions) != ticks || len(s.Answers) != ticks || strings.TrimFunc(s.Actions+s.Answers, isAction) != "" {
			return words.Errorf("the actions of %s are not %d digits below %d", g.SeatName(seat), ticks, len(g.Actions))
		}
		m.Players, m.Absent[seat] = append(m.Players, match.Player{Name: textfile.OneLine(cmp.Or(s.Name, g.SeatName(seat).String()), 200)}), s.Absent
		for n := range ticks {
			move := m.move(seat, n)
			if move.played, move.answer = Action(s.Actions[n]-'0'), Action(s.Answers[n]-'0'); n < len(s.ThinkMillis) {
				move.thought.Took = match.FromMillis(s.ThinkMillis[n])
			}
		}
		// What is said of a frame that there is not falls on a move of no match.
		at := func(frame int) *match.Thought { return &m.move(seat, int(min(uint(frame), uint(ticks)))).thought }
		for value, frames := range s.Returned {
			for _, frame := range frames {
				at(frame).Returned = value
			}
		}
		for _, note := range s.Notes {
			at(note.Frame).Console, at(note.Frame).Drawings = note.Console, match.Drawable(note.Drawings, g.Size)
		}
	}
	return nil
}

func (m *Match) rebuild(f *file) error {
	differs := func(frame int, recorded []int) error {
		if rebuilt := m.States[frame].Scores(); !slices.Equal(rebuilt, recorded) {
			return words.Errorf("by frame %d the scores are recorded as %v, but the rules give %v", frame, recorded[:min(len(recorded), match.MaxSeats)], rebuilt)
		}
		return nil
	}
	m.States = []State{m.start()}
	actions := make([]Action, m.Game.Seats)
	for n := range len(f.Seats[0].Actions) {
		if m.Over() {
			return words.Errorf("it goes on after the match is over, on frame %d", n)
		}
		if i := n/checkEvery - 1; n%checkEvery == 0 && i >= 0 && i < len(f.Checks) {
			if err := differs(n, f.Checks[i]); err != nil {
				return err
			}
		}
		for seat := range actions {
			actions[seat] = m.move(seat, n).played
		}
		m.States = append(m.States, m.Last().Step(actions))
	}
	if expirer, ok := m.Last().(Expirer); ok && !m.Over() && expirer.Expire().Reason() == f.Reason {
		m.States[m.LastFrame()] = expirer.Expire()
	}
	if !m.Over() {
		return words.Errorf("it stops on frame %d, before the match is over", m.LastFrame())
	}
	return differs(m.LastFrame(), f.Scores)
}

// ParseForeign reads another program's replay of the game. It gives nil and no error for any other text.
func (g *Game) ParseForeign(text []byte) (*Match, error) {
	if g.Import == nil {
		return nil, nil
	}
	found, err := g.Import(text)
	if found == nil {
		return nil, err
	}
	return &Match{Head: match.Head{Seed: found.Seed}, Game: g, Variant: found.Variant, Absent: found.Absent, Players: found.Players, States: found.States, imported: text}, nil
}
