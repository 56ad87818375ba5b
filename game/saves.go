package game

import (
	"context"
	"errors"
	"time"

	"tailpanic/engine/lineup"
	"tailpanic/engine/script"
	"tailpanic/game/ui"
	"tailpanic/render/window"
)

// saves is the state of playing a match again whenever one of its scripts is saved.
type saves struct {
	rerun     *show // under way, until it reaches the frame on show
	broken    error // why the last save cannot be played
	unwatched error
}

// followSaves lasts until the context ends, which is when the viewer is left.
func (v *viewer) followSaves(ctx context.Context, a *app) {
	l := v.work.lineup
	if l == nil || len(l.Scripts()) == 0 {
		return
	}
	since := v.work.read
	a.jobs.Go(func() {
		err := script.WatchSaves(ctx, l.Scripts(), since, func() {
			ready, err := l.Ready(ctx, a.pool)
			a.post(func() {
				if ctx.Err() == nil {
					v.playAgain(a, ready, err)
				}
			})
		})
		if err != nil {
			a.post(func() { v.saves.unwatched = err })
		}
	})
}

func (v *viewer) playAgain(a *app, ready *lineup.Ready, err error) {
	v.dropRerun()
	if v.saves.broken = err; err != nil {
		return
	}
	rerun := a.startLive(ready, nil)
	v.saves.rerun = rerun
	a.jobs.Go(func() {
		if _, err := rerun.waitForStart(a.ctx); err != nil && !errors.Is(err, context.Canceled) {
			a.post(func() {
				if v.saves.rerun == rerun {
					v.saves.rerun, v.saves.broken = nil, err
				}
			})
		}
	})
}

func (v *viewer) dropRerun() {
	if v.saves.rerun != nil {
		v.saves.rerun.stop()
		v.saves.rerun = nil
	}
}

// isSlow reports whether a save has taken long enough to say so. Until then nothing is painted,
// which leaves the processor to the scripts.
func (s *saves) isSlow() bool {
	return s.rerun != nil && time.Since(s.rerun.read) > 500*time.Millisecond
}

func (v *viewer) rerunIsReady() bool {
	if v.saves.rerun == nil {
		return false
	}
	m := v.saves.rerun.latest.Load()
	return m != nil && ((*m).LastFrame() >= v.show.playback.Place() || (*m).Over())
}

// takeRerun puts the new match on the screen as soon as it has the frame on show.
func (v *viewer) takeRerun(a *app) {
	switch a.dialog.(type) {
	case *branchDialog, *busyDialog: // they are about the match on show
		return
	}
	if !v.rerunIsReady() {
		return
	}
	rerun := v.saves.rerun
	rerun.takePlaceOf(v.show)
	// A formatter that rewrites the file just after the editor is part of the same save.
	const oneSave = time.Second
	if rerun.beforeSave = v.work.beforeSave; rerun.beforeSave == nil || rerun.read.Sub(v.work.read) > oneSave {
		rerun.beforeSave = v.work.record
		if !rerun.isBranch() {
			v.original = v.work
		}
	}
	v.work.stop()
	v.work.takeNews()
	v.work.beforeSave, v.work.compared = nil, comparison{} // or each save would keep all the matches before it
	v.show, v.work, v.saves.rerun, v.saves.broken = rerun, rerun, nil, nil
	a.ui.Moving = true
}

// brokenSave stays over the board until a save can be played.
func (v *viewer) brokenSave(a *app, stage window.Rect) {
	if v.saves.broken == nil {
		return
	}
	const padding = 14
	u, about := a.ui, problem(a.ui.Language, "", v.saves.broken)
	width := min(stage.W-2*margin, 560)
	lines := u.Wrap(about.paragraphs[0], ui.Body, width-2*padding, 4)
	card := stage.Centred(width, 2*padding+44+float32(len(lines))*ui.LineHeight(ui.Body))
	card.Y = stage.Y + 2*margin
	u.Float(card, ui.Backdrop.Toward(ui.Bad, 0.12))
	u.Outline(card, ui.PanelRadius, 1.5, ui.Bad)
	card = card.Inset(padding, padding)
	head := card.CutTop(22, 3)
	if u.Button(ui.Button{ID: "dismiss", Glyph: "close", Style: ui.Quiet, Tip: u.Say("Close")}, head.CutRight(26, ui.Gap).Centred(26, 26)) {
		v.saves.broken = nil
	}
	u.Glyph("warning", head.CutLeft(18, ui.Gap).Centre(), 17, 0, ui.Bad)
	u.Text(u.Say("That save does not load. The last good match is shown."), head, ui.Label, window.Left, ui.Bad)
	u.Lines(lines, &card, ui.Body, window.Left, ui.Ink)
	u.Text(u.FitEnd(about.aside, ui.Small, card.W), card, ui.Small, window.Left, ui.Faint)
}
