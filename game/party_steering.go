package game

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// haltKeys are by player.
var haltKeys = [2]ebiten.Key{ebiten.KeySpace, ebiten.KeyEnter}

// controlsOf gives the players whose keys steer a person: their own, or both if nobody else needs them.
func (p *party) controlsOf(person int) []int {
	if len(p.people) == 1 {
		return []int{0, 1}
	}
	return []int{person}
}

// steer tells the pilots of the keys. During the countdown only what is held counts, once it is over.
func (p *party) steer(a *app) {
	in, rules := &a.ui.In, p.lineup.Game.Rules
	for i := 0; i < len(p.people) && p.countdown.isOver(); i++ {
		who, players := &p.people[i], p.controlsOf(i)
		struck, down := a.controlsPressed(players)
		for _, control := range struck {
			if control < firstSkillControl {
				who.pilot.Press(rules.Compass[control])
				who.held[control] = true
			}
		}
		for way, action := range rules.Compass {
			switch isDown := slices.Contains(down, way); {
			case isDown && !who.held[way]:
				who.pilot.Press(action)
			case !isDown && who.held[way]:
				who.pilot.Release(action)
			}
			who.held[way] = slices.Contains(down, way)
		}
		halts := func(player int) bool {
			return slices.Contains(in.Struck, haltKeys[player]) || in.Pads[player].Struck&(1<<firstSkillControl) != 0
		}
		if rules.Halt != 0 && slices.ContainsFunc(players, halts) {
			who.pilot.Press(rules.Halt)
		}
	}
}
