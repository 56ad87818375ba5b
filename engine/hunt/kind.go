package hunt

import "tailpanic/engine/words"

// Kind is a sort of animal or item. The values are those of upstream's replays.
type Kind uint8

// The kinds.
const (
	Rabbit Kind = iota
	Boar
	Stag
	Moose
	Elephant
	Iron
	Gold
	Food
	Berry       // a ripe bush
	PickedBerry // one that is growing back
	Forager     // a seat, as the prey of others
)

// kinds has the figures of each. Those of food are for each of its levels.
var kinds = [...]struct {
	name          words.Format
	hunters       int
	score, energy int
	population    int
	wait          int8   // between two decisions
	flees         [4]int // percent, by the distance of the nearest hunter
}{
	Rabbit:      {"rabbit", 1, 1, 15, 12, 10, [4]int{1: 75, 50, 25}},
	Boar:        {"boar", 2, 3, 90, 6, 14, [4]int{1: 60, 40, 20}},
	Stag:        {"stag", 2, 5, 60, 6, 16, [4]int{1: 52, 35, 17}},
	Moose:       {"moose", 3, 10, 140, 3, 20, [4]int{1: 15, 30, 10}},
	Elephant:    {name: "elephant", hunters: 4, score: 18, energy: 220, population: 2, wait: 12},
	Iron:        {name: "iron", hunters: 1, score: 1, energy: 10, population: 18},
	Gold:        {name: "gold", hunters: 2, score: 8, energy: 40, population: 8},
	Food:        {name: "food", hunters: 1, score: 2, energy: 20, population: 14},
	Berry:       {name: "berry", hunters: 1, score: 1, energy: 12},
	PickedBerry: {name: "picked berry"},
	Forager:     {name: "forager", hunters: 2, score: 6},
}

// String is the name that scripts know.
func (k Kind) String() string { return string(kinds[k].name) }

// Phrase is the name in any language.
func (k Kind) Phrase() words.Phrase { return words.Of(kinds[k].name) }

// IsAnimal tells animals from items.
func (k Kind) IsAnimal() bool { return k <= Elephant }

// Hunters is the fewest that can take one. For food, it is their levels that count.
func (k Kind) Hunters() int { return kinds[k].hunters }

// Reward is what each taker gets, but that the takers of food share its score. Only food has a level.
func (k Kind) Reward(level int8) (score, energy int) {
	times := int(max(level, 1))
	return kinds[k].score * times, kinds[k].energy * times
}
