package scene

import (
	"slices"

	"tailpanic/engine/chase"
	"tailpanic/engine/story"
	"tailpanic/engine/words"
)

// Supposing gives a reel that ends on a frame seen otherwise: with characters put elsewhere.
func (r *Reel) Supposing(view chase.View) *Reel {
	supposed := *r
	supposed.shots = slices.Clone(r.shots[:view.Frame+1])
	now := &supposed.shots[view.Frame]
	wasVisible := [2]bool{now.Figures[chase.Chaser].Visible, now.Figures[chase.Evader].Visible}
	now.View, now.deeds = view, [2][]chase.Deed{}
	r.judgeSight(now)
	for _, role := range chase.Roles {
		if wasVisible[role] || view.Figures[role].Visible {
			continue
		}
		now.sights[role] = story.Sight{Visibility: story.Unknown, Reason: words.Of("unknown: it is out of sight, so nothing says where it stands")}
		viewer := &view.Figures[role.Opponent()]
		if patch := r.meadow.board.Patch(viewer.Cell); patch != 0 && viewer.StealthSteps == 0 {
			now.sights[role.Opponent()] = story.Sight{Visibility: story.Unsure, Reason: words.Of("hidden in grass patch %d, unless the %s is in it", patch, role)}
		}
	}
	return &supposed
}
