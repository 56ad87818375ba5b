package trails

import (
	"slices"
	"testing"

	"tailpanic/engine/grid"
)

func TestWallsOfSeedOne(t *testing.T) {
	walls := Generate(1).Walls
	firstBar := []grid.Cell{{X: 16, Z: 20}, {X: 16, Z: 21}, {X: 16, Z: 22}}
	if len(walls) != 52 || !slices.Equal(walls[:3], firstBar) || walls[3] != twin(firstBar[0]) {
		t.Errorf("%d walls, want 52 that begin with %v and its twin: %v", len(walls), firstBar, walls)
	}
}

func TestMapsAreFairAndConnected(t *testing.T) {
	for seed := range uint32(200) {
		m := Generate(seed * 21474836)
		for c := range m.Cells {
			if m.IsWall(c) != m.IsWall(twin(c)) || (m.Base(c) == Red) != (m.Base(twin(c)) == Blue) {
				t.Fatalf("seed %d: %v differs from its twin", seed, c)
			}
		}
		if _, floors := grid.Square(Size).Regions(func(c grid.Cell) bool { return !m.IsWall(c) }); floors != 1 {
			t.Fatalf("seed %d: the floor is in %d parts", seed, floors)
		}
	}
}
