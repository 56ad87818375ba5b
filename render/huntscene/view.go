package huntscene

import (
	"slices"

	"tailpanic/engine/hunt"
	"tailpanic/engine/match"
)

// longAgo is a frame before the match, whose animations are all over.
const longAgo = -1000

// view is what some eyes know after one tick. Whatever reads state must ask it for sight first.
type view struct {
	state      *hunt.State
	eyes       hunt.Slots
	frame      int
	phaseBegan int // the frame on which this round's play, or its card, began

	seen    hunt.Slots
	hunters [hunt.Seats]actor // of those seen
	animals []actor
	deeds   []deed
}

// deed is an event without the parts that the eyes missed.
type deed struct {
	hunt.Event
	quarry    actor // what was taken, as it was last seen
	hasQuarry bool
}

func (d *deed) isBlow() bool { return d.Type == hunt.Gored || d.Type == hunt.Trampled }

// gain is the score that each taker won or, for food, which is shared, that all won together.
func (d *deed) gain() (gain int) {
	for _, each := range d.Gains {
		if d.Kind == hunt.Food {
			gain += int(each)
		} else {
			gain = max(gain, int(each))
		}
	}
	return gain
}

func (v *view) sees(at hunt.Spot) bool { return v.state.SightOfTile(v.eyes, at) == hunt.Seen }

func (v *view) owns(seat int) bool { return match.Eyes(v.eyes).Owns(seat) }

// knows reports whether a seat's energy and score may be shown.
func (v *view) knows(seat int) bool { return v.owns(seat) || v.state.Phase == hunt.Card }

func (v *view) isOver() bool { return v.state.Reason() != "" }

func (v *view) beginsRound() bool { return v.state.Phase == hunt.Play && v.phaseBegan == v.frame }

// watch fills in the view from its state, and from the view before.
func (v *view) watch(before *view) {
	v.phaseBegan = before.phaseBegan
	if v.frame == 0 || v.state.Round != before.state.Round {
		v.phaseBegan, before = v.frame, &view{}
	} else if v.state.Phase != before.state.Phase {
		v.phaseBegan = v.frame
	}
	v.watchHunters(before)
	v.watchAnimals(before)
	for _, e := range v.state.Events {
		v.witness(before, e)
	}
}

func (v *view) watchHunters(before *view) {
	for seat := range v.hunters {
		if v.state.SightOfHunter(v.eyes, seat) != hunt.Seen {
			continue
		}
		v.seen |= hunt.Only(seat)
		if at := v.state.Hunters[seat].At; before.seen.Has(seat) {
			v.hunters[seat] = before.hunters[seat].movedTo(at, v.frame)
		} else {
			v.hunters[seat] = sighted(int32(seat), hunt.Forager, at, v.frame)
		}
	}
}

// watchAnimals shares the list of the view before until something differs.
func (v *view) watchAnimals(before *view) {
	var room [32]actor
	animals, earlier := room[:0], before.animals
	for i := range v.state.Animals {
		animal := &v.state.Animals[i]
		if !v.sees(animal.At) {
			continue
		}
		var a actor
		// Both lists are oldest first, so the search need not go back.
		if at := indexOf(earlier, animal.ID); at >= 0 {
			a, earlier = earlier[at].movedTo(animal.At, v.frame), earlier[at+1:]
		} else {
			a = sighted(animal.ID, animal.Kind, animal.At, v.frame)
		}
		a.alert = animal.Alert && v.state.Phase == hunt.Play
		animals = append(animals, a)
	}
	if v.animals = before.animals; !slices.Equal(animals, before.animals) {
		v.animals = slices.Clone(animals)
	}
}

func (v *view) witness(before *view, e hunt.Event) {
	if e.Type < hunt.Caught || v.state.SightOfEvent(v.eyes, e) != hunt.Seen {
		return
	}
	d := deed{Event: e}
	d.Who &= v.seen | v.eyes
	for seat := range d.Gains {
		if !v.owns(seat) {
			d.Gains[seat] = 0
		}
	}
	switch {
	case d.isBlow():
		if d.Who == 0 || !v.sees(d.From) {
			return
		}
		if i := indexOf(v.animals, d.ID); i >= 0 && d.At.X != d.From.X {
			v.animals = slices.Clone(v.animals)
			v.animals[i].west = d.At.X < d.From.X
		}
	case d.Type == hunt.Tagged:
		d.quarry, d.hasQuarry = before.hunters[d.Victim], before.seen.Has(int(d.Victim))
	case d.Type == hunt.Caught:
		if i := indexOf(before.animals, d.ID); i >= 0 {
			d.quarry, d.hasQuarry = before.animals[i], true
		}
	}
	if d.hasQuarry {
		d.quarry = d.quarry.movedTo(d.At, v.frame)
	}
	v.deeds = append(v.deeds, d)
}

// took reports whether an actor left the board by one of this tick's deeds.
func (v *view) took(a *actor) bool {
	return slices.ContainsFunc(v.deeds, func(d deed) bool { return d.hasQuarry && d.quarry.id == a.id && d.quarry.kind == a.kind })
}

// items yields the ore, food and berries in sight.
func (v *view) items(yield func(*hunt.Item) bool) {
	for i := range v.state.Items {
		if item := &v.state.Items[i]; v.sees(item.At) && !yield(item) {
			return
		}
	}
}

// corpses yields those in sight.
func (v *view) corpses(yield func(hunt.Corpse) bool) {
	for _, corpse := range v.state.Corpses {
		if v.sees(corpse.At) && !yield(corpse) {
			return
		}
	}
}

// holds gives the targets in sight that are held by too few. On a card, no hint is of use.
func (v *view) holds() []hunt.Hold {
	if v.state.Phase == hunt.Card {
		return nil
	}
	return v.state.Holds(v.eyes)
}
