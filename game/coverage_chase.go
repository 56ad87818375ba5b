package game

import (
	"tailpanic/engine/chase"
	"tailpanic/engine/match"
	"tailpanic/engine/story"
	"tailpanic/engine/words"
	"tailpanic/game/ui"
	"tailpanic/render/scene"
	"tailpanic/render/window"
)

type chaseCoverage struct{}

func (chaseCoverage) views(a *app, _ *show) []viewOffer {
	u, x := a.ui, &a.actions.views
	return []viewOffer{
		{ViewAll, x[0], ui.Button{Label: u.Say("All")}},
		{ViewChaser, x[1], ui.Button{Label: u.Word(story.Title(chase.Chaser)), Art: scene.RoleMark(chase.Chaser)}},
		{ViewEvader, x[2], ui.Button{Label: u.Word(story.Title(chase.Evader)), Art: scene.RoleMark(chase.Evader)}},
		{ViewSplit, x[3], ui.Button{Label: u.Say("Split")}},
	}
}

func (chaseCoverage) cards(a *app, s *show, area *window.Rect) {
	for _, role := range chase.Roles {
		drawCard(a.ui, s.reel().Card(role, s.playback.Frame()), area.CutTop(cardHeight, ui.Gap))
	}
}

func (chaseCoverage) benchPanel(a *app, v *viewer, area *window.Rect) { v.sightPanel(a, area) }

func (chaseCoverage) layers() scene.Layers { return scene.AllLayers }

func (chaseCoverage) point(a *app, v *viewer, eyes match.Eyes, touch ui.Touch, place window.Placement, overlay *scene.Overlay) scene.Film {
	from := chase.Viewpoint(eyes)
	overlay.Ringed = v.drag(a, from, touch, place)
	if cell, pointing := v.pointer.cell(a.ui, touch, place, v.show.chase().Setup.Map.Size); pointing {
		v.tellOf(a, eyes, cell, place, overlay, v.aboutCell(a, from, cell))
	}
	for _, role := range chase.Roles {
		if overlay.Layers&scene.CloudLayer != 0 {
			overlay.Clouds[role] = v.cloud(a, from, role)
		}
	}
	return v.reel(from)
}

// strips fills each side's strip where its opponent sees it, and half fills it where the viewpoint cannot tell.
func (chaseCoverage) strips(u *ui.UI, s *show, t track, pointed int) (told []string) {
	const height, offset = 4, 7
	reel, legend := s.reel(), window.Around(scene.Point{X: t.X - 17, Y: t.Centre().Y}, 16, timelineHeight)
	if u.Glyph("eye", legend.Centre(), 15, 0, ui.Dim); legend.Has(u.In.Cursor) {
		u.TipNow(legend, u.Say("The strips show when each side is seen: the chaser's above, the evader's below. [ and ] go to the changes."))
	}
	for _, role := range chase.Roles {
		for first, n := 0, 1; first <= reel.Last(); n++ {
			visibility := reel.Sights(first)[role].Visibility
			if n <= reel.Last() && reel.Sights(n)[role].Visibility == visibility {
				continue
			}
			colour := [...]scene.Colour{story.Seen: scene.RoleColours[role], story.Hidden: ui.Sunken, story.Unsure: ui.Sunken.Toward(scene.RoleColours[role], 0.28)}[visibility]
			from, to := t.at(float32(first)-0.5), t.at(float32(n)-0.5)
			u.Box(window.Rect{X: from.X, Y: from.Y + float32(2*role-1)*offset - height/2, W: to.X - from.X, H: height}, 0, colour)
			first = n
		}
		told = append(told, u.Say("%s %s", story.Title(role), reel.Sights(pointed)[role].Reason))
	}
	return told
}

func (chaseCoverage) fate(s *show, seat int) (words.Phrase, bool) {
	fate := story.FateOf(&s.chase().Match, s.playback.Frame(), chase.Role(seat))
	return fate.Text, fate.Wasted
}

func (chaseCoverage) cast(s *show) []scene.Point { return s.reel().Cast(s.playback.time) }

func (chaseCoverage) ending(s *show) ending {
	result := s.chase().Result()
	return ending{seat: int(result.Winner()), title: words.Of("%s wins!", story.Title(result.Winner())), how: howItEnded(result)}
}

func howItEnded(result chase.Result) words.Phrase {
	if result.Captured {
		return words.Of("Caught on frame %d", result.EndFrame)
	}
	return words.Of("Still free when time ran out")
}

// commentary names the players by their roles, if both have one name.
func (chaseCoverage) commentary(s *show) (words.Phrase, *scene.Entry) {
	var names [2]words.Phrase
	reel, frame, players := s.reel(), s.playback.Frame(), &s.chase().Players
	for _, role := range chase.Roles {
		if names[role] = nameOf(players[role].Name); players[0].Name == players[1].Name {
			names[role] = story.Title(role)
		}
	}
	line, about := story.Comment(reel.Log(frame), &reel.Sighting(frame).View, names)
	if about == nil {
		return line, nil
	}
	return line, new(scene.EntryOf(*about))
}
