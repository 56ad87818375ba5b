package game

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"tailpanic/engine/chase"
	"tailpanic/engine/lineup"
	"tailpanic/engine/match"
	"tailpanic/engine/replay"
	"tailpanic/engine/script"
	"tailpanic/engine/story"
)

// watch puts a show in the viewer. The viewpoint and the speed carry over from the one before.
func (a *app) watch(s *show) {
	if before := a.current(); before != nil && before != s {
		before.stop()
		if a.viewer != nil {
			s.viewpoint, s.playback.speed = before.viewpoint, before.playback.speed
		}
	}
	a.viewer, a.home.backdrop = newViewer(s), nil
	a.ui.Focus("")
	if s.lineup != nil {
		a.home.players = s.lineup.Players
		for _, player := range s.lineup.Players {
			if script.IsFile(player) {
				a.remember(player, "")
			}
		}
	}
}

func (a *app) goHome() {
	a.viewer.show.stop()
	a.viewer = nil
	a.ui.Focus("")
	a.home.startBackdrop(a)
}

// play reads a lineup's files afresh, and watches the match. What was on show stays until both
// scripts have loaded, so that a typing mistake loses nothing.
func (a *app) play(l lineup.Lineup) {
	const text = "Getting the match ready…"
	l.Server = a.server
	await(a, text, func(ctx context.Context) (*match.Fixture, error) { return l.Fixture(ctx, a.pool) }, func(fixture *match.Fixture, err error) {
		if err != nil {
			a.couldNotPlay(l, err)
			return
		}
		await(a, text, a.startLive(l, fixture, nil).waitForStart, func(s *show, err error) {
			if err != nil {
				a.couldNotPlay(l, err)
				return
			}
			a.watch(s)
		})
	})
}

// reportIfItFails is for a live show that is on the screen before its scripts have loaded.
func (a *app) reportIfItFails(s *show) {
	a.jobs.Go(func() {
		if _, err := s.waitForStart(a.ctx); err != nil && !errors.Is(err, context.Canceled) {
			a.post(func() {
				if a.viewer != nil && a.viewer.show == s {
					a.goHome()
				}
				a.couldNotPlay(*s.lineup, err)
			})
		}
	})
}

func (a *app) couldNotPlay(l lineup.Lineup, err error) {
	a.open(problem("The match cannot start", err, choice{label: "Try again", glyph: "again", do: func() { a.play(l) }}))
}

// openReplay opens a file, a link or a match id.
func (a *app) openReplay(ref string) {
	await(a, "Opening "+ref, func(ctx context.Context) (*replay.Replay, error) { return replay.Open(ctx, ref, a.server) },
		func(r *replay.Replay, err error) {
			if summary, ok := errors.AsType[*replay.Summary](err); ok {
				a.offerToFetch(summary)
			} else if err != nil {
				a.open(problem("That replay cannot be opened", err))
			} else {
				a.showReplay(ref, r)
			}
		})
}

func (a *app) showReplay(ref string, r *replay.Replay) {
	s := newShow(*r)
	s.ref = ref
	a.watch(s)
	a.remember(ref, versus(&r.Match))
}

func versus(m *match.Match) string {
	return m.Players[chase.Chaser].Name + " vs " + m.Players[chase.Evader].Name
}

func (a *app) offerToFetch(summary *replay.Summary) {
	offer := &message{title: "This is not a whole replay", paragraphs: []string{"It is " + summary.What + ", with no map or commands. The server has the rest."}}
	for _, pointer := range summary.Matches {
		offer.choices = append(offer.choices, choice{label: "Fetch " + pointer.Title, glyph: "link", do: func() { a.openReplay(pointer.Ref) }})
	}
	a.open(offer)
}

// openFiles takes what was dropped, pasted or picked: a replay, or one or two scripts.
func (a *app) openFiles(refs []string) {
	scripts := slices.DeleteFunc(slices.Clone(refs), func(ref string) bool { return !script.IsFile(ref) })
	if len(scripts) == 0 {
		a.openReplay(refs[max(0, slices.IndexFunc(refs, replayFiles.has))])
		return
	}
	// Those named after a role go first, as in a dropped folder that holds more.
	rank := func(path string) int {
		if role, named := roleInName(path); named {
			return int(role)
		}
		return len(chase.Roles)
	}
	slices.SortStableFunc(scripts, func(a, b string) int { return rank(a) - rank(b) })
	seat := func(role chase.Role) {
		l := lineup.Lineup{Players: a.home.players}
		if a.viewer != nil && a.viewer.show.lineup != nil {
			l = *a.viewer.show.lineup
		}
		l.Players[role] = scripts[0]
		if len(scripts) > 1 {
			l.Players[role.Opponent()] = scripts[1]
		}
		a.play(l)
	}
	if role, named := roleInName(scripts[0]); named {
		seat(role)
		return
	}
	ask := &message{title: "Which side does it play?", paragraphs: []string{filepath.Base(scripts[0])}}
	for _, role := range chase.Roles {
		ask.choices = append(ask.choices, choice{label: story.Title(role), role: &role, do: func() { seat(role) }})
	}
	a.open(ask)
}

// roleInName gives the one role that a file is named after.
func roleInName(path string) (role chase.Role, named bool) {
	name := strings.ToLower(filepath.Base(path))
	chaser, evader := strings.Contains(name, chase.Chaser.String()), strings.Contains(name, chase.Evader.String())
	if evader {
		role = chase.Evader
	}
	return role, chaser != evader
}
