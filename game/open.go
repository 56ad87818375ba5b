package game

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"tailpanic/engine/arena"
	"tailpanic/engine/chase"
	"tailpanic/engine/games"
	"tailpanic/engine/lineup"
	"tailpanic/engine/replay"
	"tailpanic/engine/script"
	"tailpanic/engine/story"
)

// play reads a lineup's files afresh, and watches the match. What was on show stays until both
// scripts have loaded, so that a typing mistake loses nothing.
func (a *app) play(l lineup.Lineup) {
	text := a.ui.Say("Getting the match ready…")
	l.Server = a.server
	await(a, text, func(ctx context.Context) (*lineup.Ready, error) { return l.Ready(ctx, a.pool) }, func(ready *lineup.Ready, err error) {
		if err != nil {
			a.couldNotPlay(l, err)
			return
		}
		await(a, text, a.startLive(ready, nil).waitForStart, func(s *show, err error) {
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
	a.open(problem(a.ui.Language, "The match cannot start", err, choice{label: a.ui.Say("Try again"), glyph: "again", do: func() { a.play(l) }}))
}

// openReplay opens a file, a link or a match id.
func (a *app) openReplay(ref string) {
	await(a, a.ui.Say("Opening %s", ref), func(ctx context.Context) (games.Record, error) { return games.Open(ctx, ref, a.server) },
		func(r games.Record, err error) {
			if summary, ok := errors.AsType[*replay.Summary](err); ok {
				a.offerToFetch(ref, summary)
			} else if err != nil {
				a.open(problem(a.ui.Language, "That replay cannot be opened", err))
			} else {
				a.showReplay(ref, r)
			}
		})
}

func (a *app) showReplay(ref string, r games.Record) {
	s := a.newShow(r)
	s.ref = ref
	a.watch(s)
	a.remember(ref, versus(r))
}

// offerToFetch asks before it goes to a server that the user has not just named.
func (a *app) offerToFetch(ref string, summary *replay.Summary) {
	watchBoth := func() {
		a.broadcastRanked(func(ctx context.Context) (*arena.RankedMatch, error) {
			return arena.FetchRanked(ctx, summary, a.server)
		})
	}
	if address, _ := replay.Address(ref, a.server); address != "" && summary.IsRanked() {
		watchBoth()
		return
	}
	offer := &message{title: a.ui.Say("This is not a whole replay"), paragraphs: []string{a.ui.Say("It is %s, with no map or commands. The server has the rest.", summary.What)}}
	if pointer := summary.Matches[0]; summary.IsRanked() {
		offer.choices = []choice{{label: a.ui.Say("Fetch both rounds"), glyph: "link", do: watchBoth}}
	} else {
		offer.choices = []choice{{label: a.ui.Say("Fetch %s", pointer.Title), glyph: "link", do: func() { a.openReplay(pointer.Ref) }}}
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
	if a.inArena && a.viewer == nil && a.round == nil && a.party == nil && a.channel == nil {
		a.arena.form.take(a.arena.page, scripts)
		return
	}
	game := a.game
	if a.viewer != nil {
		game = a.viewer.show.game()
	}
	if game = gameNamedIn(scripts[0], game); game != games.Chase {
		var players lineup.Players
		first := 0
		if a.viewer != nil && a.viewer.show.game() == game && len(scripts) == 1 {
			first = a.inspected()
		}
		copy(players[first:game.Seats()], scripts)
		a.seatScripts(game, players)
		return
	}
	// Those named after a role go first, as in a dropped folder that holds more.
	rank := func(path string) int {
		if role, named := lineup.RoleInName(path); named {
			return int(role)
		}
		return len(chase.Roles)
	}
	slices.SortStableFunc(scripts, func(a, b string) int { return rank(a) - rank(b) })
	seat := func(role chase.Role) {
		var players lineup.Players
		players[role] = scripts[0]
		if len(scripts) > 1 {
			players[role.Opponent()] = scripts[1]
		}
		a.seatScripts(games.Chase, players)
	}
	if role, named := lineup.RoleInName(scripts[0]); named {
		seat(role)
		return
	}
	ask := &message{title: a.ui.Say("Which side does it play?"), paragraphs: []string{filepath.Base(scripts[0])}}
	for _, role := range chase.Roles {
		ask.choices = append(ask.choices, choice{label: a.ui.Word(story.Title(role)), role: &role, do: func() { seat(role) }})
	}
	a.open(ask)
}

// gameNamedIn gives the game that a script is named after, or else the one at hand.
func gameNamedIn(path string, atHand games.Game) games.Game {
	if _, named := lineup.RoleInName(path); named {
		return games.Chase
	}
	for _, other := range games.All {
		if strings.EqualFold(filepath.Base(path), other.Name()+".js") && other.Rules != atHand.Rules {
			return other
		}
	}
	return atHand
}

// seatScripts plays scripts in the match on show. In a replay they may instead only watch.
func (a *app) seatScripts(game games.Game, players lineup.Players) {
	fresh := lineup.Lineup{Game: game}
	if game == a.game {
		fresh.Players = a.home.players
	}
	play := func(l lineup.Lineup) {
		for role, player := range players {
			l.Players[role] = cmp.Or(player, l.Players[role])
		}
		a.play(l)
	}
	switch {
	case a.viewer == nil || a.viewer.show.game() != game:
		play(fresh)
	case a.viewer.show.lineup != nil:
		play(*a.viewer.show.lineup)
	default:
		a.open(&message{
			title:      a.ui.Say("Run it inside this replay?"),
			paragraphs: []string{a.ui.Say("It is then given what its side saw. Its logs and drawings appear in this match, with the first frame on which it answers differently.")},
			choices: []choice{
				{label: a.ui.Say("Run inside"), glyph: "bug", do: func() { a.runInside(players) }},
				{label: a.ui.Say("Play a new match"), glyph: "play", do: func() { play(fresh) }},
			},
		})
	}
}

func sameFile(a, b string) bool {
	first, err := os.Stat(a)
	second, otherErr := os.Stat(b)
	return err == nil && otherErr == nil && os.SameFile(first, second)
}
