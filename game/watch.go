package game

import (
	"context"
	"slices"

	"tailpanic/engine/lineup"
)

// watch puts a show in the viewer. The view and the speed carry over from the one before, and so
// does the frame if it is the same match.
func (a *app) watch(s *show) {
	v := &viewer{show: s, work: s}
	before, earlier := a.current(), a.viewer
	if earlier != nil && s.game().Rules == before.game().Rules {
		s.view, s.playback.speed = before.view, before.playback.speed
	}
	if s.isBranch() {
		v.original = a.originalOf(s)
		s.playback.PlayFrom(s.lineup.From)
	} else if s.isWatched() && earlier != nil {
		s.takePlaceOf(before)
	}
	if earlier != nil && (s.isBranch() || s.isWatched()) {
		s.ref = before.ref
	}
	if before != nil && before != s && before != v.original {
		before.stop()
	}
	a.leaveViewer(s, v.original)
	a.viewer, a.home.backdrop = v, nil
	a.ui.Focus("")
	var ctx context.Context
	ctx, v.leave = context.WithCancel(a.ctx)
	v.followSaves(ctx, a)
	if s.isLive() {
		a.game, a.home.players = s.game(), s.lineup.Players
	}
	if s.lineup != nil {
		a.setUpBench(s.lineup)
	}
}

// setUpBench opens the workbench for whoever brings a script, with that script in the inspector.
func (a *app) setUpBench(l *lineup.Lineup) {
	for seat, player := range l.Players {
		if slices.Contains(l.Scripts(), player) || player != "" && l.OnlyWatches() {
			a.bench.open = true
			if !slices.Contains(l.Scripts(), l.Players[a.bench.side]) {
				a.bench.side = seat
			}
		}
	}
	for _, path := range l.Scripts() {
		a.remember(path, "")
	}
}

// originalOf gives the show that a branch leaves. A branch of a branch leaves the same one.
func (a *app) originalOf(branch *show) *show {
	switch v := a.viewer; {
	case v == nil:
		original := a.newShow(branch.lineup.Base)
		original.ref = branch.ref
		return original
	case v.work.isBranch():
		return v.original
	default:
		return v.show
	}
}

func (a *app) dropBranch() {
	original := a.viewer.original
	if original != a.viewer.show {
		original.takePlaceOf(a.viewer.show)
	}
	a.watch(original)
}

// leaveViewer ends all that the viewer has under way, but for some shows.
func (a *app) leaveViewer(kept ...*show) {
	if v := a.viewer; v != nil {
		v.leave()
		v.dropRerun()
		if !slices.Contains(kept, v.work) {
			v.work.stop()
		}
		a.viewer = nil
	}
}

// leave goes home or back to the screen under the viewer, unless that would lose a branch and the user thinks better of it.
func (a *app) leave() {
	v := a.viewer
	back := a.goHome
	if a.round != nil || a.party != nil || a.channel != nil || a.inArena || a.league != nil {
		back = func() { a.leaveViewer() }
	}
	if !v.work.isBranch() || v.work.saved {
		back()
		return
	}
	a.open(&message{title: a.ui.Say("Leave this branch?"), paragraphs: []string{a.ui.Say("It has not been saved.")}, choices: []choice{
		{label: a.ui.Say("Leave"), do: back},
		{label: a.ui.Say("Save"), glyph: "save", do: func() {
			if v.show != v.work {
				v.flip()
			}
			a.save()
		}},
	}})
}

// clearScreens ends every match that is on a screen.
func (a *app) clearScreens() {
	a.leaveViewer()
	a.leaveRound()
	a.leaveParty()
	a.leaveChannel()
	a.stopBackdrop()
	a.ui.Focus("")
}

func (a *app) goHome() {
	a.clearScreens()
	a.leaveArena()
	a.league = nil
	a.home.startBackdrop(a)
}
