package scene

import (
	"slices"

	"tailpanic/engine/chase"
	"tailpanic/engine/story"
)

// Supposing gives a reel that ends on a frame seen otherwise: with characters put elsewhere.
func (r *Reel) Supposing(view chase.View) *Reel {
	supposed := *r
	supposed.shots = slices.Clone(r.shots[:view.Frame+1])
	now := &supposed.shots[view.Frame]
	wasVisible := [2]bool{now.Figures[chase.Chaser].Visible, now.Figures[chase.Evader].Visible}
	now.View, now.deeds = view, [2][]chase.Deed{}
	r.judgeSight(now)
	for role, visible := range wasVisible {
		if !visible && !view.Figures[role].Visible {
			now.sights[role] = story.Sight{Visibility: story.Unsure, Reason: "unknown: it is out of sight, so nothing says where it stands"}
		}
	}
	return &supposed
}
