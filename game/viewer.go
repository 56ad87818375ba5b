package game

import (
	"fmt"

	"tailpanic/engine/chase"
	"tailpanic/engine/story"
	"tailpanic/game/ui"
	"tailpanic/render/scene"
	"tailpanic/render/window"
)

// viewer is the screen of one match: the board and the transport, and a sidebar of cards and log.
type viewer struct {
	show *show
	log  eventLog
	// How long playback has been waiting for a script, and how long the end card has been up.
	waited, ended float64
}

func newViewer(s *show) *viewer {
	return &viewer{show: s, log: eventLog{list: ui.List{ID: "log", RowHeight: 24}}}
}

func (v *viewer) update(a *app) {
	const margin, transportHeight = 12, 96
	u, board := a.ui, v.show.compose()
	size := board.Bounds.Size()
	area := u.Area.Inset(margin, margin)
	// The sidebar takes what the board cannot use, within reason.
	spare := area.W - margin - (area.H-transportHeight)*size.X/size.Y
	sidebar := area.CutRight(max(320, min(spare, 420)), margin)
	transport := area.CutBottom(transportHeight, 8)
	area = area.Inset(0, -4).Moved(0, -4)
	zoom := min(area.W/size.X, area.H/size.Y)
	stage := area.Centred(size.X*zoom, size.Y*zoom)

	u.Board(board, stage)
	v.boardLabel(a, stage)
	v.endCard(a, stage)
	a.transport(transport)
	v.sidebar(a, sidebar)
}

// boardLabel says over the board what may not be obvious: whose view it is, or why it stands still.
func (v *viewer) boardLabel(a *app, stage window.Rect) {
	const noticeable = 0.3
	u, p := a.ui, &v.show.playback
	if v.waited += u.In.Seconds; !p.Waiting() {
		v.waited = 0
	}
	chip := func(text string, middle float32) scene.Point {
		box := window.Around(scene.Point{X: stage.Centre().X, Y: middle}, u.Width(text, ui.Label)+54, 28)
		u.Box(box, box.H/2, ui.Backdrop.Faded(0.92))
		box = box.Inset(13, 0)
		icon := box.CutLeft(20, ui.Gap)
		u.Text(text, box, ui.Label, window.Left, ui.Ink)
		return icon.Centre()
	}
	if role, isSide := v.show.viewpoint.Side(); isSide {
		at := chip(fmt.Sprintf("What the %s sees", role), stage.Bottom()-17)
		u.Art(scene.RoleMark(role), window.Around(at, 20, 20), scene.White)
	}
	if v.waited > noticeable {
		u.Spinner(chip("Waiting for a script…", stage.Y+22), 16)
	}
}

func (v *viewer) sidebar(a *app, area window.Rect) {
	v.header(a, area.CutTop(ui.Control, ui.Gap))
	a.viewSwitch(area.CutTop(ui.Control+2, ui.Gap))
	reel, frame := v.show.reel(), v.show.playback.Frame()
	for _, role := range chase.Roles {
		drawCard(a.ui, reel.Card(role, frame), area.CutTop(cardHeight, ui.Gap))
	}
	v.verdict(a, &area)
	v.log.update(a, reel.Log(frame), area)
}

func (v *viewer) header(a *app, row window.Rect) {
	const iconWidth = 32
	u, s, quiet := a.ui, v.show, ui.Button{Style: ui.Quiet}
	a.button(a.actions.home, ui.Button{}, row.CutLeft(ui.Control, 10))
	tools := []action{a.actions.again, a.actions.nextMap, a.actions.openFile, a.actions.save, a.actions.help}
	strip := row.CutRight(float32(len(tools))*iconWidth, 4)
	for _, tool := range tools {
		a.button(tool, quiet, strip.CutLeft(iconWidth, 0))
	}
	kind := "Replay"
	if s.lineup != nil {
		kind = "Live match"
	}
	if u.Target("about", row).Clicked {
		a.later(a.showDetails)
	}
	u.Text(kind, row.CutTop(19, 0), ui.Label, window.Left, ui.Ink)
	u.Text(fmt.Sprintf("Seed %d", s.record.Seed), row, ui.Small, window.Left, ui.Faint)
}

func (a *app) viewSwitch(area window.Rect) {
	a.ui.Box(area, ui.Radius+2, ui.Sunken)
	area = area.Inset(3, 3)
	narrow := area.W < 240
	labels := [...]string{"All", story.Title(chase.Chaser), story.Title(chase.Evader)}
	for _, from := range chase.Viewpoints {
		look, share := ui.Button{Label: labels[from], Style: ui.Quiet}, float32(0.27)
		if role, isSide := from.Side(); isSide {
			look.Art, share = scene.RoleMark(role), 0.5+0.5*float32(role)
		}
		if narrow {
			look.Label, share = "", 1/float32(len(chase.Viewpoints)-int(from))
		}
		if from == a.current().viewpoint {
			look.Style = ui.Chosen
		}
		a.button(a.actions.views[from], look, area.CutLeft(area.W*share, 0))
	}
}
