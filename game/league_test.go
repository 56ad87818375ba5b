package game

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tailpanic/engine/league/leaguetest"
)

func TestTheLeagueScreen(t *testing.T) {
	l := leaguetest.Start(t.TempDir())
	t.Cleanup(l.Stop)
	ada, _ := l.Join("ada"), l.Join("bob")
	l.Play(ada)
	u := newUser(t, Options{})
	u.app.server = ""
	u.click("League")
	u.sees("Type the address")
	u.app.ui.Focus("server")
	u.enter("club")
	u.sees("must begin with http")
	u.key(ebiten.KeyEscape)
	u.app.league.address.Set(l.Server.URL)
	u.click("Connect")
	u.sees("Rank 1")
	u.sees("+16")
	u.key(ebiten.KeyArrowDown)
	u.sees("Rank 2")
	u.sees("-9")
	u.click("lost")
	u.sees("Round 1 of 2")
	u.key(ebiten.KeyEscape)
	u.sees("LEADERBOARD")
	u.key(ebiten.KeyF)
	u.sees("Round 1 of 2")
	u.key(ebiten.KeyEscape, ebiten.KeyEscape)
	u.sees("WATCH BOTS")
	if u.app.settings.League != l.Server.URL {
		t.Errorf("the settings have %q", u.app.settings.League)
	}
}
