package host

import (
	"github.com/dop251/goja"

	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
)

// The arguments of chooseSkills, init and onFrame: guide §3.2 to §3.4.

func (b *bot) skillContext() *goja.Object {
	return b.object(
		"role", b.role.String(),
		"skillCount", b.role.SkillSlots(),
		"availableSkills", plainArray(b.values, chase.Names(chase.AllSkills)),
		"initialStars", b.role.InitialStars(),
		"opponentId", b.role.Opponent().ID(),
	)
}

func (b *bot) size() grid.Square { return grid.Square(len(b.board.Rows)) }

func (b *bot) rows() *goja.Object {
	return arrayOf(b.values, b.board.Rows, func(row []int) *goja.Object { return plainArray(b.values, row) })
}

func (b *bot) mapInfo() *goja.Object {
	asks := func(tile chase.Tile, answer bool) func(goja.FunctionCall) goja.Value {
		return func(call goja.FunctionCall) goja.Value {
			found := chase.Obstacle
			if c := cellOf(call.Argument(0), call.Argument(1)); b.size().Has(c) {
				found = chase.Tile(b.board.Rows[c.Z][c.X])
			}
			return b.vm.ToValue((found == tile) == answer)
		}
	}
	return b.object(
		"worldSize", int(b.size()),
		"grid", b.rows(),
		"obstacles", b.cells(b.board.Obstacles),
		"grass", b.cells(b.board.Grass),
		"portals", b.cells(b.board.Portals),
		"self", b.cell(b.board.Spawns[b.role]),
		"opponent", b.cell(b.board.Spawns[b.role.Opponent()]),
		"isWalkable", asks(chase.Obstacle, false),
		"isObstacle", asks(chase.Obstacle, true),
		"isGrass", asks(chase.Grass, true),
		"isPortal", asks(chase.Portal, true),
	)
}

func (b *bot) config(skills chase.Skills) *goja.Object {
	return b.object(
		"role", b.role.String(),
		"skills", plainArray(b.values, skills.Names()),
		"initialStars", b.role.InitialStars(),
		"opponentId", b.role.Opponent().ID(),
		"helpers", helpers{b.values, b.size()}.api(),
		"debug", b.sketchpad.api(),
	)
}

func (b *bot) state(view *chase.View) *goja.Object {
	var players []any
	for _, role := range chase.Roles {
		if view.Figures[role].Visible {
			players = append(players, b.character(view, role))
		}
	}
	var star, winner any
	if view.Star.Present {
		star = b.cell(view.Star.Cell)
	}
	if view.Captured {
		winner = chase.Chaser.ID()
	}
	return b.object(
		"frame", view.Frame,
		"role", b.role.String(),
		"me", b.character(view, b.role, "role", b.role.String()),
		"players", b.vm.NewArray(players...),
		"star", star,
		"map", b.mapSnapshot(),
		"finished", view.Captured,
		"winner", winner,
	)
}

func (b *bot) character(view *chase.View, role chase.Role, more ...any) *goja.Object {
	f := &view.Figures[role]
	return b.object(append([]any{
		"id", role.ID(),
		"gx", f.Cell.X,
		"gz", f.Cell.Z,
		"facing", f.Dir.Facing(),
		"dir", b.direction(f.Dir),
		"stars", f.Stars,
		"skills", plainArray(b.values, f.Skills.Names()),
		"queueLength", f.QueueLength,
	}, more...)...)
}

// mapSnapshot is a fresh copy for each frame. Few scripts read it, so it is built on demand.
func (b *bot) mapSnapshot() *goja.Object {
	snapshot := b.object("worldSize", int(b.size()))
	b.defineLazily(snapshot, "grid", b.rows)
	b.defineLazily(snapshot, "grass", func() *goja.Object { return b.cells(b.board.Grass) })
	b.defineLazily(snapshot, "portals", func() *goja.Object { return b.cells(b.board.Portals) })
	b.defineLazily(snapshot, "obstacles", func() *goja.Object { return b.cells(b.board.Obstacles) })
	return snapshot
}
