package game

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"tailpanic/engine/chase"
	"tailpanic/engine/hotseat"
	"tailpanic/game/ui"
	"tailpanic/render/scene"
	"tailpanic/render/window"
)

// clock plays a round in real time. As the picture reaches a frame, the pilots answer it, and the
// moves that follow are drawn at once.
type clock struct {
	pilots [2]hotseat.Pilot
	countdown
	waited float64 // for a script
	idle   int     // frames since the last command
}

func newClock(r *round) *clock {
	if r.lesson >= 0 {
		return &clock{countdown: countdown{-1, openingBeat}}
	}
	return &clock{countdown: countdown{countdownBeats, openingBeat}}
}

func (c *clock) advance(a *app, r *round, held bool) {
	u := a.ui
	if r.isDecided() {
		r.runTo(a, r.time+u.In.Seconds*scene.FramesPerSecond)
		return
	}
	if held {
		c.hold()
		return
	}
	if !r.table.Done && (u.Pressed(ui.Key(ebiten.KeySpace)) || asksToPause(&u.In)) {
		a.later(func() { r.pause(a) })
		return
	}
	u.Moving = true
	running := c.isOver()
	c.count(a)
	for role := range r.seats {
		if r.table.Seats(chase.Role(role)) {
			taps, ways := a.steering(r.controlsOf(chase.Role(role)), r.table.Match.Setup.Skills[role])
			c.pilots[role].Hold(ways)
			for i := 0; c.isOver() && i < len(taps); i++ {
				c.pilots[role].Tap(taps[i])
			}
		}
	}
	if !running {
		return
	}
	time := r.time + u.In.Seconds*float64(r.evening.rules.Pace)
	if r.table.Asking && time > float64(r.last()) {
		var commands [2]chase.Command
		for _, role := range chase.Roles {
			commands[role] = c.pilots[role].Next(r.state(), role)
		}
		if c.idle++; commands != [2]chase.Command{} {
			c.idle = 0
		}
		// Once the effects have faded, a lesson waits for its pupil, so that there is time to read.
		const faded = 5
		if r.lesson >= 0 && c.idle > faded {
			r.runTo(a, time)
			return
		}
		r.table.Answer(commands)
		r.table.Poll(frameWait)
	}
	if c.waited += u.In.Seconds; time < r.end() || r.table.Asking {
		c.waited = 0
	}
	r.runTo(a, time)
}

// controlsOf gives the players whose keys steer a role: their own, or both if nobody else needs them.
func (r *round) controlsOf(role chase.Role) []int {
	if len(r.evening.people()) == 2 && !r.evening.rules.Turns {
		return []int{r.seats[role]}
	}
	return []int{0, 1}
}

// board shows each tap at once, as the route that it will take.
func (c *clock) board(_ *app, r *round, _ ui.Touch, _ window.Placement, overlay *scene.Overlay) {
	for _, role := range chase.Roles {
		if taps := c.pilots[role].Taps(); len(taps) > 0 {
			plan := hotseat.NewPlan(r.state(), role)
			for _, tap := range taps {
				plan.Add(tap)
			}
			deeds := plan.Deeds(0)
			// On a shared screen, it must not show the way to a hiding place.
			if hides := slices.IndexFunc(deeds, func(d chase.Deed) bool {
				return r.table.Match.Setup.Map.Tile(d.To) == chase.Grass || d.Command == chase.Stealth
			}); hides >= 0 && r.from == chase.SharedEyes {
				deeds = deeds[:hides+1]
			}
			overlay.Routes = append(overlay.Routes, scene.Route{Role: role, Deeds: deeds})
		}
	}
}

func (c *clock) over(a *app, r *round, place window.Placement, room window.Rect) {
	const noticeable = 0.5
	u := a.ui
	if c.waited > noticeable {
		u.Spinner(caption(u, u.Say("Waiting for a script…"), scene.Point{X: room.Centre().X, Y: room.Y + 22}), 16)
	}
	if r.isDecided() {
		return
	}
	// Over the house, where nobody can be.
	c.draw(a, window.Fit(place.Bounds, room).Area.Centre().Add(-room.H*0.02, -room.H*0.055), func() {
		for role, player := range r.seats {
			if r.reel().Sighting(r.frame()).Figures[role].Visible {
				drawNameTag(u, u.Word(r.evening.name(player)), scene.RoleColours[role], r.reel().Place(chase.Role(role), r.time), place)
			}
		}
	})
}
