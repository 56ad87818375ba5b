package story

import (
	"slices"

	"tailpanic/engine/chase"
	"tailpanic/engine/words"
)

var skillComments = map[chase.Command]words.Format{
	chase.Blink: "%s blinks!", chase.Speed: "%s puts on speed!", chase.Charge: "%s charges!", chase.Stealth: "%s vanishes into thin air!",
}

// Comment gives one line of commentary on a frame, from the events up to it, with its event if it has
// one. The players are named as given.
func Comment(events []Event, v *chase.View, names [2]words.Phrase) (words.Phrase, *Event) {
	const (
		fresh   = 10 // frames for which an event is news
		gripped = 4  // and for which nothing lesser takes its place
		nearby  = 3  // cells
	)
	var line words.Phrase
	var about *Event
	for i, e := range slices.Backward(events) {
		if v.Frame-e.Frame > fresh || about != nil && v.Frame-e.Frame > gripped {
			break
		}
		if text := comment(e, names); !text.IsZero() && (about == nil || newsworthiness[e.Kind] > newsworthiness[about.Kind]) {
			line, about = text, &events[i]
		}
	}
	chaser, evader := &v.Figures[chase.Chaser], &v.Figures[chase.Evader]
	switch {
	case about != nil:
		return line, about
	case v.Frame < fresh:
		return words.Of("%s has 150 frames to catch %s.", names[chase.Chaser], names[chase.Evader]), nil
	case chase.LastFrame-v.Frame <= 2*fresh:
		return words.Of("Time is running out for %s.", names[chase.Chaser]), nil
	case evader.Unseen:
		return words.Of("%s cannot see %s.", names[chase.Chaser], names[chase.Evader]), nil
	case chaser.Cell.Distance(evader.Cell) <= nearby:
		return words.Of("%s is right behind!", names[chase.Chaser]), nil
	}
	return words.Of("%s keeps its distance.", names[chase.Evader]), nil
}

var newsworthiness = map[Kind]int{Capture: 4, Timeout: 4, Fault: 3, Skill: 3, StarTaken: 2, Teleport: 2, StarAppears: 1}

func comment(e Event, names [2]words.Phrase) words.Phrase {
	who, other := names[e.Role], names[e.Role.Opponent()]
	switch e.Kind {
	case Capture:
		return words.Of("%s catches %s on frame %d!", who, other, e.Frame)
	case Timeout:
		return words.Of("Time is up, and %s gets away!", who)
	case Fault:
		return words.Of("The script of %s has gone wrong.", who)
	case Skill:
		return words.Of(skillComments[e.Skill], who)
	case StarTaken:
		return words.Of("%s takes the star.", who)
	case Teleport:
		return words.Of("%s dives through the portal.", who)
	case StarAppears:
		return words.Of("A star! Who gets there first?")
	case SightLost:
		return words.Of("%s slips out of sight.", who)
	case SightGained:
		return words.Of("%s has spotted %s.", other, who)
	}
	return words.Phrase{}
}
