package game

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"tailpanic/engine/arena"
	"tailpanic/engine/chase"
	"tailpanic/engine/client"
	"tailpanic/engine/league/wire"
	"tailpanic/engine/replay"
	"tailpanic/engine/words"
	"tailpanic/game/ui"
	"tailpanic/render/scene"
	"tailpanic/render/window"
)

// leagueScreen shows a server's leaderboard and its players' matches. It asks no server until told to.
type leagueScreen struct {
	address ui.Field
	server  *client.Client // nil until connected
	players []wire.Standing
	chosen  wire.ID
	profile *wire.Profile // of the chosen player; nil while it is fetched
	trouble error         // with that

	board, history ui.List
}

func (a *app) openLeague() {
	s := &leagueScreen{
		address: ui.Field{ID: "server", Placeholder: words.Verbatim(replay.Site)},
		board:   ui.List{ID: "players", RowHeight: 44, Inert: true}, history: ui.List{ID: "history", RowHeight: 48, Inert: true},
	}
	s.address.Set(cmp.Or(a.server, a.settings.League))
	a.stopBackdrop()
	a.league = s
	a.ui.Focus("")
	if s.address.Text() != "" {
		s.connect(a)
	}
}

func (s *leagueScreen) connect(a *app) {
	server, err := client.New(unquoted(s.address.Text()))
	if err != nil {
		a.open(problem(a.ui.Language, "The league cannot be shown", err))
		return
	}
	await(a, a.ui.Say("Opening %s", server.Server), server.Leaderboard, func(board wire.Leaderboard, err error) {
		if err != nil {
			a.open(problem(a.ui.Language, "The league cannot be shown", err))
			return
		}
		s.server, s.players = server, board.Players
		if a.ui.Focus(""); a.settings.League != server.Server {
			a.change(func(s *settings) { s.League = server.Server })
		}
		if len(s.players) > 0 {
			s.choose(a, max(0, s.chosenRow()))
		}
	})
}

func (s *leagueScreen) chosenRow() int {
	return slices.IndexFunc(s.players, func(p wire.Standing) bool { return p.UserID == s.chosen })
}

func (s *leagueScreen) choose(a *app, row int) {
	server, id := s.server, s.players[row].UserID
	s.chosen, s.profile, s.trouble = id, nil, nil
	s.board.Reveal(row)
	a.jobs.Go(func() {
		profile, err := server.Profile(a.ctx, id)
		a.post(func() {
			if s.server == server && s.chosen == id {
				s.profile, s.trouble = &profile, err
			}
		})
	})
}

func (s *leagueScreen) update(a *app) {
	u := a.ui
	area := u.Area.Inset(margin, margin)
	s.topBar(a, area.CutTop(ui.Control+6, margin))
	if len(s.players) == 0 {
		u.Box(area, ui.PanelRadius, ui.Panel)
		about := u.Say("Type the address of the site, or of a league that someone runs with tailpanic serve, and press Enter.")
		if s.server != nil {
			about = u.Say("Nobody has joined yet.")
		}
		emptyPage(u, area, "flag", u.Say("League"), about)
		return
	}
	s.leaderboard(a, area.CutLeft(min(420, area.W*0.38), margin))
	u.Box(area, ui.PanelRadius, ui.Panel)
	s.player(a, area.Inset(20, 18))
}

func (s *leagueScreen) topBar(a *app, bar window.Rect) {
	u := a.ui
	if u.Button(ui.Button{ID: "home", Glyph: "home", Tip: u.Say("Home"), Keys: "Esc"}, bar.CutLeft(bar.H, margin)) || u.Pressed(ui.Key(ebiten.KeyEscape)) {
		a.later(a.goHome)
	}
	typing := u.Focused() == s.address.ID
	follow := ui.Button{Label: u.Say("Follow live"), Glyph: "eye", Tip: u.Say("Show new matches as they finish"), Keys: "F", Disabled: s.server == nil}
	connect := ui.Button{ID: "connect", Label: u.Say("Connect"), Glyph: "link", Style: ui.Primary}
	if s.server != nil {
		connect.Label, connect.Glyph, connect.Style, connect.Tip, connect.Keys = u.Say("Refresh"), "again", ui.Plain, u.Say("Refresh"), "F5"
		follow.Style = ui.Primary
	}
	if u.Button(follow, bar.CutRight(u.ButtonWidth(follow), ui.Gap)) || s.server != nil && !typing && u.Pressed(ui.Key(ebiten.KeyF)) {
		server := s.server
		a.later(func() {
			a.broadcastOnceReady(func(ctx context.Context) (arena.Programme, error) {
				return arena.Follow(ctx, server, arena.FollowInterval)
			})
		})
	}
	pressed := u.Button(connect, bar.CutRight(u.ButtonWidth(connect), ui.Gap))
	if u.Field(&s.address, bar) || pressed || u.Pressed(ui.Key(ebiten.KeyF5)) || s.server == nil && u.Focused() == "" && u.Pressed(ui.Key(ebiten.KeyEnter)) {
		a.later(func() { s.connect(a) })
	}
}

func portraitOf(p wire.Person) (chase.Role, string) {
	animal, _ := p.Animal.(string)
	return chase.Chaser, animal
}

// rowButton makes a row of a list a thing to press.
func rowButton(u *ui.UI, id string, row window.Rect, face scene.Colour) (pressed bool) {
	touch := u.Target(id, row)
	if touch.Hovered {
		face = ui.Raised.Toward(ui.Ink, 0.06)
	}
	u.Box(row, ui.Radius, face)
	return touch.Clicked
}

func (s *leagueScreen) leaderboard(a *app, area window.Rect) {
	u := a.ui
	u.Box(area, ui.PanelRadius, ui.Panel)
	area = area.Inset(10, 12)
	u.Text(u.Say("LEADERBOARD"), area.CutTop(22, 4).Inset(10, 0), ui.Caption, window.Left, ui.Dim)
	for key, step := range map[ebiten.Key]int{ebiten.KeyArrowUp: -1, ebiten.KeyArrowDown: 1} {
		if row := s.chosenRow() + step; u.Focused() != s.address.ID && u.Pressed(ui.Key(key)) && row >= 0 && row < len(s.players) {
			a.later(func() { s.choose(a, row) })
		}
	}
	u.List(&s.board, area, len(s.players), func(i int, row window.Rect) {
		player, face, colour := s.players[i], ui.Panel, ui.Faint
		if player.UserID == s.chosen {
			face = ui.Raised
		}
		if player.Rank <= 3 {
			colour = ui.Accent
		}
		if rowButton(u, fmt.Sprint("player ", i), row.Inset(0, 1), face) {
			a.later(func() { s.choose(a, i) })
		}
		row = row.Inset(10, 4)
		u.Text(fmt.Sprint(player.Rank), row.CutLeft(24, 10), ui.Strong, window.Right, colour)
		u.Art(scene.Portrait(portraitOf(player.Person)), row.CutLeft(row.H, 10), scene.White)
		u.Text(fmt.Sprintf("%.0f", player.RankScore), row.CutRight(56, ui.Gap), ui.Strong, window.Right, ui.Ink)
		u.Text(u.Word(nameOf(player.Name)), row, ui.Label, window.Left, ui.Ink)
	})
}

func (s *leagueScreen) player(a *app, area window.Rect) {
	u, player := a.ui, s.players[max(0, s.chosenRow())]
	head := area.CutTop(76, 14)
	u.Art(scene.Portrait(portraitOf(player.Person)), head.CutLeft(head.H, 16), scene.White)
	head.CutRight(u.Text(fmt.Sprintf("%.0f", player.RankScore), head, ui.Huge, window.Right, ui.Accent), 16)
	u.Text(u.Word(nameOf(player.Name)), head.CutTop(46, 0), ui.Title, window.Left, ui.Ink)
	u.Text(u.Say("Rank %d", player.Rank), head.CutTop(22, 0), ui.Body, window.Left, ui.Faint)
	u.Text(u.Say("LATEST RANKED MATCHES"), area.CutTop(22, 4), ui.Caption, window.Left, ui.Dim)
	switch {
	case s.profile == nil:
		u.Spinner(area.CutTop(120, 0).Centre(), 22)
	case s.trouble != nil:
		u.Lines(u.Wrap(u.Say("The history cannot be shown: %v", s.trouble), ui.Body, area.W, 4), &area, ui.Body, window.Left, ui.Bad)
	case len(s.profile.History) == 0:
		u.Text(u.Say("No ranked match yet."), area.CutTop(30, 0), ui.Body, window.Left, ui.Faint)
	default:
		u.List(&s.history, area, len(s.profile.History), func(i int, row window.Rect) { s.result(a, s.profile.History[i], row.Inset(0, 2)) })
	}
}

func (s *leagueScreen) result(a *app, r wire.Result, row window.Rect) {
	u, server := a.ui, s.server
	if rowButton(u, "match "+string(r.RankedMatchID), row, ui.Sunken.Faded(0.55)) {
		a.later(func() {
			a.broadcastRanked(func(ctx context.Context) (*arena.RankedMatch, error) {
				return arena.OpenRanked(ctx, server.RankedLink(r.RankedMatchID), server.Server)
			})
		})
	}
	word, colour := u.Say("lost"), ui.Bad
	if r.Won {
		word, colour = u.Say("won"), ui.Good
	}
	own, rivals := r.Round1CaptureFrame, r.Round2CaptureFrame
	if !r.IsChallenger {
		own, rivals = rivals, own
	}
	chased, ran := u.Say("made no capture"), u.Say("escaped")
	if own != nil {
		chased = u.Say("captured on frame %d", *own)
	}
	if rivals != nil {
		ran = u.Say("was caught on frame %d", *rivals)
	}
	row = row.Inset(14, 3)
	u.Text(word, row.CutLeft(44, ui.Gap), ui.Strong, window.Left, colour)
	u.Glyph("play", row.CutRight(18, 14).Centre(), 16, 0, ui.Faint)
	u.Text(fmt.Sprintf("%+.0f", r.ScoreDelta), row.CutRight(40, 12), ui.Strong, window.Right, colour)
	u.Text(time.UnixMilli(r.CreatedAt).Format("01-02 15:04"), row.CutRight(76, ui.Gap), ui.Small, window.Right, ui.Dim)
	u.Text(u.Word(nameOf(r.Rival())), row.CutTop(21, 0), ui.Label, window.Left, ui.Ink)
	u.Text(chased+" · "+ran, row, ui.Small, window.Left, ui.Faint)
}
