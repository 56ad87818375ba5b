package game

import (
	"context"
	"errors"
	"path/filepath"
	"strings"

	"tailpanic/engine/chase"
	"tailpanic/engine/lineup"
	"tailpanic/engine/match"
	"tailpanic/engine/replay"
	"tailpanic/engine/script"
	"tailpanic/engine/story"
	"tailpanic/engine/textfile"
	"tailpanic/game/ui"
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

// play reads a lineup's files afresh, and watches the match.
func (a *app) play(l lineup.Lineup) {
	l.Server = a.server
	await(a, "Getting the match ready…", func(ctx context.Context) (*match.Fixture, error) { return l.Fixture(ctx, a.pool) },
		func(fixture *match.Fixture, err error) {
			if err != nil {
				a.couldNotPlay(l, err)
				return
			}
			a.watch(a.startLive(l, fixture, nil))
		})
}

func (a *app) couldNotPlay(l lineup.Lineup, err error) {
	if a.viewer != nil && !a.viewer.show.record.Over() {
		a.goHome()
	}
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
	var scripts []string
	for _, ref := range refs {
		if !script.IsFile(ref) {
			a.openReplay(ref)
			return
		}
		scripts = append(scripts, ref)
	}
	scripts = scripts[:min(len(scripts), len(chase.Roles))]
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

// unquoted undoes what "copy as path" adds to a name.
func unquoted(text string) string { return strings.Trim(strings.TrimSpace(text), `"'<>`) }

const pasteAdvice = "Pasting needs xclip, xsel or wl-clipboard on Linux."

func (a *app) paste() {
	await(a, "Reading the clipboard…", func(context.Context) (string, error) { return ui.Paste() }, func(text string, err error) {
		const longestRef = 2048
		switch text = unquoted(text); {
		case err != nil:
			a.open(newLinkDialog("The clipboard is empty, or cannot be read. " + pasteAdvice))
		case text == "" || textfile.OneLine(text, longestRef) != text:
			a.open(newLinkDialog("The clipboard holds no link, match id or file name."))
		default:
			a.openFiles([]string{text})
		}
	})
}
