package hotseat

import (
	"cmp"
	"slices"

	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
)

// Intent is what one press asks for: to go a way, to release a skill, or to wait a frame.
type Intent struct {
	Go    bool
	Way   grid.Dir
	Skill chase.Command
}

// Going asks to go a way: by turning if need be, and else by a step.
func Going(way grid.Dir) Intent { return Intent{Go: true, Way: way} }

func (i Intent) command(facing grid.Dir) chase.Command {
	if i.Go {
		return cmp.Or(chase.Turn(facing, i.Way), chase.Forward)
	}
	return i.Skill
}

// Plan is a side's commands for the coming frames, with where they lead if nobody is in the way.
// It knows nothing of the opponent.
type Plan struct {
	role  chase.Role
	start chase.State
	steps []step
	// Stays says to wait, once the steps are over, until something changes.
	Stays  bool
	waited int
}

type step struct {
	command chase.Command
	after   chase.State
	begins  bool // something that the person asked for, and can undo
}

// NewPlan starts an empty plan on a frame.
func NewPlan(s chase.State, role chase.Role) *Plan { return &Plan{role: role, start: s.Alone(role)} }

func (p *Plan) end() chase.State {
	if len(p.steps) == 0 {
		return p.start
	}
	return p.steps[len(p.steps)-1].after
}

func stepAlone(s chase.State, role chase.Role, command chase.Command) chase.State {
	var commands [2]chase.Command
	commands[role] = command
	return s.Step(commands)
}

// IsCarried reports whether a command given now would only queue, behind a charge, a portal jump or
// other commands. People mean the way that they will then face, so theirs is held back.
func IsCarried(s chase.State, role chase.Role) bool {
	c := &s.Sides[role]
	// One that stands on a portal without having just come there found the exit blocked.
	moved := slices.ContainsFunc(c.Deeds.List(), func(d chase.Deed) bool { return d.From != d.To })
	return c.QueueLength() > 0 || moved && stepAlone(s.Alone(role), role, chase.Left).Sides[role].QueueLength() > 0
}

func (p *Plan) add(command chase.Command, begins bool) {
	p.steps = append(p.steps, step{command, stepAlone(p.end(), p.role, command), begins})
}

func (p *Plan) settle() {
	for IsCarried(p.end(), p.role) {
		p.add(chase.Wait, false)
	}
}

// Add plans one more thing, unless the plan already outlasts the match.
func (p *Plan) Add(intent Intent) {
	if p.end().Frame < chase.LastFrame {
		p.settle()
		p.add(intent.command(p.end().Sides[p.role].Dir), true)
		p.settle()
	}
}

// Follow plans a route that Routes gave.
func (p *Plan) Follow(route []chase.Command) {
	for i, command := range route {
		p.add(command, i == 0)
	}
	p.settle()
}

// Undo takes back the last thing planned.
func (p *Plan) Undo() {
	if p.Stays {
		p.Stays = false
		return
	}
	for undone := false; !undone && len(p.steps) > 0; p.steps = p.steps[:len(p.steps)-1] {
		undone = p.steps[len(p.steps)-1].begins
	}
}

// Clone gives a plan that can be changed apart from this one.
func (p *Plan) Clone() *Plan {
	clone := *p
	clone.steps = slices.Clone(p.steps)
	return &clone
}

// Frames is how many the plan takes.
func (p *Plan) Frames() int { return len(p.steps) }

// Goal is where the plan ends.
func (p *Plan) Goal() grid.Cell { return p.end().Sides[p.role].Cell }

// Deeds gives what the plan would do, from one of its frames on.
func (p *Plan) Deeds(from int) (deeds []chase.Deed) {
	for i := from; i < len(p.steps); i++ {
		deeds = append(deeds, p.steps[i].after.Sides[p.role].Deeds.List()...)
	}
	return deeds
}

// Next takes the first command off the plan.
func (p *Plan) Next() chase.Command {
	if len(p.steps) == 0 {
		p.add(chase.Wait, false)
		p.waited++
	}
	first := p.steps[0]
	p.start, p.steps = first.after, p.steps[1:]
	return first.command
}

// Routes are the quickest ways on from the end of a plan, with turns, speed and portals counted.
type Routes struct {
	nodes   []routeNode
	arrival map[grid.Cell]int
}

type routeNode struct {
	parent  int
	command chase.Command
}

// Routes finds a way to every cell that can be reached. None leads through a cell to avoid.
func (p *Plan) Routes(avoid ...grid.Cell) *Routes {
	r := &Routes{nodes: []routeNode{{}}, arrival: map[grid.Cell]int{p.Goal(): 0}}
	states, known := []chase.State{p.end()}, map[uint64]bool{}
	for head := 0; head < len(states); head++ {
		from := states[head]
		options := []chase.Command{chase.Forward, chase.Left, chase.Right, chase.Back}
		if IsCarried(from, p.role) {
			options = []chase.Command{chase.Wait}
		} else if head > 0 && slices.Contains(avoid, from.Sides[p.role].Cell) {
			continue
		}
		for _, command := range options {
			next := stepAlone(from, p.role, command)
			c := &next.Sides[p.role]
			if known[c.Essence()] {
				continue
			}
			known[c.Essence()] = true
			if _, reached := r.arrival[c.Cell]; !reached {
				r.arrival[c.Cell] = len(states)
			}
			states, r.nodes = append(states, next), append(r.nodes, routeNode{head, command})
		}
	}
	return r
}

// To gives the commands that lead to a cell, or none.
func (r *Routes) To(cell grid.Cell) (route []chase.Command) {
	for i := r.arrival[cell]; i > 0; i = r.nodes[i].parent {
		route = append(route, r.nodes[i].command)
	}
	slices.Reverse(route)
	return route
}
