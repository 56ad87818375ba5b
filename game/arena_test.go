package game

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"tailpanic/engine/arena"
	"tailpanic/game/ui"
)

// inArena opens a page, with the quickest bots in every seat.
func (u *user) inArena(page arenaPage, seeds string) {
	u.key(ebiten.KeyA, ebiten.KeyDigit1+ebiten.Key(page))
	f, idle := &u.app.arena.form, u.file("chaser.js", idleBot)
	u.file("evader.js", idleBot)
	f.players, f.versions, f.against = [2]string{"rookie", "rookie"}, [2]string{"rookie", idle}, "rookie"
	f.rivals, f.teams = [2]string{"rookie", "rookie"}, []string{"rookie", "rookie"}
	f.seeds[page].Set(seeds)
}

// watchUntil lets the channel run, and waits for its matches, until the screen says something.
func (u *user) watchUntil(text string) {
	u.Helper()
	for patience := time.Now().Add(time.Minute); !strings.Contains(u.screen(), text); u.wait(0.2) {
		if time.Now().After(patience) {
			u.Fatalf("nothing says %q in: %s", text, u.screen())
		}
	}
}

func TestABatchCanBeCancelledAndItsMatchesOpened(t *testing.T) {
	u := newUser(t, Options{})
	u.inArena(batchPage, "1-1000000")
	u.click("Start")
	u.sees("rookie catches rookie")
	u.key(ebiten.KeyEscape)
	u.sees("Start")
	u.app.arena.form.seeds[batchPage].Set("700-705")
	u.key(ebiten.KeyEnter)
	u.sees("6 of 6 matches")
	worst := u.app.arena.runs[batchPage].report.(*arena.BatchReport).Evader.Worst[0]
	u.click(fmt.Sprint(worst.Seed))
	u.sees(fmt.Sprintf("of %d Live match Seed %d", worst.EndFrame, worst.Seed))
	u.key(ebiten.KeyEscape)
	u.sees("6 of 6 matches")
}

func TestAComparisonListsWhatGotWorse(t *testing.T) {
	u := newUser(t, Options{})
	u.inArena(comparePage, "")
	u.key(ebiten.KeyEnter)
	u.sees("60 of 2000 matches")
	u.sees("chaser.js is worse than rookie.")
	u.click("New: escaped")
	u.sees("Live match")
}

func TestATournamentsCellsOpenAndItsTablesAreSaved(t *testing.T) {
	u := newUser(t, Options{})
	u.inArena(tournamentPage, "1-3")
	u.drop(filepath.Join(u.folder, "chaser.js"))
	u.key(ebiten.KeyEnter)
	u.sees("18 of 18 matches")
	u.click("CSV")
	u.key(ebiten.KeyEnter)
	u.sees("Saved")
	if text, _ := os.ReadFile(filepath.Join(u.folder, "tournament.csv")); !strings.Contains(string(text), "rookie (2)") {
		t.Errorf("got %s", text)
	}
	u.click("0/3")
	u.click("Round 1: escaped")
	u.sees("Live match")
}

func TestARankedMatchPlaysBothRoundsAndSaysWhy(t *testing.T) {
	u := newUser(t, Options{})
	u.inArena(rankedPage, "1")
	u.key(ebiten.KeyEnter)
	for _, text := range []string{"Round 1 of 2", "rookie catches rookie (2) on frame", "Slow motion", "Round 2 of 2", "rookie (2) wins! Both captures took as long"} {
		u.watchUntil(text)
	}
	u.click("Study round 2")
	u.sees("Agrees with the record")
	u.key(ebiten.KeyEscape)
	u.click("Close")
	u.sees("CHALLENGER")
}

func TestTheArenaAndTheChannelInChinese(t *testing.T) {
	for page, text := range map[arenaPage]string{batchPage: "3 / 3 局", comparePage: "6 / 6 局", tournamentPage: "6 / 6 局"} {
		u := inChinese(t, Options{})
		u.inArena(page, "1-3")
		u.readsChinese("开始")
		u.key(ebiten.KeyEnter)
		u.readsChinese(text)
	}
	u := inChinese(t, Options{})
	u.inArena(channelPage, "")
	u.key(ebiten.KeyEnter)
	for _, text := range []string{"第 1 局", "第 2 局", "等级分", "第 1 局"} {
		u.watchUntil(text)
		u.press(ui.Key(ebiten.KeyArrowUp))
		u.readsChinese(text)
	}
}
