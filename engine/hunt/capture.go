package hunt

import "slices"

const berryTicks = 90

func (s *State) resolveCaptures() {
	// moveAnimals has made this list the state's own.
	kept := s.Animals[:0]
	for i := range s.Animals {
		if !s.capture(s.holdOnAnimal(&s.Animals[i])) {
			kept = append(kept, s.Animals[i])
		}
	}
	s.Animals = kept
	for i := 0; i < len(s.Items) && s.Variant != PredatorPrey; i++ {
		if s.capture(s.holdOnItem(&s.Items[i])) {
			s.Items = slices.Concat(s.Items[:i], s.Items[i+1:])
			i--
		}
	}
}

// capture takes a target if enough of its sides are held.
func (s *State) capture(hold Hold) bool {
	if !s.isEnough(&hold) {
		return false
	}
	s.pay(Event{ID: hold.ID, Kind: hold.Kind, Level: hold.Level, At: hold.At, Who: hold.Holders()})
	// This tick's housekeeping ages it too.
	s.Corpses = append(slices.Clip(s.Corpses), Corpse{hold.At, hold.Kind, CorpseTicks + 1})
	return true
}

// pay rewards those who took something, and notes the event with its type and gains.
func (s *State) pay(e Event) {
	score, energy := e.Kind.Reward(e.Level)
	if e.Kind == Food {
		e.Gains[e.Who.First()] = int8(score % e.Who.Count())
		score /= e.Who.Count()
	}
	for slot := range e.Who.All {
		e.Gains[slot] += int8(score)
		h := &s.Hunters[slot]
		h.Score += int32(e.Gains[slot])
		h.Total += int32(e.Gains[slot])
		h.Glow = GlowTicks
		h.addEnergy(energy)
	}
	e.Type = takingOf(e.Kind)
	s.note(e)
}

func (s *State) resolveTags() {
	for slot := range s.Hunters {
		if hold := s.holdOnSeat(slot); s.isEnough(&hold) {
			s.pay(Event{Kind: Forager, Victim: int8(slot), At: hold.At, Who: hold.Holders()})
			s.Hunters[slot].addEnergy(-TagCost)
			s.Hunters[slot].RespawnIn = TaggedTicks
		}
	}
}

func (s *State) resolveForages() {
	for slot := range s.Hunters {
		h := &s.Hunters[slot]
		if h.Role != Forages || !h.OnBoard() {
			continue
		}
		for i, item := range s.Items {
			if item.At == h.At && item.Kind == Berry {
				s.turnBerry(i, PickedBerry)
				s.pay(Event{ID: item.ID, Kind: Berry, At: item.At, Who: Only(slot)})
			}
		}
	}
}

// ripenBerries readies those that can be picked again on the next tick.
func (s *State) ripenBerries() {
	for i, item := range s.Items {
		if item.Kind == PickedBerry && s.Tick+1 >= int(item.since)+berryTicks {
			s.turnBerry(i, Berry)
		}
	}
}

func (s *State) turnBerry(i int, kind Kind) {
	s.Items = slices.Clone(s.Items)
	s.Items[i].Kind, s.Items[i].since = kind, int32(s.Tick)
}
