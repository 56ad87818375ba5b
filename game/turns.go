package game

import (
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
	"tailpanic/engine/hotseat"
	"tailpanic/game/ui"
	"tailpanic/render/scene"
	"tailpanic/render/window"
)

// turns plays a round by plans. Frames run unseen until somebody is called back, who is then shown
// their own view of those that they missed. So nobody learns on which frames the other was called.
type turns struct {
	plans  [2]*hotseat.Plan
	called [2]hotseat.Recall
	judged int        // the last frame that has been looked at for a recall
	seen   [2]float64 // how far each role has watched
	speed  float64    // of catching up, in frames a second

	looker  chase.Role // who is at the screen, or is being asked to come
	curtain bool
	drawn   float64 // seconds since it was

	leftOver bool            // the plan is what remained of the last, and new presses replace it
	routes   *hotseat.Routes // from the plan's end
}

func newTurns(r *round) *turns {
	t := &turns{judged: -1, seen: [2]float64{r.time, r.time}, curtain: len(r.evening.people()) == 2}
	if !r.table.Seats(chase.Chaser) {
		t.looker = chase.Evader
	}
	r.from = t.looker.Eyes()
	return t
}

func (t *turns) isPlanning() bool { return t.called[t.looker] != hotseat.NoRecall && !t.curtain }

// run plays frames for as long as nobody is called, and draws the curtain if the other person is.
func (t *turns) run(a *app, r *round) {
	const framesAtOnce = 4
	for range framesAtOnce {
		if !r.table.Asking {
			return
		}
		t.judge(r)
		if t.called != [2]hotseat.Recall{} {
			break
		}
		var commands [2]chase.Command
		for role, plan := range t.plans {
			if plan != nil {
				commands[role] = plan.Next()
			}
		}
		r.table.Answer(commands)
		r.table.Poll(frameWait)
		a.ui.Moving = true
	}
	if other := t.looker.Opponent(); t.called[t.looker] == hotseat.NoRecall && t.called[other] != hotseat.NoRecall {
		t.looker, t.curtain, t.drawn, t.leftOver, t.routes, t.speed = other, true, 0, true, nil, 0
		r.from, r.lens = other.Eyes(), lens{}
		a.sound(scene.CurtainSound)
	}
}

func (t *turns) judge(r *round) {
	frame := r.last()
	for _, role := range chase.Roles {
		switch plan := t.plans[role]; {
		case frame == t.judged || !r.table.Seats(role):
		case plan == nil:
			t.plans[role], t.called[role] = hotseat.NewPlan(r.state(), role), hotseat.PlanOver
		default:
			before, now := r.table.Match.View(frame-1, role.Eyes()), r.table.Match.View(frame, role.Eyes())
			if t.called[role] = plan.Recall(&before, &now); t.called[role] != hotseat.NoRecall {
				t.plans[role], t.leftOver, t.routes = plan.Resumed(r.state(), t.called[role]), true, nil
			}
		}
	}
	t.judged = frame
}

func (t *turns) advance(a *app, r *round, held bool) {
	const catchingUp, longest = 6, 3 // frames a second, and seconds
	t.run(a, r)
	r.time = t.seen[t.looker]
	if held || t.curtain {
		return
	}
	switch {
	case r.isDecided():
		r.runTo(a, r.time+a.ui.In.Seconds*scene.FramesPerSecond)
	case t.isPlanning() || r.table.Done || len(r.evening.people()) == 1:
		t.speed = max(t.speed, catchingUp, (float64(r.last())-r.time)/longest)
		r.runTo(a, min(float64(r.last()), r.time+a.ui.In.Seconds*t.speed))
		a.ui.Moving = a.ui.Moving || r.time < r.end()
	}
	if t.isPlanning() {
		taps, _ := a.steering([]int{0, 1}, r.table.Match.Setup.Skills[t.looker])
		for _, tap := range taps {
			t.edit(a, r, func(plan *hotseat.Plan) { plan.Add(tap) })
		}
	}
	t.seen[t.looker] = r.time
}

// edit changes the plan of whoever is at the screen, and skips what they have yet to catch up on.
func (t *turns) edit(a *app, r *round, change func(*hotseat.Plan)) {
	t.plans[t.looker] = t.editable(r)
	t.plans[t.looker].Stays = false
	change(t.plans[t.looker])
	r.time, t.leftOver, t.routes = float64(r.last()), false, nil
	t.seen[t.looker] = r.time
	a.sound(scene.ClickSound)
}

func (t *turns) editable(r *round) *hotseat.Plan {
	if t.leftOver {
		return hotseat.NewPlan(r.state(), t.looker)
	}
	return t.plans[t.looker]
}

func (t *turns) commit(r *round) {
	t.called[t.looker], t.seen[t.looker], t.speed = hotseat.NoRecall, float64(r.last()), 0
}

// board draws the plan, and the way on from it to the cell under the mouse.
func (t *turns) board(a *app, r *round, touch ui.Touch, place window.Placement, overlay *scene.Overlay) {
	if !t.isPlanning() || r.time < float64(r.last()) && !touch.Clicked {
		return
	}
	u, plan := a.ui, t.plans[t.looker]
	overlay.Routes = append(overlay.Routes, scene.Route{Role: t.looker, Deeds: plan.Deeds(0)})
	if !touch.Hovered {
		return
	}
	base, cell := t.editable(r), scene.CellAt(place.InScene(u.In.Cursor))
	if t.routes == nil {
		var avoid []grid.Cell
		if opponent := &r.reel().Sighting(r.last()).Figures[t.looker.Opponent()]; opponent.Visible {
			avoid = append(avoid, opponent.Cell)
		}
		t.routes = base.Routes(avoid...)
	}
	const slip = 6 // farther than this, a press was a drag
	clicked := touch.Clicked && math.Hypot(float64(u.In.Cursor.X-u.PressedAt.X), float64(u.In.Cursor.Y-u.PressedAt.Y)) < slip
	tip := window.Around(place.OnScreen(scene.Centre(cell)), 0, 2*scene.CellDepth*place.Zoom())
	switch route := t.routes.To(cell); {
	case plan.Frames() > 0 && (cell == plan.Goal() || slices.ContainsFunc(plan.Deeds(plan.Frames()-1), func(d chase.Deed) bool { return d.Kind == chase.Teleported && d.From == cell })):
		u.TipNow(tip, u.Say("Click again to go"))
		if u.Cursor = ebiten.CursorShapePointer; clicked {
			t.commit(r)
		}
	case len(route) > 0:
		longer := base.Clone()
		longer.Follow(route)
		overlay.Routes, overlay.Ringed = append(overlay.Routes, scene.Route{Role: t.looker, Deeds: longer.Deeds(base.Frames()), Tentative: true}), []grid.Cell{cell}
		if arrival := r.last() + base.Frames() + len(route); arrival > chase.LastFrame {
			u.TipNow(tip, u.Say("Time is up before you get there"))
		} else {
			u.TipNow(tip, u.Say("There on frame %d", arrival))
		}
		if u.Cursor = ebiten.CursorShapePointer; clicked {
			t.edit(a, r, func(plan *hotseat.Plan) { plan.Follow(route) })
		}
	case cell != base.Goal():
		u.Cursor = ebiten.CursorShapeNotAllowed
	}
}

func (t *turns) over(*app, *round, window.Placement, window.Rect) {}
