package hunt

import "slices"

const (
	slowSpawn     = 60 // ticks between spawns
	quickSpawn    = 3
	quickShortage = 4 // so many short, and spawns are quick
	spawnRadius   = 10
	nearTries     = 96
	itemTries     = 256
	topFoodLevel  = 6
)

func (s *State) keepHouse() {
	s.ageCorpses()
	s.ripenBerries()
	if s.spawnTimer--; s.spawnTimer > 0 {
		return
	}
	shortage := 0
	switch s.Variant {
	case StagHunt:
		shortage = s.spawnAnimal()
	case Mining:
		shortage = s.spawnItem(Iron, Gold)
	case Foraging:
		shortage = s.spawnItem(Food)
	}
	if s.spawnTimer = slowSpawn; shortage >= quickShortage {
		s.spawnTimer = quickSpawn
	}
}

func (s *State) ageCorpses() {
	aged := make([]Corpse, 0, len(s.Corpses))
	for _, corpse := range s.Corpses {
		if corpse.Left--; corpse.Left > 0 {
			aged = append(aged, corpse)
		}
	}
	s.Corpses = aged
}

// shortOf is how many of a kind are missing. An animal that the seats are too few to take is not missed.
func (s *State) shortOf(kind Kind) int {
	if kind.IsAnimal() && kind.Hunters() > s.connected() {
		return 0
	}
	short := kinds[kind].population
	for i := range s.Animals {
		if s.Animals[i].Kind == kind {
			short--
		}
	}
	for i := range s.Items {
		if s.Items[i].Kind == kind {
			short--
		}
	}
	return short
}

// spawnAnimal adds one of the kind that lacks the largest share of its population, and gives the
// worst shortage of any kind after that.
func (s *State) spawnAnimal() (shortage int) {
	var short [Elephant + 1]int
	scarcest := Rabbit
	for kind := Rabbit; kind <= Elephant; kind++ {
		short[kind] = s.shortOf(kind)
		if short[kind]*kinds[scarcest].population > short[scarcest]*kinds[kind].population {
			scarcest = kind
		}
	}
	if short[scarcest] <= 0 {
		return 0
	}
	if at, found := s.freeNear(s.dice.inner(), spawnRadius, spawnRadius+1); found {
		id := s.announce(scarcest, 0, at)
		s.Animals = append(s.Animals, Animal{ID: id, At: at, Kind: scarcest, wait: s.dice.between(0, 10)})
		short[scarcest]--
	}
	return slices.Max(short[:])
}

// spawnItem adds one of the first kind that is short, and gives the total shortage after that.
func (s *State) spawnItem(order ...Kind) (shortage int) {
	if i := slices.IndexFunc(order, func(kind Kind) bool { return s.shortOf(kind) > 0 }); i >= 0 {
		s.placeItem(order[i])
	}
	for _, kind := range order {
		shortage += s.shortOf(kind)
	}
	return shortage
}

func (s *State) placeItem(kind Kind) {
	for range itemTries {
		item := Item{At: s.dice.inner(), Kind: kind, since: int32(s.Tick)}
		if !s.isFree(item.At) {
			continue
		}
		if kind == Food {
			item.Level = s.dice.between(1, topFoodLevel)
		}
		item.ID = s.announce(kind, item.Level, item.At)
		s.Items = append(slices.Clip(s.Items), item)
		return
	}
}

// announce notes a spawn, and gives its id.
func (s *State) announce(kind Kind, level int8, at Spot) int32 {
	s.note(Event{Type: Spawned, ID: s.nextID, Kind: kind, Level: level, At: at})
	s.nextID++
	return s.nextID - 1
}

// freeNear draws offsets from -radius to radius+1, as upstream does. One past reach is a failed try.
func (s *State) freeNear(middle Spot, radius int8, reach int) (at Spot, found bool) {
	for range nearTries {
		if at = middle.plus(s.dice.spot(-radius, radius+1)); at.Distance(middle) <= reach && s.isFree(at) {
			return at, true
		}
	}
	return Spot{}, false
}
