package hotseat

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
	"tailpanic/engine/match/matchtest"
)

func start(board string, skills ...chase.Command) chase.State {
	setup := &chase.Setup{Map: chase.Drawn(board)}
	copy(setup.Skills[chase.Chaser][:], skills)
	return chase.Start(setup)
}

// fly gives the chaser's commands for some frames, with the evader standing still.
func fly(p *Pilot, s chase.State, frames int) string {
	var words []string
	for range frames {
		command := p.Next(s, chase.Chaser)
		words, s = append(words, (command.String() + "-")[:1]), s.Step([2]chase.Command{command})
	}
	return strings.Join(words, "")
}

func TestTapsActOnceAndInOrderAndAHeldWayWalks(t *testing.T) {
	const board = "C........./........../#########E"
	var p Pilot
	for _, way := range []grid.Dir{grid.East, grid.East, grid.South, grid.South} {
		p.Tap(Going(way))
	}
	if got := fly(&p, start(board), 6); got != "lfrf--" {
		t.Errorf("taps: %s", got)
	}
	p.Hold([]grid.Dir{grid.West})
	p.Hold([]grid.Dir{grid.East, grid.West})
	if got := fly(&p, start(board), 3); got != "lff" {
		t.Errorf("the later of two held ways: %s", got)
	}
	p.Hold([]grid.Dir{grid.West})
	if got := fly(&p, start(board), 1); got != "r" {
		t.Errorf("the way still held: %s", got)
	}
}

func TestNothingPilesUpBehindAChargeOrAPortal(t *testing.T) {
	var p Pilot
	for _, intent := range []Intent{Going(grid.East), {Skill: chase.Charge}, Going(grid.South)} {
		p.Tap(intent)
	}
	if got := fly(&p, start("C......../#######.#/E", chase.Charge), 6); got != "lc--r-" {
		t.Errorf("charge: %s", got)
	}
	p.Hold([]grid.Dir{grid.South})
	if got := fly(&p, start("C#O#E/O#./##."), 4); got != "f-ff" {
		t.Errorf("portal: %s", got)
	}
	// With the exit blocked, the pilot waits one frame and then steers again.
	blocked := start("C#O/O#./.#E")
	blocked.Sides[chase.Evader].Cell = grid.Cell{X: 2}
	if got := fly(&p, blocked, 3); got != "f-f" {
		t.Errorf("blocked portal: %s", got)
	}
}

func TestARouteIsQuickestAndLeadsWhereItSays(t *testing.T) {
	if got := chase.Names(NewPlan(start("C../.../..E"), chase.Chaser).Routes().To(grid.Cell{X: 2, Z: 1})); !slices.Equal(got, []string{"forward", "left", "forward", "forward"}) {
		t.Errorf("one turn would do: %v", got)
	}
	for seed := range uint32(20) {
		board, dice := chase.Generate(seed), rand.New(rand.NewPCG(uint64(seed), 1))
		s := chase.Start(&chase.Setup{Map: board, Skills: [2]chase.Skills{{chase.Speed}}})
		plan := NewPlan(s, chase.Chaser)
		if seed%2 == 0 {
			plan.Add(Intent{Skill: chase.Speed})
		}
		before, goal := plan.Frames(), board.Grass[dice.IntN(len(board.Grass))]
		plan.Follow(plan.Routes(board.Spawns[chase.Evader]).To(goal))
		undone := plan.Clone()
		if undone.Undo(); undone.Frames() != before {
			t.Fatalf("seed %d: undoing leaves %d frames", seed, undone.Frames())
		}
		for plan.Frames() > 0 && !s.Over() {
			s = s.Step([2]chase.Command{plan.Next()})
		}
		if got := s.Sides[chase.Chaser].Cell; got != goal && !s.Over() {
			t.Errorf("seed %d: got to %s, not %s", seed, got, goal)
		}
	}
}

func TestWhenAPlannerIsCalledBack(t *testing.T) {
	for _, c := range []struct {
		name, board, evader string
		ways                []grid.Dir
		frame               int
		want                Recall
	}{
		{"the plan ends", "C#E/.#./.#.", "", []grid.Dir{grid.South, grid.South}, 2, PlanOver},
		{"out of sight", `C#E/.#"/.#.`, "- f", nil, 2, OpponentLost},
		{"into sight", `C#e/.#./.#.`, "- - f", nil, 3, OpponentSpotted},
		{"a hidden route is no news", `C#e"/.#""/.#""`, "f l f r f", nil, 29, StarAppeared},
		{"nor is a distant stroll", "C#......E/.#.......", "f r f f", nil, 6, NoRecall},
		{"but coming near is", "C.......E", "r f f f", nil, 3, OpponentNear},
	} {
		m := matchtest.PlayScripted(c.board, "", c.evader)
		s := m.Frames[0].State
		plan := NewPlan(s, chase.Chaser)
		for _, way := range c.ways {
			plan.Add(Going(way))
		}
		plan.Stays = c.ways == nil
		var got Recall
		for got == NoRecall && s.Frame < c.frame {
			before := s.View(chase.ChaserEyes)
			s = s.Step([2]chase.Command{plan.Next(), m.Frames[min(s.Frame, len(m.Frames)-1)].Commands[chase.Evader]})
			got = plan.Recall(&before, new(s.View(chase.ChaserEyes)))
		}
		if got != c.want || s.Frame != c.frame {
			t.Errorf("%s: got %d on frame %d", c.name, got, s.Frame)
		}
	}
}
