package scene

import (
	"slices"
	"strings"
	"testing"

	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
)

// meadowOf reads a square board: # is an obstacle, T a tree, " tall grass and O a portal.
func meadowOf(rows ...string) *Meadow {
	var tiles []chase.Tile
	props := map[grid.Cell]chase.Prop{}
	for z, row := range rows {
		for x, mark := range row {
			if mark == 'T' {
				props[grid.Cell{X: x, Z: z}], mark = chase.Tree, '#'
			}
			tiles = append(tiles, chase.Tile(strings.IndexRune(`.#"O`, mark)))
		}
	}
	return NewMeadow(chase.NewMap(grid.Square(len(rows)), 1, tiles, [2]grid.Cell{}, props))
}

func spritesOfArt(sprites []Sprite, prefix string) []Sprite {
	return slices.DeleteFunc(slices.Clone(sprites), func(s Sprite) bool { return !strings.HasPrefix(s.Art.Name, "board/"+prefix) })
}

func visitedAt(at Point, presence float32) Weather {
	return Weather{Visitors: []Visitor{{At: at, Presence: presence}}}
}

func TestEqualMapsGiveEqualMeadows(t *testing.T) {
	a, b := NewMeadow(chase.Generate(7)), NewMeadow(chase.Generate(7))
	w := Weather{Seconds: 12.5, Shade: []float32{0, 1, 0.5}}
	a.Dress(nil, Weather{Seconds: 3})
	if !slices.Equal(a.Ground().Sprites, b.Ground().Sprites) || !slices.Equal(a.Dress(nil, w), b.Dress(nil, w)) {
		t.Error("the same map and weather gave different sprites")
	}
}

func TestShadeDarkensOnlyItsPatch(t *testing.T) {
	m := meadowOf(
		`#####`,
		`#"..#`,
		`#.""#`,
		`#...#`,
		`#####`)
	lit := spritesOfArt(m.Dress(nil, Weather{}), "tuft")
	shaded := spritesOfArt(m.Dress(nil, Weather{Shade: []float32{0, 1}}), "tuft")
	for i, tuft := range shaded {
		patch := m.board.Patch(grid.Cell{X: int(tuft.At.X / CellWidth), Z: int(tuft.At.Y / CellDepth)})
		if darker := tuft.Tint.G < 0.7*lit[i].Tint.G; patch == 0 || darker != (patch == 1) {
			t.Errorf("tuft at %v in patch %d: tint %v, and %v unshaded", tuft.At, patch, tuft.Tint, lit[i].Tint)
		}
	}
}

func TestTreeFadesOnlyBeforeAVisitor(t *testing.T) {
	m := meadowOf(
		`#####`,
		`#...#`,
		`#.T.#`,
		`#...#`,
		`#####`)
	tree := grid.Cell{X: 2, Z: 2}
	opacity := func(side grid.Dir, presence float32) float32 {
		return spritesOfArt(m.Dress(nil, visitedAt(Centre(tree.Step(side, 1)), presence)), "tree")[0].Tint.A
	}
	if full, half := opacity(grid.North, 1), opacity(grid.North, 0.5); full > 0.85 || half <= full || half == 1 {
		t.Errorf("opacity before a visitor is %v, and %v before a half-present one", full, half)
	}
	for _, side := range []grid.Dir{grid.East, grid.South, grid.West} {
		if got := opacity(side, 1); got != 1 {
			t.Errorf("opacity with a visitor to the %v is %v, want 1", side, got)
		}
	}
}

func TestGrassCoversFeetButNotBody(t *testing.T) {
	m := meadowOf(
		`#####`,
		`#"""#`,
		`#"""#`,
		`#"""#`,
		`#####`)
	for step := range CellDepth {
		feet := Centre(grid.Cell{X: 2, Z: 1}).Add(0, float32(step))
		var covered float32
		for _, tuft := range spritesOfArt(m.Dress(nil, visitedAt(feet, 1)), "tuft") {
			if x := tuft.At.X - feet.X; tuft.Depth > feet.Y && max(x, -x) < 42 {
				covered = max(covered, feet.Y-tuft.At.Y+float32(tuft.Art.Anchor.Y)*tuft.Down.Y)
			}
		}
		if covered < 5 || covered > 30 {
			t.Errorf("grass comes %v up a visitor at %v, want 5 to 30", covered, feet)
		}
	}
}

func TestAbsentVisitorLeavesNoTrace(t *testing.T) {
	m := NewMeadow(chase.Generate(3))
	alone := m.Dress(nil, Weather{})
	for c := range m.board.Size.Cells {
		if !slices.Equal(alone, m.Dress(nil, visitedAt(Centre(c), 0))) {
			t.Fatalf("a visitor with no presence shows at %v", c)
		}
	}
}

func TestMeadowStaysWithinBounds(t *testing.T) {
	meadows := []*Meadow{
		meadowOf(`..`, `..`),
		meadowOf(`#.##`, `"T.#`, `#O."`, `.#"#`),
	}
	for seed := range uint32(20) {
		meadows = append(meadows, NewMeadow(chase.Generate(seed)))
	}
	for i, m := range meadows {
		bounds := m.Bounds()
		for _, s := range m.Dress(slices.Clone(m.Ground().Sprites), Weather{Seconds: float32(i)}) {
			own := artArea(s.Art, Point{})
			for _, corner := range []Point{own.Min, own.Max} {
				p := s.At.Add(corner.X*s.Across.X+corner.Y*s.Down.X, corner.X*s.Across.Y+corner.Y*s.Down.Y)
				if inside := p.X >= bounds.Min.X && p.Y >= bounds.Min.Y && p.X <= bounds.Max.X && p.Y <= bounds.Max.Y; !inside {
					t.Errorf("meadow %d: %s reaches %v, outside %v", i, s.Art.Name, p, bounds)
				}
			}
		}
	}
}

// busiestWeather shades every patch, and has both characters out.
func busiestWeather(m *chase.Map) Weather {
	return Weather{
		Seconds:  9,
		Shade:    slices.Repeat([]float32{1}, m.Patches+1),
		Visitors: []Visitor{{Centre(m.Spawns[0]), 1}, {Centre(m.Grass[0]), 1}},
	}
}

func TestMeadowKeepsToItsBudget(t *testing.T) {
	for seed := range uint32(50) {
		board := chase.Generate(seed)
		m, w := NewMeadow(board), busiestWeather(board)
		dressed := m.Dress(nil, w)
		allocations := testing.AllocsPerRun(2, func() { m.Dress(dressed[:0], w) })
		if ground := len(m.Ground().Sprites); len(dressed) > 900 || ground > 2500 || allocations > 0 {
			t.Errorf("seed %d: %d sprites on %d of ground, with %v allocations", seed, len(dressed), ground, allocations)
		}
	}
}

func BenchmarkDress(b *testing.B) {
	board := chase.Generate(1)
	m, w := NewMeadow(board), busiestWeather(board)
	var sprites []Sprite
	for b.Loop() {
		sprites = m.Dress(sprites[:0], w)
	}
}
