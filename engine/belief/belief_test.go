package belief_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tailpanic/engine/belief"
	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
	"tailpanic/engine/match"
	"tailpanic/engine/match/matchtest"
)

func TestWhatRulesACellOut(t *testing.T) {
	for _, c := range []struct {
		name, board, chaser, evader string
		frame                       int
		want                        string
	}{
		{"a step into grass leaves one cell", `C#E../##"""`, "", "f", 1, "[(2,1)]"},
		{"a turn costs a frame", `C#E../##"""`, "", "f", 2, "[(2,1)]"},
		{"and then a step is possible", `C#E../##"""`, "", "f", 3, "[(2,1) (3,1)]"},
		{"another patch cannot be reached unseen", `C#E../##"."`, "", "f", 9, "[(2,1)]"},
		{"the spawn is known", `C#e"/####`, "", "", 1, "[(2,0)]"},
		{"a searched patch is ruled out", `C#e#/"#"#/"###`, "f", "", 5, "[(2,0) (2,1)]"},
	} {
		m := matchtest.PlayScripted(c.board, c.chaser, c.evader)
		if got := fmt.Sprint(belief.Clouds(m, chase.Chaser)[c.frame]); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

// observation is all that a script is given, and nothing else that a view holds.
func observation(s chase.State, side chase.Role) chase.View {
	v := s.View(side.Eyes())
	v.Pickup, v.Figures[side].Counters = chase.Pickup{}, chase.Counters{}
	return v
}

// bruteForce gives the opponent every set of skills and, on every frame, every command. It shares
// nothing with the tracker but the rules. It gives up when queues have piled up too many worlds.
func bruteForce(m *match.Match, side chase.Role, frames int) (clouds [][]grid.Cell) {
	const mostWorlds = 1500
	opponent, worlds := side.Opponent(), map[chase.State]bool{}
	stars := chase.StarPlan{GivenOnly: true}
	for n := range m.Frames {
		if slot, due := chase.StarSlot(n); due {
			stars.Given[slot] = m.Frames[n].State.Star
		}
	}
	tried := map[chase.Skills]bool{}
	for first := range chase.Stealth + 1 {
		for second := range chase.Stealth + 1 {
			setup := chase.Setup{Map: m.Setup.Map, Skills: m.Setup.Skills, Stars: stars, Readings: m.Setup.Readings}
			if setup.Skills[opponent] = chase.Equip(opponent, []string{first.String(), second.String()}); !tried[setup.Skills[opponent]] {
				tried[setup.Skills[opponent]], worlds[chase.Start(&setup)] = true, true
			}
		}
	}
	for n := range min(frames, len(m.Frames)) {
		next, cells := map[chase.State]bool{}, []grid.Cell{}
		seen := observation(m.Frames[n].State, side)
		for world := range worlds {
			if observation(world, side) != seen {
				continue
			}
			if len(cells) > mostWorlds {
				return clouds
			}
			cells = append(cells, world.Sides[opponent].Cell)
			for command := range chase.Stealth + 1 {
				commands := m.Frames[n].Commands
				commands[opponent] = command
				after := world.Step(commands)
				after.Sides[0].Deeds, after.Sides[1].Deeds = chase.Deeds{}, chase.Deeds{}
				next[after] = true
			}
		}
		slices.SortFunc(cells, func(a, b grid.Cell) int { return m.Setup.Map.Size.Index(a) - m.Setup.Map.Size.Index(b) })
		worlds, clouds = next, append(clouds, slices.Compact(cells))
	}
	return clouds
}

// smallMatch is on a grassy board with portals, which the chaser may begin hidden in.
func smallMatch(seed uint32) *match.Match {
	const size = 6
	dice := rand.New(rand.NewPCG(uint64(seed), 3))
	marks := make([]byte, size*size)
	for i := range marks {
		marks[i] = `""""....##`[dice.IntN(10)]
	}
	for i, at := range dice.Perm(len(marks))[:5] {
		marks[at] = []string{"CEOO\"", "cEOO\"", "CeOO\""}[seed%3][i]
	}
	var rows []string
	for row := range slices.Chunk(marks, size) {
		rows = append(rows, string(row))
	}
	board := matchtest.Board(strings.Join(rows, "/"))
	fixture := match.Fixture{Map: board, Stars: chase.StarPlan{Seed: seed}}
	for _, role := range chase.Roles {
		fixture.Seats[role] = matchtest.Wanderer(board, role, seed)
	}
	m, _ := fixture.Play(context.Background(), nil)
	return m
}

func TestTheCloudIsExactlyWhatBruteForceLeaves(t *testing.T) {
	const frames = 48 // long enough for the first star to be fetched and spent
	met := map[string]int{}
	for seed := range uint32(300) {
		m := smallMatch(seed)
		for _, side := range chase.Roles {
			got := belief.Clouds(m, side)
			for n, want := range bruteForce(m, side, frames) {
				if !slices.Equal(got[n], want) {
					t.Fatalf("seed %d, %s, frame %d:\n got %v\nwant %v", seed, side, n, got[n], want)
				}
				if s, other := m.Frames[n].State, side.Opponent(); !s.Seen(other) {
					for _, deed := range s.Sides[other].Deeds.List() {
						met[fmt.Sprint(deed.Kind)]++
					}
					if s.Pickup.Star.Present && s.Pickup.By == other {
						met["pickup"]++
					}
				}
			}
		}
	}
	for _, hidden := range []any{chase.Blinked, chase.Charged, chase.Dashed, chase.Cast, chase.Teleported, "pickup"} {
		if met[fmt.Sprint(hidden)] == 0 {
			t.Errorf("no match has a hidden deed of kind %v", hidden)
		}
	}
}

func TestTheCloudHoldsTheTrueCellOnWholeMaps(t *testing.T) {
	for seed := range uint32(12) {
		m := matchtest.Random(seed)
		for _, side := range chase.Roles {
			for n, cloud := range belief.Clouds(m, side) {
				s := m.Frames[n].State
				if !slices.Contains(cloud, s.Sides[side.Opponent()].Cell) || s.Seen(side.Opponent()) && len(cloud) != 1 || len(cloud) > 500 {
					t.Fatalf("seed %d, %s, frame %d: %v", seed, side, n, cloud)
				}
			}
		}
	}
}

func BenchmarkClouds(b *testing.B) {
	var matches []*match.Match
	for seed := range uint32(20) {
		matches = append(matches, matchtest.Random(100+seed))
	}
	for i := 0; b.Loop(); i++ {
		for _, side := range chase.Roles {
			belief.Clouds(matches[i%len(matches)], side)
		}
	}
}
