// Package matchtest makes small boards and quick matches for tests.
package matchtest

import (
	"cmp"
	"context"
	"math/rand/v2"
	"strings"

	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
	"tailpanic/engine/match"
)

// Board gives a drawn map.
var Board = chase.Drawn

// Commands reads commands split by spaces, one a frame. A dash waits.
func Commands(words string) []chase.Command {
	var commands []chase.Command
	for word := range strings.FieldsSeq(words) {
		commands = append(commands, chase.ParseCommand(word))
	}
	return commands
}

// Seat answers with a function.
type Seat struct {
	Skills chase.Skills
	Answer func(chase.View) chase.Command
}

// Prepare gives the skills.
func (s Seat) Prepare(_ context.Context, b match.Briefing) (chase.Skills, match.Report, error) {
	return b.Grant(s.Skills), match.Report{}, nil
}

// Decide gives the answer.
func (s Seat) Decide(_ context.Context, v chase.View) match.Report {
	return match.Answering(s.Answer(v))
}

// Leave does nothing.
func (Seat) Leave() {}

// Scripted returns some commands, one a frame, and equips the skills among them.
func Scripted(role chase.Role, words string) Seat {
	commands := Commands(words)
	return Seat{chase.Equip(role, chase.Names(commands)), func(v chase.View) chase.Command {
		if v.Frame < len(commands) {
			return commands[v.Frame]
		}
		return chase.Wait
	}}
}

// Play plays two seats on a map.
func Play(m *chase.Map, chaser, evader match.Seat) *match.Match {
	fixture := match.Fixture{
		Seed: m.Seed, Map: m, Stars: chase.StarPlan{Seed: m.Seed}, Seats: [2]match.Seat{chaser, evader},
		Players: [2]match.Player{{Name: "Ada", Animal: "fox"}, {Name: "小兔", Animal: "rabbit"}},
	}
	played, err := fixture.Play(context.Background(), nil)
	if err != nil {
		panic(err)
	}
	return played
}

// PlayScripted plays two lists of commands on a drawn board.
func PlayScripted(drawing, chaser, evader string) *match.Match {
	return Play(Board(drawing), Scripted(chase.Chaser, chaser), Scripted(chase.Evader, evader))
}

// Wanderer reaches the corners of the rules: it makes for stars, portals, grass and its opponent,
// spends what it gets, and sometimes does something senseless.
func Wanderer(m *chase.Map, role chase.Role, seed uint32) Seat {
	dice := rand.New(rand.NewPCG(uint64(seed), uint64(role)))
	names := chase.Names(chase.AllSkills)
	dice.Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
	skills, stroll := chase.Equip(role, names), m.Portals[0]
	return Seat{skills, func(v chase.View) chase.Command {
		me, other := &v.Figures[role], &v.Figures[role.Opponent()]
		switch {
		case me.Stars > 0 && dice.IntN(5) == 0:
			return skills[dice.IntN(role.SkillSlots())]
		case dice.IntN(8) == 0:
			return chase.Command(dice.IntN(int(chase.Stealth) + 1))
		case me.Cell == stroll:
			places := []grid.Cell{m.Portals[0], m.Portals[1], m.Grass[dice.IntN(len(m.Grass))], m.Grass[dice.IntN(len(m.Grass))]}
			stroll = places[dice.IntN(len(places))]
		}
		goal := stroll
		if v.Star.Present {
			goal = v.Star.Cell
		} else if v.Frame > 100 && other.Visible {
			goal = other.Cell
		}
		path := m.Size.Path(me.Cell, func(c grid.Cell) bool { return c == goal }, func(c grid.Cell) bool { return m.Tile(c) != chase.Obstacle })
		if len(path) < 2 {
			return chase.Forward
		}
		way, _ := grid.DirOfVector(grid.Cell{X: path[1].X - me.Cell.X, Z: path[1].Z - me.Cell.Z})
		return cmp.Or(chase.Turn(me.Dir, way), chase.Forward)
	}}
}

// Random plays two wanderers on a seed's map.
func Random(seed uint32) *match.Match {
	m := chase.Generate(seed)
	return Play(m, Wanderer(m, chase.Chaser, seed), Wanderer(m, chase.Evader, seed))
}
