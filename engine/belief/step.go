package belief

import (
	"slices"

	"tailpanic/engine/chase"
)

// step fills the successors with all that can follow from the worlds of the frame before.
func (t *Tracker) step(own chase.Command) {
	t.command = own
	var queue []chase.Command
	for i := range t.worlds {
		w := &t.worlds[i]
		waiting := w.Sides[t.opponent].QueueLength()
		queue = append(queue[:0], make([]chase.Command, waiting+1)...)
		t.try(w, queue[:waiting], 0)
		t.try(w, queue, 0)
	}
}

// noteStar has every world place a star that is due where the side sees one.
func (t *Tracker) noteStar() {
	slot, due := chase.StarSlot(t.view.Frame)
	if !due {
		return
	}
	t.rules.Stars.Given[slot] = t.view.Star
	for _, setup := range t.setups {
		setup.Stars = t.rules.Stars
	}
	if !t.view.Star.Present {
		t.unplacedStars++
	}
}

var moves = [...]chase.Command{chase.Forward, chase.Left, chase.Right, chase.Back}

// try steps a world with a queue for the opponent. Its entries from chosen on do nothing; each of
// those that the frame takes is then tried as every real command.
func (t *Tracker) try(w *world, queue []chase.Command, chosen int) {
	var commands [2]chase.Command
	commands[t.side] = t.command
	w.Sides[t.opponent].SetQueue(queue)
	next := world{w.Step(commands), w.spareStars}
	if w.StarIsDue() {
		next.spareStars++
	}
	taken := len(queue) - next.Sides[t.opponent].QueueLength()
	for _, role := range chase.Roles {
		if w.spareStars > 0 && slices.ContainsFunc(next.Sides[role].Deeds[:], chase.Deed.LackedStar) {
			funded := *w
			funded.spareStars--
			funded.Sides[role].Stars++
			t.try(&funded, queue, chosen)
		}
	}
	t.keep(&next)

	for i := chosen; i < taken; i++ {
		for _, queue[i] = range moves {
			t.try(w, queue, i+1)
		}
		if w.Sides[t.opponent].Stars > 0 || w.spareStars > 0 || next.Pickup.Star.Present {
			t.trySkills(w, queue, i)
		}
		queue[i] = chase.Wait
	}
}

// trySkills tries a queue's entry as each skill that the opponent has, or may turn out to have.
func (t *Tracker) trySkills(w *world, queue []chase.Command, i int) {
	skills := w.Setup.Skills[t.opponent]
	slot := slices.Index(skills[:t.opponent.SkillSlots()], chase.Wait)
	for _, queue[i] = range chase.AllSkills {
		if skills.Has(queue[i]) {
			t.try(w, queue, i+1)
		} else if slot >= 0 && !t.skillsSeen {
			equipped, more := *w, skills
			more[slot] = queue[i]
			equipped.Setup = t.setupWith(more)
			t.try(&equipped, queue, i+1)
		}
	}
}
