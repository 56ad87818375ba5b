package game

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
	"tailpanic/engine/match"
	"tailpanic/engine/story"
	"tailpanic/engine/words"
	"tailpanic/game/ui"
	"tailpanic/render/scene"
	"tailpanic/render/window"
)

// pointer is the cell that the user points at, and where they suppose the characters to stand.
type pointer struct {
	byKeys *grid.Cell // until the mouse moves
	mouse  scene.Point

	supposed [2]*grid.Cell
	dragging *chase.Role
	// What was on show when they were moved.
	show  *show
	frame int
	view  View
}

func (p *pointer) supposing() bool { return p.supposed != [2]*grid.Cell{} }

func (p *pointer) putBack() { p.supposed, p.dragging = [2]*grid.Cell{}, nil }

// keepUp ends a supposition once its frame is no longer the one on show. It outlives a change of
// view only if the two know the same.
func (p *pointer) keepUp(s *show, wanted bool) {
	if !wanted || s != p.show || s.playback.Frame() != p.frame || s.playback.Playing() || s.view.eyes() != p.view.eyes() {
		p.putBack()
	}
	p.show, p.frame, p.view = s, s.playback.Frame(), s.view
}

// reel gives the match as a viewpoint knows it, with the characters where they are supposed to be.
func (v *viewer) reel(from chase.Viewpoint) *scene.Reel {
	reel := v.show.reelOf(from)
	if !v.pointer.supposing() {
		return reel
	}
	state := v.show.chase().Frames[v.pointer.frame].State
	for role, cell := range v.pointer.supposed {
		if cell != nil {
			state.Sides[role].Cell = *cell
		}
	}
	view := state.View(from)
	// Trying places must not be a way for a side to search for what it cannot see.
	for role, figure := range &v.show.reel().Sighting(v.pointer.frame).Figures {
		if !figure.Visible {
			view.Figures[role] = chase.Figure{}
		}
	}
	return reel.Supposing(view)
}

// cloud gives where a role that is out of its opponent's sight can be, if a viewpoint may know that.
func (v *viewer) cloud(a *app, from chase.Viewpoint, role chase.Role) []grid.Cell {
	if !from.Owns(role.Opponent()) || v.pointer.supposing() {
		return nil
	}
	cells := a.cloud(v.show, role)
	if v.show.reelOf(from).Sights(v.show.playback.Frame())[role].Visibility == story.Seen {
		return nil
	}
	return cells
}

// standing gives where a character is or is supposed to be, if the user knows.
func (v *viewer) standing(role chase.Role) (cell grid.Cell, known bool) {
	if supposed := v.pointer.supposed[role]; supposed != nil {
		return *supposed, true
	}
	figure := &v.show.reel().Sighting(v.show.playback.Frame()).Figures[role]
	return figure.Cell, figure.Visible
}

// suppose puts a character on a cell, if it could stand there.
func (v *viewer) suppose(role chase.Role, cell grid.Cell) {
	other, otherKnown := v.standing(role.Opponent())
	now, known := v.standing(role)
	if known && cell != now && v.show.chase().Setup.Map.Tile(cell) != chase.Obstacle && (!otherKnown || cell != other) {
		v.show.playback.Seek(v.show.playback.Frame())
		v.pointer.supposed[role] = &cell
	}
}

// cell gives the one that is pointed at, by the mouse over a board or by keys.
func (p *pointer) cell(u *ui.UI, touch ui.Touch, place window.Placement, size grid.Square) (cell grid.Cell, pointing bool) {
	if u.In.Cursor != p.mouse {
		p.byKeys, p.mouse = nil, u.In.Cursor
	}
	if cell = scene.CellAt(place.InScene(u.In.Cursor)); p.byKeys != nil {
		cell = *p.byKeys
	}
	return cell, (touch.Hovered || p.byKeys != nil) && size.Has(cell) && p.dragging == nil
}

// tellOf rings a cell, and puts some lines beside it, with what the scripts drew there.
func (v *viewer) tellOf(a *app, from match.Eyes, cell grid.Cell, place window.Placement, overlay *scene.Overlay, lines []string) {
	s := v.show
	for seat := range s.record.Seats() {
		if drawn := s.filmOf(from).Notes().DrawnAt(seat, s.playback.Frame(), cell); len(drawn) > 0 {
			lines = append(lines, a.ui.Say("%s drew: %s", s.game().SeatTitle(seat), words.Join("%s, %s", drawn[:min(len(drawn), 4)])))
		}
	}
	overlay.Ringed = append(overlay.Ringed, cell)
	a.ui.TipNow(window.Around(place.OnScreen(scene.Centre(cell)), 0, 3*scene.CellDepth*place.Zoom()), strings.Join(lines, "\n"))
}

// drag lets the mouse move the characters of Tail Panic, and gives the cells where they are supposed to be.
func (v *viewer) drag(a *app, from chase.Viewpoint, touch ui.Touch, place window.Placement) (ringed []grid.Cell) {
	u, p := a.ui, &v.pointer
	cell := scene.CellAt(place.InScene(u.In.Cursor))
	if under := v.characterAt(from, cell); touch.Hovered && under != nil && !v.show.playback.Playing() {
		if u.Cursor = ebiten.CursorShapeMove; u.In.Press {
			p.dragging = under
		}
	}
	if !u.In.Held {
		p.dragging = nil
	}
	if touch.Grabbed && p.dragging != nil && !u.In.Press && u.In.Cursor != u.PressedAt {
		v.suppose(*p.dragging, cell)
	}
	for _, supposed := range p.supposed {
		if supposed != nil {
			ringed = append(ringed, *supposed)
		}
	}
	return ringed
}

// characterAt gives who on a board stands on a cell, or has its head there.
func (v *viewer) characterAt(from chase.Viewpoint, cell grid.Cell) *chase.Role {
	figures := &v.show.reelOf(from).Sighting(v.show.playback.Frame()).Figures
	for _, feet := range []grid.Cell{cell, cell.Step(grid.South, 1)} {
		for _, role := range chase.Roles {
			if at, _ := v.standing(role); at == feet && (figures[role].Visible || v.pointer.supposed[role] != nil) {
				return &role
			}
		}
	}
	return nil
}

func (v *viewer) aboutCell(a *app, from chase.Viewpoint, cell grid.Cell) []string {
	board, frame, reel := v.show.chase().Setup.Map, v.show.playback.Frame(), v.reel(from)
	lines := []string{a.ui.Say("%s: %s", cell, story.Place(board, cell))}
	if board.Tile(cell) != chase.Obstacle {
		for _, role := range chase.Roles {
			lines = append(lines, a.ui.Word(story.WouldSee(board, &reel.Sighting(frame).View, role, cell)))
		}
	}
	for _, role := range chase.Roles {
		if slices.Contains(v.cloud(a, from, role), cell) {
			lines = append(lines, a.ui.Say("For all the %s knows, the %s is here", role.Opponent(), role))
		}
	}
	return lines
}

// movePointer is pointing for those who have no mouse. It starts on a character.
func (v *viewer) movePointer(way grid.Dir) {
	p, s := &v.pointer, v.show
	seat, _ := s.view.eyes().Seat()
	var start grid.Cell
	var size grid.Square
	if s.chase() != nil {
		start, _ = v.standing(chase.Role(seat))
		size = s.chase().Setup.Map.Size
	} else {
		start, size = s.ticks().States[s.playback.Frame()].Place(seat), s.ticks().Game.Size
	}
	p.byKeys = cmp.Or(p.byKeys, &start)
	if next := p.byKeys.Step(way, 1); size.Has(next) {
		p.byKeys = &next
	}
}
