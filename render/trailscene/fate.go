package trailscene

import (
	"tailpanic/engine/tickgame"
	"tailpanic/engine/trails"
	"tailpanic/engine/words"
)

func (d *director) Fate(seat, frame int, _ tickgame.Action) (text words.Phrase, wasted bool) {
	p := &d.shots[frame+1].Painters[seat]
	for _, event := range p.Events {
		switch event.Kind {
		case trails.Bonked:
			return words.Of("it bonks into what is at %s, and stops", event.At), true
		case trails.Cancelled, trails.Claimed:
			return entryOf(seat, event).Text, event.Kind == trails.Cancelled
		}
	}
	if p.Moving {
		return words.Of("it drives %s to %s", p.Heading, p.At), false
	}
	return words.Of("it stands still"), false
}
