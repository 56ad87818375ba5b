package game

import (
	"fmt"
	"strconv"
	"strings"

	"tailpanic/engine/chase"
	"tailpanic/engine/games"
	"tailpanic/engine/match"
	"tailpanic/game/ui"
	"tailpanic/render/window"
)

// View is what the board shows: everything, or what one seat sees, or both sides' views of Tail Panic.
type View int

// The views that have names.
const (
	ViewAll View = iota
	ViewChaser
	ViewEvader
	ViewSplit View = match.MaxSeats + 1
)

// ViewOf gives a seat's.
func ViewOf(seat int) View { return View(seat + 1) }

// ParseView reads a view of a game as a command line names it.
func ParseView(game games.Game, name string) (View, error) {
	names := map[string]View{"all": ViewAll}
	for seat := range game.Seats() {
		names[strconv.Itoa(seat)], names[strings.ToLower(game.SeatName(seat).String())] = ViewOf(seat), ViewOf(seat)
	}
	choices := fmt.Sprintf("all, or a seat from 0 to %d", game.Seats()-1)
	if game == games.Chase {
		names["split"], choices = ViewSplit, "all, chaser, evader or split"
	}
	if view, known := names[name]; known {
		return view, nil
	}
	return ViewAll, fmt.Errorf("--view must be %s, not %q", choices, name)
}

// eyes are what the panels may tell. Whoever has both sides' views has everything.
func (v View) eyes() match.Eyes {
	if v == ViewAll || v == ViewSplit {
		return 0
	}
	return match.EyesOf(int(v) - 1)
}

// viewpoint is eyes, in Tail Panic.
func (v View) viewpoint() chase.Viewpoint { return chase.Viewpoint(v.eyes()) }

// Boards gives the eyes of each board.
func (v View) Boards() []match.Eyes {
	if v == ViewSplit {
		return []match.Eyes{ViewChaser.eyes(), ViewEvader.eyes()}
	}
	return []match.Eyes{v.eyes()}
}

// viewSwitch offers some views, if there is a choice.
func (a *app) viewSwitch(area window.Rect, offers []viewOffer) {
	if len(offers) < 2 {
		return
	}
	u := a.ui
	u.Box(area, ui.Radius+2, ui.Sunken)
	area = area.Inset(3, 3)
	spare := area.W
	for i := range offers {
		look := &offers[i].look
		if look.Glyph = offers[i].action.glyph; area.W < 80*float32(len(offers)-1) {
			look.Label = ""
		}
		spare -= u.ButtonWidth(*look)
	}
	for _, offer := range offers {
		if offer.look.Style = ui.Quiet; offer.view == a.current().view {
			offer.look.Style = ui.Chosen
		}
		a.button(offer.action, offer.look, area.CutLeft(u.ButtonWidth(offer.look)+spare/float32(len(offers)), 0))
	}
}
