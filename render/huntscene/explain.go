package huntscene

import (
	"tailpanic/engine/grid"
	"tailpanic/engine/hunt"
	"tailpanic/engine/words"
)

func (d *director) Explain(frame int, cell grid.Cell) []words.Phrase {
	if !hunt.Size.Has(cell) {
		return nil
	}
	v, at := &d.views[frame], hunt.SpotOf(cell)
	terrain := v.state.Forest.Terrain(cell)
	if !v.sees(at) {
		return []words.Phrase{
			words.Of(terrainLines[terrain]),
			words.Of("Out of sight: a hunter sees only the %d by %d tiles around it.", hunt.WindowSize, hunt.WindowSize),
		}
	}
	lines := v.contents(at)
	if len(lines) == 0 {
		lines = append(lines, words.Of(terrainLines[terrain]))
	}
	if hold := fewest(v.holds(), at); hold != nil {
		lines = append(lines, words.Of("A hunter here would help to take %s: %d more needed.", nameOf(hold.Kind, hold.Level), hold.Needs))
	}
	if v.eyes == 0 {
		return append(lines, v.watchers(at))
	}
	if terrain == hunt.Grass && !v.isNear(at) {
		lines = append(lines, words.Of("From more than %d tiles away, a forager here cannot be seen.", hunt.GrassRange))
	}
	return lines
}

var terrainLines = [...]words.Format{
	hunt.Open:  "Open ground.",
	hunt.Grass: "Tall grass, in which a forager can hide.",
	hunt.Tree:  "A tree. It blocks the way, but not sight.",
	hunt.Rock:  "A rock. It blocks the way, but not sight.",
}

// needs each take the score and the energy that are paid.
var needs = [...]words.Format{
	hunt.Rabbit:   "Rabbit: one hunter on any side takes it, for %d score and %d energy.",
	hunt.Boar:     "Boar: two hunters at a right angle take it, for %d score and %d energy each.",
	hunt.Stag:     "Stag: two hunters on opposite sides take it, for %d score and %d energy each.",
	hunt.Moose:    "Moose: three hunters take it, for %d score and %d energy each. It gores.",
	hunt.Elephant: "Elephant: four hunters take it, for %d score and %d energy each. It tramples.",
	hunt.Iron:     "Iron: one hunter on any side mines it, for %d score and %d energy.",
	hunt.Gold:     "Gold: two hunters on any sides mine it, for %d score and %d energy each.",
	hunt.Berry:    "Ripe berries: a forager that stands here gets %d score and %d energy.",
}

func needOf(kind hunt.Kind, level int8) words.Phrase {
	score, energy := kind.Reward(level)
	switch kind {
	case hunt.Food:
		return words.Of("Food: hunters whose levels add up to %d take it. They share %d score, and get %d energy each.", level, score, energy)
	case hunt.PickedBerry:
		return words.Of("A picked bush, which will ripen again.")
	}
	return words.Of(needs[kind], score, energy)
}

// contents tells what is seen on a tile.
func (v *view) contents(at hunt.Spot) (lines []words.Phrase) {
	if seat, found := v.hunterOn(at); found {
		lines = append(lines, v.introduce(seat))
	}
	for _, a := range v.animals {
		if a.at == at {
			lines = append(lines, needOf(a.kind, 0))
		}
	}
	for item := range v.items {
		if item.At == at {
			lines = append(lines, needOf(item.Kind, item.Level))
		}
	}
	for _, hold := range v.holds() {
		if hold.At == at {
			lines = append(lines, words.Of("Held by %s: %d more needed.", names(hold.Holders()), hold.Needs))
		}
	}
	for corpse := range v.corpses {
		if corpse.At == at && len(lines) == 0 {
			lines = append(lines, words.Of("What is left of a capture. It blocks nothing."))
		}
	}
	return lines
}

func (v *view) hunterOn(at hunt.Spot) (seat int, found bool) {
	for seat := range v.seen.All {
		if v.hunters[seat].at == at {
			return seat, true
		}
	}
	return 0, false
}

func (v *view) introduce(seat int) words.Phrase {
	h, name := &v.state.Hunters[seat], hunt.Game.SeatName(seat)
	if part := partOf(v.state, seat); !part.IsZero() {
		name = words.Of("%s · %s", name, part)
	}
	if v.knows(seat) {
		return words.Of("%s, facing %s, with %d energy.", name, h.Facing, h.Energy)
	}
	return words.Of("%s, facing %s.", name, h.Facing)
}

// watchers tells the all-seeing view which hunters see a tile, or whoever stands on it.
func (v *view) watchers(at hunt.Spot) words.Phrase {
	var seeing, baffled hunt.Slots
	standing, isTaken := v.hunterOn(at)
	for seat := range hunt.Seats {
		sight := v.state.SightOfTile(hunt.Only(seat), at)
		if isTaken {
			sight = v.state.SightOfHunter(hunt.Only(seat), standing)
		}
		switch {
		case isTaken && seat == standing:
		case sight == hunt.Seen:
			seeing |= hunt.Only(seat)
		case sight == hunt.InGrass:
			baffled |= hunt.Only(seat)
		}
	}
	line := words.Of("Seen by %s.", names(seeing))
	if seeing == 0 && isTaken {
		line = words.Of("No other hunter sees it.")
	} else if seeing == 0 {
		line = words.Of("No hunter sees it.")
	}
	if baffled != 0 {
		return words.Of("%s %s", line, words.Of("The grass hides it from %s.", names(baffled)))
	}
	return line
}

// isNear reports whether one of the eyes is close enough to see into grass on a tile.
func (v *view) isNear(at hunt.Spot) bool {
	for seat := range v.eyes.All {
		if h := &v.state.Hunters[seat]; h.Connected && h.At.Distance(at) <= hunt.GrassRange {
			return true
		}
	}
	return false
}
