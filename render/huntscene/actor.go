package huntscene

import (
	"tailpanic/engine/hunt"
	"tailpanic/render/scene"
)

// stepTicks is how long a step is shown for. The rules move at once and then wait, so a step starts
// fast enough to be in its new cell by the end of the first tick, and settles during the wait.
const stepTicks = 4.5

// actor is a hunter or an animal, with what has been seen of it since it last came into sight.
type actor struct {
	id       int32 // only for telling it from others: an animal's counts the spawns out of sight
	appeared int32 // the frame on which it came into sight
	stepped  int32 // the frame of its last step
	from     scene.Point
	at       hunt.Spot
	kind     hunt.Kind // Forager for any seat
	west     bool
	alert    bool
	leaps    bool // its last step was longer than one cell
}

// sighted gives an actor that has just come into sight. It does not walk in, since that would tell where from.
func sighted(id int32, kind hunt.Kind, at hunt.Spot, frame int) actor {
	return actor{id: id, kind: kind, at: at, from: centre(at), appeared: int32(frame), stepped: longAgo, west: (at.X+at.Z)%2 == 0}
}

func (a actor) movedTo(at hunt.Spot, frame int) actor {
	if at == a.at {
		return a
	}
	if at.X != a.at.X {
		a.west = at.X < a.at.X
	}
	a.from, a.leaps = a.place(float32(frame-1)), at.Distance(a.at) > 1
	a.at, a.stepped = at, int32(frame)
	return a
}

// stride is how far through its last step the actor is at a time, from 0 to 1.
func (a *actor) stride(time float32) float32 {
	return scene.Clamp01((time - float32(a.stepped-1)) / stepTicks)
}

func (a *actor) place(time float32) scene.Point {
	return a.from.Toward(centre(a.at), settle(a.stride(time)))
}

func indexOf(actors []actor, id int32) int {
	for i := range actors {
		if actors[i].id == id {
			return i
		}
	}
	return -1
}

func centre(at hunt.Spot) scene.Point { return scene.Centre(at.Cell()) }
