package hotseat

import (
	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
	"tailpanic/engine/match"
)

// Lesson is a small board on which a person chases a rabbit that stands still.
type Lesson struct {
	board  string
	skills chase.Skills
	star   chase.Star
}

// Lessons teach facing and capture, grass, stars and skills, and portals.
var Lessons = [...]Lesson{
	{board: `#########/#.......#/#.C.....#/#.......#/#...#...#/#.......#/#.....E.#/#.......#/#########`},
	{board: `#########/#....""e#/#.C.."""#/#.......#/#.......#/#""...#.#/#"""....#/#"""....#/#########`},
	{board: `#########/#...#...#/#.C.#...#/#...#...#/#...#...#/#...#.E.#/#...#...#/#...#...#/#########`, skills: chase.Skills{chase.Blink}, star: chase.StarAt(grid.Cell{X: 2, Z: 4})},
	{board: `#########/#.......#/#.C...O.#/#.......#/#########/#.......#/#.O..E..#/#.......#/#########`},
}

// Fixture seats a person at a table for the lesson.
func (l Lesson) Fixture(t *Table) *match.Fixture {
	f := &match.Fixture{Map: chase.Drawn(l.board), Stars: chase.StarPlan{GivenOnly: true}}
	// A past of one frame puts the star on the field at once, and takes away the chaser's own.
	opening := f.Waiting()
	opening.Setup.Skills[chase.Chaser] = l.skills
	opening.Frames[0].State.Star, opening.Frames[0].State.Sides[chase.Chaser].Stars = l.star, 0
	f.Past = &match.Past{Match: &opening}
	f.Seats = [2]match.Seat{t.Seat(chase.Chaser, l.skills), &match.Recording{Of: &opening}}
	return f
}
