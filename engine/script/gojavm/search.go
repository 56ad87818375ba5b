package gojavm

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/dop251/goja"

	"tailpanic/engine/grid"
	"tailpanic/engine/script/api"
)

func (b *bot) bfsPath(call goja.FunctionCall) goja.Value {
	start, goal := b.readCell(call.Argument(0)), b.readCell(call.Argument(1))
	isWalkable, blocked := call.Argument(2), call.Argument(3)
	var has goja.Value
	if !isNothing(blocked) {
		has = b.field(blocked, "has")
	}
	maze := b.takeMaze()
	var canEnter func(grid.Cell) bool
	if !b.markKnown(maze, isWalkable) || has != nil && (has != b.setHas || !b.closeMembers(maze, blocked, goal)) {
		canEnter = b.markDoubtful(maze, isWalkable)
		if walkable := canEnter; has != nil {
			isBlocked := b.callback(has, `blocked must be a Set of "gx,gz" keys`)
			canEnter = func(c grid.Cell) bool {
				return walkable(c) && (c == goal || !invoke(isBlocked, blocked, b.vm.ToValue(strconv.Itoa(c.X)+","+strconv.Itoa(c.Z))).ToBoolean())
			}
		}
	}
	maze.AddGoal(goal)
	path := maze.Path(start, canEnter)
	if b.spareMaze = maze; path == nil {
		return goja.Null()
	}
	return b.of(api.Cells(path), nil)
}

func (b *bot) nearestGrass(call goja.FunctionCall) goja.Value {
	start, isWalkable := b.readCell(call.Argument(0)), call.Argument(2)
	var goals []grid.Cell
	if l := unsettled(call.Argument(1)); l != nil && l.list != nil && l.parts == nil {
		goals = l.list.(api.Cells)
	} else {
		b.each(call.Argument(1), func(v goja.Value) bool {
			goals = append(goals, b.readCell(v))
			return true
		})
	}
	maze := b.takeMaze()
	var canEnter func(grid.Cell) bool
	if !b.markKnown(maze, isWalkable) {
		canEnter = b.markDoubtful(maze, isWalkable)
	}
	for _, goal := range goals {
		maze.AddGoal(goal)
	}
	path := maze.Path(start, canEnter)
	if b.spareMaze = maze; path == nil {
		return goja.Null()
	}
	return b.of(api.Cell(path[len(path)-1]), nil)
}

// takeMaze gives one that no other search has: a callback may begin a search of its own.
func (b *bot) takeMaze() (maze *grid.Maze) {
	if maze, b.spareMaze = b.spareMaze, nil; maze == nil {
		maze = &grid.Maze{}
	}
	return maze
}

// callback is a function that fails only if it is called, as it would in JavaScript.
func (b *bot) callback(v goja.Value, complaint string) goja.Callable {
	if function, ok := goja.AssertFunction(v); ok {
		return function
	}
	return func(goja.Value, ...goja.Value) (goja.Value, error) { panic(b.vm.NewTypeError(complaint)) }
}

// markDoubtful readies a maze for the plain search, which asks the script about each cell.
func (b *bot) markDoubtful(maze *grid.Maze, isWalkable goja.Value) (canEnter func(grid.Cell) bool) {
	if b.doubtfulMaze == nil {
		b.doubtfulMaze = b.board.Size.Maze(func(grid.Cell) grid.Mark { return grid.Doubtful })
	}
	maze.Copy(b.doubtfulMaze)
	ask := b.callback(isWalkable, "isWalkable is not a function")
	return func(c grid.Cell) bool { return invoke(ask, nil, b.vm.ToValue(c.X), b.vm.ToValue(c.Z)).ToBoolean() }
}

// markKnown fills a maze with a callback's answers, if they are known without asking.
func (b *bot) markKnown(maze *grid.Maze, isWalkable goja.Value) bool {
	test, known := b.answersOf(isWalkable)
	if !known {
		return false
	}
	if b.knownMazes[test] == nil {
		b.knownMazes[test] = b.board.Size.Maze(func(c grid.Cell) grid.Mark { return grid.OpenIf(test[b.board.Tile(c)]) })
	}
	maze.Copy(b.knownMazes[test])
	return true
}

func (b *bot) answersOf(callback goja.Value) (test api.TileTest, known bool) {
	function, isFunction := goja.AssertFunction(callback)
	if !isFunction || b.mapInfo == nil {
		return test, false
	}
	if test, known = b.answersOfOurs(callback); known {
		return test, true
	}
	text, err := b.functionText(callback)
	if threw(err) {
		return test, false
	}
	forwarder, forwards := b.program.forwarders.of(text.String())
	if !forwards {
		return test, false
	}
	variable, err := function(nil, b.probe)
	switch {
	case threw(err):
		return test, false
	case forwarder.callsVariable:
		return b.answersOfOurs(variable)
	}
	return forwarder.answers, unsettled(variable) == b.mapInfo
}

// answersOfOurs knows mapInfo's own functions.
func (b *bot) answersOfOurs(function goja.Value) (test api.TileTest, known bool) {
	if i := slices.IndexFunc(b.mapInfo.parts, func(p part) bool { return p.value == function }); i >= 0 {
		test, known = api.TileTests[b.mapInfo.parts[i].name]
	}
	return test, known
}

// closeMembers shuts the cells that a Set names, the goal aside, and reports whether it is a Set.
func (b *bot) closeMembers(maze *grid.Maze, set goja.Value, goal grid.Cell) bool {
	if b.noteMember == nil {
		b.noteMember = b.vm.ToValue(func(call goja.FunctionCall) goja.Value {
			if key := call.Argument(0); goja.IsString(key) {
				gx, gz, _ := strings.Cut(key.String(), ",")
				b.members = append(b.members, grid.Cell{X: coordinateOf(gx), Z: coordinateOf(gz)})
			}
			return goja.Undefined()
		})
	}
	b.members = b.members[:0]
	_, err := b.setForEach(set, b.noteMember)
	for _, c := range b.members {
		if c != goal {
			maze.Close(c)
		}
	}
	return !threw(err)
}

// coordinateOf gives -1 for any text that cellKey would not write.
func coordinateOf(text string) int {
	if n, err := strconv.Atoi(text); err == nil && strconv.Itoa(n) == text {
		return n
	}
	return -1
}

// threw reports an exception, which the plain path is left to meet. It lets an interrupt go on.
func threw(err error) bool {
	if err == nil {
		return false
	}
	if _, isException := errors.AsType[*goja.Exception](err); !isException {
		panic(err)
	}
	return true
}
