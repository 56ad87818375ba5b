package chase_test

import (
	"crypto/sha256"
	"fmt"
	"testing"

	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
	"tailpanic/engine/match/matchtest"
)

func TestRandomPlayKeepsTheRules(t *testing.T) {
	kinds := map[chase.DeedKind]bool{}
	for seed := range uint32(200) {
		m := matchtest.Random(seed)
		spent, gained := 0, 1
		for n, frame := range m.Frames {
			s := frame.State
			if s.Frame != n || s.Over() != (n == len(m.Frames)-1) || s.Sides[0].Cell == s.Sides[1].Cell {
				t.Fatalf("seed %d, frame %d: %v", seed, n, describe(s))
			}
			if n > 0 && m.Frames[n-1].State.Step(m.Frames[n-1].Commands) != s {
				t.Fatalf("seed %d: stepping a copy of frame %d gives another state", seed, n-1)
			}
			if s.Pickup.Star.Present {
				gained++
			}
			for _, c := range s.Sides {
				if s.Setup.Map.Tile(c.Cell) == chase.Obstacle {
					t.Fatalf("seed %d, frame %d: somebody stands in an obstacle", seed, n)
				}
				for _, deed := range c.Deeds.List() {
					if kinds[deed.Kind] = true; deed.SpentStar() {
						spent++
					}
				}
			}
			if held := s.Sides[0].Stars + s.Sides[1].Stars; held != gained-spent || s.Star.Present && s.Setup.Map.Tile(s.Star.Cell) != chase.Empty {
				t.Fatalf("seed %d, frame %d: %d stars gained and %d spent, but %v", seed, n, gained, spent, describe(s))
			}
		}
	}
	if len(kinds) != int(chase.LackedSkill) {
		t.Errorf("random play reached only the deeds %v", kinds)
	}
}

// A side's view must not change when only what is hidden from it does.
func TestAViewHoldsNothingHidden(t *testing.T) {
	hiddenFrames := 0
	for seed := range uint32(60) {
		for _, frame := range matchtest.Random(seed).Frames {
			for _, viewer := range chase.Roles {
				s, other := frame.State, viewer.Opponent()
				want := s.View(viewer.Eyes())
				changed := &s.Sides[other]
				changed.SpeedMoves, changed.Charging, changed.Deeds = 2, !changed.Charging, chase.Deeds{{Kind: chase.Cast}}
				if !s.Seen(other) {
					hiddenFrames++
					changed.Cell, changed.Dir, changed.Stars, changed.StealthSteps = s.Sides[viewer].Cell, changed.Dir.Turned(1), 7, 3
					if want.Figures[other] != (chase.Figure{}) {
						t.Fatalf("seed %d, frame %d: the hidden %s is in the view", seed, s.Frame, other)
					}
				}
				if got := s.View(viewer.Eyes()); got != want {
					t.Fatalf("seed %d, frame %d: the %s's view changed from\n%+v to\n%+v", seed, s.Frame, viewer, want, got)
				}
			}
		}
	}
	if hiddenFrames < 1000 {
		t.Errorf("only %d frames had anything hidden", hiddenFrames)
	}
}

func TestGeneratedMapsKeepEveryStatedRule(t *testing.T) {
	for _, seed := range append([]uint32{1<<32 - 1, 1 << 31}, seeds(500)...) {
		m := chase.Generate(seed)
		check := func(holds bool, rule string) {
			if !holds {
				t.Fatalf("seed %d: %s", seed, rule)
			}
		}
		walkable := func(c grid.Cell) bool { return m.Tile(c) != chase.Obstacle }
		props := map[chase.Prop]int{}
		for c := range m.Size.Cells {
			props[m.Prop(c)]++
			exits := 0
			for _, d := range grid.Dirs {
				if walkable(c.Step(d, 1)) {
					exits++
				}
			}
			check(walkable(c) == (m.Prop(c) == chase.NoProp), "obstacles and props differ")
			check(!walkable(c) || exits >= 2, "there is a dead end")
		}
		_, meadows := m.Size.Regions(walkable)
		chaser, evader := m.Spawns[chase.Chaser], m.Spawns[chase.Evader]
		check(m.Size == 25 && props[chase.Wall] == 96 && props[chase.House] == 16, "the wall or the house is broken")
		check(props[chase.Tree] > 0 && props[chase.Rock] > 0, "it lacks trees or rocks")
		check(meadows == 1, "a cell cannot be reached")
		check(m.Patches >= 6, "there is too little grass")
		check(len(m.Portals) == 2 && m.Portals[0].Distance(m.Portals[1]) >= 24, "the portals are not a distant pair")
		check(chaser.Z == 14 && chaser.X >= 10 && chaser.X <= 13 && m.Tile(chaser) == chase.Empty, "the chaser's spawn is illegal")
		check(m.Tile(evader) == chase.Empty && evader.Distance(chaser) >= 10, "the evader's spawn is illegal")
	}
}

func seeds(count int) (all []uint32) {
	for seed := range uint32(count) {
		all = append(all, seed)
	}
	return all
}

// Users keep seeds, so this signature must never change.
func TestASeedGivesTheSameMapAndStarsInEveryRelease(t *testing.T) {
	hash := sha256.New()
	for _, seed := range append(seeds(100), 1<<32-1) {
		m := chase.Generate(seed)
		_, _ = fmt.Fprintln(hash, m.Rows(), m.Spawns)
		for s := chase.Start(&chase.Setup{Map: m, Stars: chase.StarPlan{Seed: seed}}); !s.Over(); {
			if s = s.Step([2]chase.Command{}); s.Star.Present {
				_, _ = fmt.Fprintln(hash, s.Frame, s.Star)
				s.Star = chase.Star{}
			}
		}
	}
	if got, want := fmt.Sprintf("%x", hash.Sum(nil)[:8]), "a9d968944515bc75"; got != want {
		t.Errorf("signature is %s, want %s", got, want)
	}
}

func BenchmarkGenerate(b *testing.B) {
	var seed uint32
	for b.Loop() {
		seed++
		chase.Generate(seed)
	}
}
