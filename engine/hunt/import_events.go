package hunt

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"

	"tailpanic/engine/textfile"
	"tailpanic/engine/words"
)

var upstreamEvents = map[string]EventType{
	"round_start": RoundBegan, "round_end": RoundEnded, "player_spawn": Placed, "prey_spawn": Spawned,
	"catch": Caught, "mine": Mined, "pickup": PickedUp, "forage": Foraged, "tag": Tagged,
	"moose_gut": Gored, "trample": Trampled,
}

type upstreamEvent struct {
	upstreamGain
	Kind       string
	ID, X, Y   int
	Level      int
	TargetSlot int `json:"target_slot"`
	By         []upstreamGain
}

type upstreamGain struct{ Slot, Gain int }

// readEvents passes over those of other names, whatever they hold.
func (im *importer) readEvents(s, before *State, texts []json.RawMessage) (events []Event) {
	im.within("ev.length", len(texts), 0, Size.Area())
	for _, text := range texts {
		var named struct{ Ev string }
		if im.decode(text, &named); im.err != nil {
			return nil
		}
		if eventType, isKnown := upstreamEvents[named.Ev]; isKnown {
			var from upstreamEvent
			im.decode(text, &from)
			events = append(events, im.readEvent(s, before, eventType, from))
		}
	}
	return events
}

func (im *importer) readEvent(s, before *State, eventType EventType, from upstreamEvent) Event {
	e := Event{Type: eventType, At: im.spot("ev[]", from.X, from.Y)}
	switch eventType {
	case Placed:
		e.Who = Only(im.slot(from.Slot))
	case Spawned:
		e.ID = int32(im.within("id", from.ID, 0, math.MaxInt32))
		e.Kind, e.Level = im.readKind(from)
	case Caught, Mined, PickedUp:
		e.Kind, e.Level = im.readKind(from)
		e.Type = takingOf(e.Kind)
		im.credit(&e, from.By...)
		e.ID = takenID(s, before, e)
	case Foraged:
		e.Kind = Berry
		im.credit(&e, from.upstreamGain)
		e.ID = takenID(s, before, e)
	case Tagged:
		e.Kind, e.Victim = Forager, int8(im.slot(from.TargetSlot))
		im.credit(&e, from.By...)
	case Gored, Trampled:
		slot := im.slot(from.Slot)
		if e.Who, e.At, e.Kind = Only(slot), s.Hunters[slot].At, Moose; eventType == Trampled {
			e.Kind = Elephant
		}
		// An animal stands still in the tick of its blow.
		striker := nearestAnimal(before.Animals, e, func(a Animal) bool { return !s.hasMoved(a) })
		e.ID, e.From = striker.ID, striker.At
	}
	return e
}

func (im *importer) slot(slot int) int { return im.within("slot", slot, 0, Seats-1) }

func (im *importer) credit(e *Event, gains ...upstreamGain) {
	im.within("by.length", len(gains), 1, Seats)
	for _, gain := range gains {
		slot := im.slot(gain.Slot)
		e.Who |= Only(slot)
		e.Gains[slot] = int8(im.within("gain", gain.Gain, 0, math.MaxInt8))
	}
}

// readKind reads words such as "stag" and "level 4 food".
func (im *importer) readKind(from upstreamEvent) (Kind, int8) {
	text := strings.ToLower(from.Kind)
	for kind := Rabbit; kind < Food; kind++ {
		if strings.Contains(text, kind.String()) {
			return kind, 0
		}
	}
	if !strings.Contains(text, Food.String()) {
		im.fail(words.Errorf("an event has the unknown kind %q", textfile.OneLine(from.Kind, longestName)))
	}
	// Where the words have no level, the event's own stands.
	_, _ = fmt.Sscanf(text, "level %d", &from.Level)
	return Food, int8(im.within("level", from.Level, 1, topFoodLevel))
}

// takenID finds what a capture took, since the file does not say.
func takenID(s, before *State, e Event) int32 {
	if i := slices.IndexFunc(before.Items, func(item Item) bool { return item.At == e.At }); i >= 0 {
		return before.Items[i].ID
	}
	return nearestAnimal(before.Animals, e, func(a Animal) bool {
		return !slices.ContainsFunc(s.Animals, func(now Animal) bool { return now.ID == a.ID })
	}).ID
}

func (s *State) hasMoved(a Animal) bool {
	return slices.ContainsFunc(s.Animals, func(now Animal) bool { return now.ID == a.ID && now.At != a.At })
}

// nearestAnimal gives the fitting one of an event's kind that is nearest to it, or else one with no id on its very tile.
func nearestAnimal(animals []Animal, e Event, fits func(Animal) bool) Animal {
	nearest, distance := Animal{ID: -1, At: e.At}, int(Size)
	for _, a := range animals {
		if a.Kind == e.Kind && a.At.Distance(e.At) < distance && fits(a) {
			nearest, distance = a, a.At.Distance(e.At)
		}
	}
	return nearest
}
