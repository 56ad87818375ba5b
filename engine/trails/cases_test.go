package trails

import (
	"encoding/json"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tailpanic/engine/grid"
	"tailpanic/engine/tickgame"
)

type ruleCase struct {
	Name, Rule string
	caseState
	Moves  [][2]any
	Expect struct {
		caseState
		Events []caseEvent
	}
}

type caseState struct {
	Board     []string
	Red, Blue casePainter
}

type casePainter struct {
	Home, Pos             [2]int
	Heading               string
	Moving                bool
	Paint                 int
	Trail                 [][2]int
	Anchor                *[2]int
	LastClaimedTiles      int
	LastTrailCancelReason int
}

type caseEvent struct {
	Tick          int
	Bot, Type     string
	Reason, Tiles int
}

// colours gives the seats that play a case's red and blue.
type colours [2]int

func TestCases(t *testing.T) {
	for _, file := range []string{"testdata/cases.json", "testdata/corners.json"} {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		var cases []ruleCase
		if err := json.Unmarshal(text, &cases); err != nil || len(cases) == 0 {
			t.Fatalf("%s has %d cases: %v", file, len(cases), err)
		}
		for _, c := range cases {
			t.Run(c.Name, func(t *testing.T) { c.check(t, colours{Red, Blue}) })
			t.Run(c.Name+"/swapped", func(t *testing.T) { c.check(t, colours{Blue, Red}) })
		}
	}
}

func (c ruleCase) check(t *testing.T, seats colours) {
	s := c.build(seats)
	var events []caseEvent
	for tick, move := range c.Moves {
		actions := make([]tickgame.Action, 2)
		for colour, seat := range seats {
			word, _ := move[colour].(string)
			actions[seat] = tickgame.Action(max(0, slices.Index(Game.Actions, word)))
		}
		s = s.Step(actions).(*State)
		for colour, bot := range []string{"red", "blue"} {
			for _, e := range s.Painters[seats[colour]].Events {
				events = append(events, caseEvent{tick, bot, e.Kind.String(), int(e.Reason), e.Tiles})
			}
		}
	}

	if got, want := draw(s, seats), strings.Join(c.Expect.Board, "\n"); got != want {
		t.Errorf("%s\nboard:\n%s\nwant:\n%s", c.Rule, got, want)
	}
	for colour, want := range []casePainter{c.Expect.Red, c.Expect.Blue} {
		got := s.Painters[seats[colour]]
		got.Events = nil
		if want := want.painter(c.Expect.Board, colour); !reflect.DeepEqual(got, want) {
			t.Errorf("%s\npainter %d: %+v\nwant:      %+v", c.Rule, colour, got, want)
		}
	}
	if !slices.Equal(events, c.Expect.Events) {
		t.Errorf("%s\nevents: %+v\nwant:   %+v", c.Rule, events, c.Expect.Events)
	}
}

// The letters of a drawn board, by colour.
const groundLetters, baseLetters = "rb", "RB"

func (c caseState) build(seats colours) *State {
	m := newMap(len(c.Board[0]), len(c.Board))
	for at := range m.Cells {
		if letter := c.Board[at.Z][at.X]; letter == '#' {
			m.addWall(at)
		} else if colour := strings.IndexByte(baseLetters, letter); colour >= 0 {
			m.addBase(at, seats[colour])
		}
	}
	s := &State{Map: m, board: slices.Clone(m.fixed)}
	for at := range m.Cells {
		if colour := strings.IndexByte(groundLetters, c.Board[at.Z][at.X]); colour >= 0 {
			s.board[m.index(at)] = groundOf(seats[colour])
		}
	}
	for colour, p := range []casePainter{c.Red, c.Blue} {
		m.Homes[seats[colour]], s.Painters[seats[colour]] = cellOf(p.Home), p.painter(c.Board, colour)
	}
	return s
}

func (c casePainter) painter(board []string, colour int) Painter {
	letters := strings.Join(board, "")
	p := Painter{
		At:          cellOf(c.Pos),
		Heading:     grid.Dir(slices.IndexFunc(grid.Dirs[:], func(d grid.Dir) bool { return d.String() == c.Heading })),
		Moving:      c.Moving,
		Paint:       c.Paint,
		Score:       strings.Count(strings.ToLower(letters), groundLetters[colour:colour+1]),
		LastClaimed: c.LastClaimedTiles,
		LastCancel:  CancelReason(c.LastTrailCancelReason),
	}
	for _, at := range c.Trail {
		p.Trail = append(p.Trail, cellOf(at))
	}
	if c.Anchor != nil {
		p.Anchor = cellOf(*c.Anchor)
	}
	return p
}

func cellOf(pair [2]int) grid.Cell { return grid.Cell{X: pair[0], Z: pair[1]} }

func draw(s *State, seats colours) string {
	var text []byte
	for at := range s.Map.Cells {
		if at.X == 0 && at.Z > 0 {
			text = append(text, '\n')
		}
		switch colour := slices.Index(seats[:], s.Owner(at)); {
		case s.Map.IsWall(at):
			text = append(text, '#')
		case colour < 0:
			text = append(text, '.')
		case s.Map.Base(at) == s.Owner(at):
			text = append(text, baseLetters[colour])
		default:
			text = append(text, groundLetters[colour])
		}
	}
	return string(text)
}

func TestEventsSayWhere(t *testing.T) {
	s := caseState{
		Board: []string{
			"R...",
			"...B",
		},
		Red:  casePainter{Pos: [2]int{2, 0}, Heading: "east", Trail: [][2]int{{1, 0}, {2, 0}}},
		Blue: casePainter{Home: [2]int{3, 1}, Pos: [2]int{1, 1}, Heading: "west", Paint: 5, Trail: [][2]int{{2, 1}, {1, 1}}, Anchor: &[2]int{3, 1}},
	}.build(colours{Red, Blue})
	got := s.Step([]tickgame.Action{North, North}).(*State).Painters[Red].Events
	want := []Event{
		{Kind: Bonked, At: grid.Cell{X: 2, Z: -1}},
		{Kind: Cancelled, Reason: Smudged, At: grid.Cell{X: 1}, From: grid.Cell{X: 2}, Trail: s.Painters[Red].Trail},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("events: %+v\nwant:   %+v", got, want)
	}
}
