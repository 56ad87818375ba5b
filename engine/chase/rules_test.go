package chase_test

import (
	"fmt"
	"strings"
	"testing"

	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
	"tailpanic/engine/match/matchtest"
)

// ruleCase is a board, what each side returns on each frame, and facts about the frames that follow.
// Both sides start facing south, so "l" turns one east. Each has the skills that it uses.
type ruleCase struct {
	name, board    string
	chaser, evader string
	stars          [2]int // besides the initial ones
	star           *grid.Cell
	unequipped     bool
	readings       chase.Readings
	want           map[int]string // words that describe must give on a frame
}

func describe(s chase.State) []string {
	words := []string{"star:" + s.Star.String(), fmt.Sprint("captured:", s.Captured)}
	for role, c := range s.Sides {
		for _, fact := range []string{
			c.Cell.String(), c.Dir.String(), fmt.Sprint("stars=", c.Stars), fmt.Sprint("queue=", c.QueueLength()),
			fmt.Sprint("speed=", c.SpeedMoves), fmt.Sprint("stealth=", c.StealthSteps), fmt.Sprint("charging=", c.Charging),
			fmt.Sprint("seen=", s.Seen(chase.Role(role))),
		} {
			words = append(words, "CE"[role:role+1]+":"+fact)
		}
	}
	return words
}

func (c ruleCase) run(t *testing.T) {
	seats := [2]matchtest.Seat{matchtest.Scripted(chase.Chaser, c.chaser), matchtest.Scripted(chase.Evader, c.evader)}
	setup := &chase.Setup{Map: matchtest.Board(c.board), Readings: c.readings, Stars: chase.StarPlan{GivenOnly: true}}
	if !c.unequipped {
		setup.Skills = [2]chase.Skills{seats[0].Skills, seats[1].Skills}
	}
	s := chase.Start(setup)
	s.Sides[0].Stars += c.stars[0]
	s.Sides[1].Stars += c.stars[1]
	if c.star != nil {
		s.Star = chase.StarAt(*c.star)
	}
	for checked := 0; checked < len(c.want); {
		if want, ok := c.want[s.Frame]; ok {
			checked++
			got := " " + strings.Join(describe(s), " ") + " "
			for word := range strings.FieldsSeq(want) {
				if !strings.Contains(got, " "+word+" ") {
					t.Errorf("frame %d: want %s, got%s\n%s", s.Frame, word, got, strings.ReplaceAll(c.board, "/", "\n"))
				}
			}
		}
		if s.Over() && checked < len(c.want) {
			t.Fatalf("the match ended on frame %d", s.Frame)
		}
		view := s.View(chase.AllSeeing)
		s = s.Step([2]chase.Command{seats[0].Answer(view), seats[1].Answer(view)})
	}
}

func runCases(t *testing.T, cases []ruleCase) {
	for _, c := range cases {
		t.Run(c.name, c.run)
	}
}

type frames = map[int]string

func TestMoves(t *testing.T) {
	runCases(t, []ruleCase{
		{name: "nobody moves on frame 0, and a command acts on the next frame", board: "C.E/...", chaser: "f",
			want: frames{0: "C:(0,0) C:south E:south C:stars=1 E:stars=0", 1: "C:(0,1) C:queue=0"}},
		{name: "left turns south to east", board: "C../.../..E", chaser: "l l r back",
			want: frames{1: "C:east", 2: "C:north", 3: "C:east", 4: "C:west"}},
		{name: "an obstacle and the edge both block", board: "C.E/#..", chaser: "f", evader: "l f",
			want: frames{1: "C:(0,0)", 2: "E:(2,0)"}},
		{name: "the opponent blocks", board: "E/C/.", evader: "f", want: frames{1: "E:(0,0)"}},
		{name: "the cell where the opponent began the frame blocks", board: "E/C/./.", chaser: "f", evader: "f f",
			want: frames{1: "C:(0,2) E:(0,0)", 2: "E:(0,1)"}},
		{name: "the chaser acts first", board: "C.E", chaser: "l f", evader: "r f", want: frames{2: "C:(1,0) E:(2,0)"}},
		{name: "two waiting commands run in a frame, never a third", board: "C........./........../E.........", chaser: "l charge r f l f",
			want: frames{4: "C:(9,0) C:queue=2", 5: "C:(9,1) C:south C:queue=1", 6: "C:east C:queue=0"}},
	})
}

func TestCapture(t *testing.T) {
	runCases(t, []ruleCase{
		{name: "a turn will do", board: "CE", chaser: "l", want: frames{0: "captured:false", 1: "captured:true"}},
		{name: "so will standing still", board: "C./.E", evader: "r f", want: frames{2: "captured:true"}},
		{name: "it needs no visibility", board: "C/./e", chaser: "f", want: frames{1: "captured:true E:seen=false"}},
		{name: "the evader captures nobody, and a diagonal is no capture", board: "E./C./..", chaser: "l f back", want: frames{3: "captured:false"}},
		{name: "it is judged after both act, so the evader can step away", board: "C/./E/.", chaser: "f", evader: "f",
			want: frames{1: "captured:false E:(0,3)"}},
		{name: "the other reading judges it after the chaser acts", board: "C/./E/.", chaser: "f", evader: "f",
			readings: chase.Readings{CaptureAfterChaser: true}, want: frames{1: "captured:true E:(0,2)"}},
		{name: "a charge captures at once", board: "C/././E/.", chaser: "charge", evader: "f", want: frames{1: "captured:true C:(0,2) E:(0,3)"}},
		{name: "even a charge of zero cells, run after a turn that waited", board: "C./../../../../../../.E/#.", chaser: "charge l charge", evader: "- - - f",
			stars: [2]int{1, 0}, want: frames{3: "C:(0,7) C:queue=2 captured:false", 4: "captured:true C:(0,7) E:(1,7)"}},
		{name: "a blink's landing captures", board: "C/#/./E", chaser: "blink", want: frames{1: "captured:true C:(0,2)"}},
		{name: "so does coming out of a portal", board: "C.O/O.E", chaser: "f", want: frames{1: "captured:false", 2: "captured:true C:(2,0)"}},
	})
}

func TestSkills(t *testing.T) {
	const lane = "C.........../###########E"
	runCases(t, []ruleCase{
		{name: "one that is not equipped does nothing and costs nothing", board: lane, chaser: "l blink", unequipped: true, want: frames{2: "C:(0,0) C:stars=1"}},
		{name: "nor does one with no star", board: lane, chaser: "l blink blink", want: frames{2: "C:(6,0) C:stars=0", 3: "C:(6,0) C:stars=0"}},
		{name: "blink lands on the farthest free cell, over anything", board: "C#E..##.", chaser: "l blink", want: frames{2: "C:(4,0)"}},
		{name: "blink with nowhere to land still costs its star", board: "C######.E", chaser: "l blink", want: frames{2: "C:(0,0) C:stars=0"}},
		{name: "speed doubles three forwards", board: lane, chaser: "l speed f f f f",
			want: frames{2: "C:(0,0) C:speed=3", 3: "C:(2,0)", 5: "C:(6,0) C:speed=0", 6: "C:(7,0)"}},
		{name: "a short move uses a speed charge, and a blocked one does not", board: "C.#E", chaser: "l speed f f",
			want: frames{3: "C:(1,0) C:speed=2", 4: "C:speed=2"}},
		{name: "speed and stealth overwrite their counts", board: lane, chaser: "l speed stealth f speed stealth", stars: [2]int{3, 0},
			want: frames{4: "C:speed=2 C:stealth=4", 6: "C:speed=3 C:stealth=5"}},
		{name: "a charge goes on while its segments are whole", board: "C.......#E", chaser: "l charge",
			want: frames{2: "C:(3,0) C:charging=true", 3: "C:(6,0) C:charging=true", 4: "C:(7,0) C:charging=false"}},
		{name: "a whole segment that ends at an obstacle ends the charge", board: "C...#E", chaser: "l charge", want: frames{2: "C:(3,0) C:charging=false"}},
		{name: "stealth ends as its fifth step ends", board: lane, chaser: "stealth f l f f - f f f",
			want: frames{1: "C:seen=false", 3: "C:stealth=5", 8: "C:stealth=1 C:seen=false", 9: "C:seen=true"}},
		{name: "a charge segment is one stealth step", board: lane, chaser: "stealth l charge", stars: [2]int{1, 0}, want: frames{3: "C:stealth=4", 4: "C:stealth=3"}},
		{name: "a blink is none", board: lane, chaser: "stealth l blink", stars: [2]int{1, 0}, want: frames{3: "C:(6,0) C:stealth=5"}},
	})
}

func TestPortals(t *testing.T) {
	const board = "C..../O...O/...../E...."
	runCases(t, []ruleCase{
		{name: "teleporting takes the next frame, and comes before a waiting command", board: board, chaser: "f f",
			want: frames{1: "C:(0,1)", 2: "C:(4,1) C:south C:queue=1", 3: "C:(4,2)"}},
		{name: "the other reading runs the command", board: board, chaser: "f l", readings: chase.Readings{CommandBeforePortal: true},
			want: frames{2: "C:(0,1) C:east", 3: "C:(4,1)"}},
		{name: "the exit is spent until it is left", board: board, chaser: "f - - f back f",
			want: frames{3: "C:(4,1)", 6: "C:(4,1)", 7: "C:(0,1)"}},
		{name: "a teleport is no stealth step", board: board, chaser: "stealth f", want: frames{2: "C:stealth=4", 3: "C:(4,1) C:stealth=4"}},
		{name: "a blocked exit leaves the portal live", board: "C...E/O...O/.....", chaser: "f", evader: "f f",
			want: frames{1: "C:(0,1) E:(4,1)", 2: "C:(0,1) E:(4,2)", 3: "C:(4,1)"}},
		{name: "speed passes over a portal", board: "CO..O/####E", chaser: "l speed f", want: frames{4: "C:(2,0)"}},
		{name: "so does a segment that ends on one and goes on", board: "C..O.#O/#####E", chaser: "l charge", want: frames{2: "C:(3,0)", 3: "C:(4,0)", 4: "C:(4,0)"}},
		{name: "stepping on a live portal holds back the second command", board: "C............#O/############.#./############O#./E", chaser: "l charge r f f l",
			want: frames{5: "C:(12,0) C:queue=3", 6: "C:(12,1) C:queue=2", 7: "C:(12,2) C:south C:queue=1", 8: "C:(14,0) C:queue=1"}},
	})
}

func TestStars(t *testing.T) {
	at := func(x, z int) *grid.Cell { return &grid.Cell{X: x, Z: z} }
	runCases(t, []ruleCase{
		{name: "scripts still see a star on the frame it is stepped on", board: "C.E/...", chaser: "f", star: at(0, 1),
			want: frames{1: "star:(0,1) C:stars=1", 2: "star:none C:stars=2"}},
		{name: "speed picks up along its way", board: "C..#E", chaser: "l speed f", star: at(1, 0), want: frames{4: "star:none C:stars=1"}},
		{name: "so does a charge", board: "C...#E", chaser: "l charge", star: at(1, 0), want: frames{3: "star:none C:stars=1"}},
		{name: "a blink picks up only where it lands", board: "C..#E#", chaser: "l blink", star: at(1, 0), want: frames{3: "C:(2,0) star:(1,0)"}},
		{name: "the chaser picks up first", board: ".E./C../###", chaser: "l speed f", evader: "- - f", star: at(1, 1),
			want: frames{3: "C:(2,1) E:(1,1)", 4: "C:stars=1 E:stars=0"}},
		{name: "a star stays until it is eaten", board: "C.E", star: at(1, 0), want: frames{149: "star:(1,0) captured:false"}},
	})
}

func TestVision(t *testing.T) {
	runCases(t, []ruleCase{
		{name: "walls and distance hide nothing", board: "C########E", want: frames{0: "C:seen=true E:seen=true"}},
		{name: "grass hides from outside, but not the other way", board: `C"e`, want: frames{0: "C:seen=true E:seen=false"}},
		{name: "one patch hides nothing", board: `c.e/"""`, want: frames{0: "C:seen=true E:seen=true"}},
		{name: "patches that touch at a corner are two", board: `c./.e`, want: frames{0: "C:seen=false E:seen=false"}},
		{name: "stealth hides within a patch", board: `c"e`, chaser: "stealth", want: frames{1: "C:seen=false E:seen=true"}},
	})
}

func TestStarsAppearOnTheirFramesOnly(t *testing.T) {
	// The one empty cell that nobody stands on is (1,0). The evader fetches the first star only.
	m := matchtest.PlayScripted(`C.E"O/####O`, "", strings.Repeat("- ", 40)+"r f back f")
	for frame, want := range map[int]string{28: "none", 29: "(1,0)", 42: "(1,0)", 43: "none", 88: "none", 89: "(1,0)", 149: "(1,0)"} {
		if got := m.Frames[frame].State.Star.String(); got != want {
			t.Errorf("frame %d: star is %s, want %s", frame, got, want)
		}
	}
	if result := m.Result(); result != (chase.Result{EndFrame: 149}) || result.Winner() != chase.Evader || result.Reason() != "timeout" {
		t.Errorf("result is %+v", result)
	}
}

func TestAGivenStarIsUsedOnlyIfItsCellIsFree(t *testing.T) {
	for given, want := range map[grid.Cell]string{{X: 1}: "(1,0)", {X: 2}: "(2,0)"} {
		s := chase.Start(&chase.Setup{Map: matchtest.Board("C..E"), Stars: chase.StarPlan{Given: chase.GivenStars{chase.StarAt(given)}}})
		for s.Frame < 29 {
			s = s.Step([2]chase.Command{})
		}
		if s.Star.String() != want {
			t.Errorf("given %s, the star is at %s", given, s.Star)
		}
	}
	s := chase.Start(&chase.Setup{Map: matchtest.Board("C.E"), Stars: chase.StarPlan{Given: chase.GivenStars{chase.StarAt(grid.Cell{X: 2})}}})
	for s.Frame < 29 {
		s = s.Step([2]chase.Command{})
	}
	if s.Star.String() != "(1,0)" {
		t.Errorf("given the evader's cell, the star is at %s", s.Star)
	}
}

func TestNoStarAppearsOnACaptureFrame(t *testing.T) {
	m := matchtest.PlayScripted("CE/..", strings.Repeat("- ", 28)+"l", "")
	if last := m.Last(); last.Frame != 29 || !last.Captured || last.Star.Present {
		t.Errorf("got %v", describe(last))
	}
}

func TestCommandWords(t *testing.T) {
	for want, words := range map[chase.Command]string{
		chase.Forward: "forward|f|w|go|ahead|straight|step| FORWARD\t", chase.Left: "left|l|a|turnleft|TurnLeft", chase.Right: "right|r|d|turnright",
		chase.Back: "back|s|around|u|turnback", chase.Blink: "blink", chase.Speed: "speed", chase.Charge: "charge", chase.Stealth: "Stealth",
		chase.Wait: "|dance|turn left|wait|b",
	} {
		for word := range strings.SplitSeq(words, "|") {
			if got := chase.ParseCommand(word); got != want {
				t.Errorf("%q is %q, want %q", word, got, want)
			}
		}
	}
}

func TestEquipDropsUnknownNamesAndRepeatsFirst(t *testing.T) {
	names := []string{"fly", "Blink", "forward", "", "charge", "charge", "speed", "stealth"}
	if got := chase.Equip(chase.Chaser, names); got != (chase.Skills{chase.Charge, chase.Speed}) {
		t.Errorf("the chaser has %v", got.Names())
	}
	if got := chase.Equip(chase.Evader, names); got != (chase.Skills{chase.Charge}) {
		t.Errorf("the evader has %v", got.Names())
	}
}
