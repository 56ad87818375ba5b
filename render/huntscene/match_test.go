package huntscene

import (
	"math/rand/v2"
	"sync"

	"tailpanic/engine/grid"
	"tailpanic/engine/hunt"
	"tailpanic/engine/match"
	"tailpanic/engine/tickgame"
	"tailpanic/render/scene"
)

// matches has a whole match of each variant, played by packs that close in on things.
var matches = sync.OnceValue(func() map[string][]tickgame.State {
	all := map[string][]tickgame.State{}
	for _, variant := range hunt.Game.Variants {
		dice := rand.New(rand.NewPCG(1, 2))
		states := []tickgame.State{hunt.Start(tickgame.Setup{Seed: 5743127, Variant: variant})}
		for s := states[0]; s.Reason() == ""; states = append(states, s) {
			actions := make([]tickgame.Action, hunt.Seats)
			for seat := range actions {
				actions[seat] = prowl(s.(*hunt.State), seat, dice)
			}
			s = s.Step(actions)
		}
		all[variant] = states
	}
	return all
})

// prowl heads for a side of what is nearest to the leader of the seat's pack.
func prowl(s *hunt.State, seat int, dice *rand.Rand) tickgame.Action {
	h, leader := &s.Hunters[seat], s.Hunters[seat/4*4].At
	goal, nearest := h.At, 99
	consider := func(from, at, stand hunt.Spot) {
		if from.Distance(at) < nearest {
			goal, nearest = stand, from.Distance(at)
		}
	}
	for _, a := range s.Animals {
		if (a.Kind >= hunt.Moose) == (seat < 4) {
			consider(leader, a.At, a.At.Side(grid.Dirs[seat%4]))
		}
	}
	for _, item := range s.Items {
		if item.Kind < hunt.Berry {
			consider(leader, item.At, item.At.Side(grid.Dirs[seat%4]))
		} else if item.Kind == hunt.Berry && h.Role == hunt.Forages {
			consider(h.At, item.At, item.At)
		}
	}
	for _, prey := range s.Hunters {
		if prey.Role == hunt.Forages && prey.OnBoard() && h.Role == hunt.Hunts {
			consider(hunt.Spot{X: 16, Z: 16}, prey.At, prey.At.Side(grid.Dirs[seat/2%2*2]))
		}
	}
	way := grid.Dirs[dice.IntN(4)]
	if closer := h.At.Side(way).Cell().Distance(goal.Cell()) < h.At.Cell().Distance(goal.Cell()); closer || dice.IntN(60) == 0 {
		return hunt.Game.Compass[way]
	}
	return 0
}

func follow(eyes match.Eyes, states []tickgame.State) scene.Director {
	d := New(eyes)
	d.Follow(states)
	return d
}
