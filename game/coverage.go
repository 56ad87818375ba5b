package game

import (
	"tailpanic/engine/games"
	"tailpanic/engine/match"
	"tailpanic/engine/words"
	"tailpanic/game/ui"
	"tailpanic/render/scene"
	"tailpanic/render/window"
)

// coverage is what differs between games in how a match is shown. The viewer, the home screen and the
// channel are otherwise the same for all.
type coverage interface {
	// views are those on offer, the first of which sees everything.
	views(a *app, s *show) []viewOffer
	// cards and benchPanel cut their room off the top of an area.
	cards(a *app, s *show, area *window.Rect)
	benchPanel(a *app, v *viewer, area *window.Rect)
	layers() scene.Layers
	// point adds to the workbench's overlay, and gives the film that it is to lie on.
	point(a *app, v *viewer, from match.Eyes, touch ui.Touch, place window.Placement, overlay *scene.Overlay) scene.Film
	// strips draws along the timeline, and gives what there is to tell of a frame.
	strips(u *ui.UI, s *show, t track, pointed int) []string
	// fate says what came of a seat's answer on the frame on show.
	fate(s *show, seat int) (text words.Phrase, wasted bool)
	// cast gives where those stand whom nothing should cover.
	cast(s *show) []scene.Point
	ending(s *show) ending
	commentary(s *show) (words.Phrase, *scene.Entry)
}

type viewOffer struct {
	view   View
	action action
	look   ui.Button
}

// ending is how a finished match came out.
type ending struct {
	seat               int // whose face stands for it
	title, how, detail words.Phrase
	brief              bool // one line, since the board has a podium
}

func (e ending) height() float32 {
	if e.brief {
		return 26
	}
	return 84
}

func coverageOf(record games.Record) coverage {
	if games.Of(record) == games.Chase {
		return chaseCoverage{}
	}
	return tickCoverage{}
}
