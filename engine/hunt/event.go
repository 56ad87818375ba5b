package hunt

// EventType is what happened.
type EventType uint8

// The types of event, with the fields that each sets.
const (
	RoundBegan EventType = iota
	RoundEnded
	Placed   // Who stands At, at the start of a round or back from a tag
	Spawned  // ID, of a Kind and Level, appeared At
	Caught   // Who took the animal ID, of a Kind, At, for Gains
	Mined    // likewise, ore
	PickedUp // likewise, food of a Level
	Foraged  // likewise, a berry
	Tagged   // Who caught the Forager in slot Victim, At, for Gains
	Gored    // the Moose ID, standing on From, struck Who, which is now At
	Trampled // likewise, an Elephant
)

// Event is something that happened in a tick.
type Event struct {
	ID       int32
	Type     EventType
	Kind     Kind
	Level    int8
	Who      Slots
	Victim   int8
	At, From Spot
	Gains    [Seats]int8 // of score, by slot
}

func (s *State) note(e Event) { s.Events = append(s.Events, e) }

// takingOf gives the type of the event in which something of a kind is taken.
func takingOf(kind Kind) EventType {
	switch kind {
	case Iron, Gold:
		return Mined
	case Food:
		return PickedUp
	case Berry:
		return Foraged
	case Forager:
		return Tagged
	}
	return Caught
}
