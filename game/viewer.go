package game

import (
	"context"

	"tailpanic/game/ui"
	"tailpanic/render/window"
)

// viewer is the screen of one match: the board and the transport, and a sidebar of cards and log,
// or of the workbench.
type viewer struct {
	show     *show // on the screen: one of the next two
	work     *show // the one that saving a script plays again
	original *show // that work branched from, or was before a save; or nil

	saves     saves
	leave     context.CancelFunc
	lens      lens
	pointer   pointer
	log       eventLog
	inspector inspector
	console   console
	// How long playback has been waiting for a script, and how long the end card has been up.
	waited, ended float64
	covered       window.Rect // by the end card
}

const margin = 12

func (v *viewer) update(a *app) {
	const transportHeight = 96
	u := a.ui
	v.takeRerun(a)
	v.pointer.keepUp(v.show, a.bench.open)
	size := v.show.film().Bounds().Size()
	area := u.Area.Inset(margin, margin)
	// The sidebar takes what the board cannot use, within reason.
	spare := area.W - margin - float32(len(v.show.view.Boards()))*(area.H-transportHeight)*size.X/size.Y
	sidebar := area.CutRight(max(320, min(spare, 420)), margin)
	transport := area.CutBottom(transportHeight, 8)
	v.noticeBar(a, &area)
	v.stage(a, area.Inset(0, -4).Moved(0, -4))
	a.transport(transport)
	v.sidebar(a, sidebar)
}

func (v *viewer) sidebar(a *app, area window.Rect) {
	v.header(a, area.CutTop(ui.Control, ui.Gap))
	if offers := v.show.views(a, v.show); len(offers) > 1 {
		a.viewSwitch(area.CutTop(ui.Control+2, ui.Gap), offers)
	}
	if a.bench.open {
		v.workbench(a, area)
		return
	}
	if v.show.view == ViewSplit {
		v.sightPanel(a, &area)
	} else {
		v.show.cards(a, v.show, &area)
	}
	v.verdict(a, &area)
	a.ui.Box(area, ui.PanelRadius, ui.Panel)
	area = area.Inset(6, 6)
	head := area.CutTop(26, 2)
	open := a.chip(a.actions.workbench, ui.Chip{Label: a.ui.Say("Workbench")})
	a.pressChip(a.actions.workbench, open, head.CutRight(a.ui.ChipWidth(open), 0))
	a.ui.Text(a.ui.Say("EVENTS"), head.Inset(8, 0), ui.Caption, window.Left, ui.Dim)
	v.log.update(a, area)
}

func (v *viewer) header(a *app, row window.Rect) {
	iconWidth := min(32, row.W/11.6)
	u, s, quiet := a.ui, v.show, ui.Button{Style: ui.Quiet}
	a.button(a.actions.home, ui.Button{}, row.CutLeft(ui.Control, 10))
	tools := []action{a.actions.again, a.actions.nextMap, a.actions.save, a.actions.export, a.actions.settings, a.actions.help}
	strip := row.CutRight(float32(len(tools))*iconWidth, 4)
	for _, tool := range tools {
		a.button(tool, quiet, strip.CutLeft(iconWidth, 0))
	}
	kind := u.Say("Replay")
	if s.isLive() {
		kind = u.Say("Live match")
	} else if s.isBranch() {
		kind = u.Say("Branch")
	}
	if u.Target("about", row).Clicked {
		a.later(a.showDetails)
	}
	u.Text(kind, row.CutTop(19, 0), ui.Label, window.Left, ui.Ink)
	u.Text(u.Say("Seed %d", s.record.Heading().Seed), row, ui.Small, window.Left, ui.Faint)
}
