package game

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tailpanic/engine/games"
	"tailpanic/engine/grid"
	"tailpanic/engine/lineup"
	"tailpanic/engine/trails"
	"tailpanic/game/ui"
)

var trailsGame, huntGame = games.All[1], games.All[2]

func (u *user) playFor(frames int) {
	for range frames {
		u.wait(1.0001 / float64(u.app.party.lineup.Game.Rules.Rate))
	}
}

func TestTwoPeoplePlayTrailsFromTheHomeScreen(t *testing.T) {
	u := newUser(t, Options{})
	u.click("Trails")
	u.key(ebiten.KeyEnter)
	u.sees("Player 2")
	u.key(ebiten.KeyEnter)
	u.sees("Space stops")
	u.wait(countdownBeats + 0.1)
	// Red drives a loop out of its base and back. Blue drives two tiles, and stops.
	start := u.app.party.turn.match.Last().Place(trails.Blue)
	u.key(ebiten.KeyArrowUp)
	for i, key := range []ebiten.Key{ebiten.KeyD, ebiten.KeyD, ebiten.KeyS, ebiten.KeyA, ebiten.KeySpace} {
		if u.key(key); i == 2 {
			u.key(ebiten.KeyEnter)
		}
		u.playFor(1)
	}
	if got := u.app.party.turn.match.Last(); got.Scores()[trails.Red] != 11 || got.Place(trails.Blue) != start.Step(grid.North, 2) {
		t.Fatalf("the scores are %v, and blue is on %v", got.Scores(), got.Place(trails.Blue))
	}
	u.playFor(trails.Ticks + 10)
	u.wait(1)
	u.sees("Red wins!")
	u.key(ebiten.KeyV)
	u.sees("Replay")
	<-u.app.stored
	u.do(ui.Input{})
	if kept, err := games.ReadFile(u.app.recent.Entries[0].Ref); err != nil || games.Of(kept) != trailsGame {
		t.Error(kept, err)
	}
}

func TestTheWorkbenchServesEveryGame(t *testing.T) {
	for _, game := range games.All[1:] {
		t.Run(game.Name(), func(t *testing.T) {
			u := newUser(t, Options{})
			move := game.Rules.Actions[1]
			path := u.file("mine.js", "function onFrame(s) { if (s.frame === 3) console.log('third'); return 'dance'; }")
			players := lineup.Filled(game, []string{path, u.file("idle.js", "function onFrame() {}")})
			u.app.play(lineup.Lineup{Game: game, Players: players, Seed: new(uint32(1))})
			u.sees("'dance' is no action")
			u.sees("as given to onFrame")
			u.app.current().playback.Seek(10)
			u.key(ebiten.KeyF3)
			u.sees("third")

			if err := os.WriteFile(path, []byte("function onFrame(s) { return s.frame === 4 ? '"+move+"' : null; }"), 0o600); err != nil {
				t.Fatal(err)
			}
			u.sees("Saved: on frame 4 " + game.SeatName(0).String() + " answers '" + move + "' in place of no command")
			if frame := u.app.current().playback.Frame(); frame != 10 {
				t.Errorf("the save went to frame %d", frame)
			}
		})
	}
}

func TestTheInspectorSaysWhyAHunterDidNotMove(t *testing.T) {
	u := newUser(t, Options{})
	players := lineup.Filled(huntGame, []string{u.file("up.js", "function onFrame() { return 'up'; }"), u.file("idle.js", "function onFrame() {}")})
	u.app.play(lineup.Lineup{Game: huntGame, Players: players, Seed: new(uint32(1))})
	u.sees("it steps to")
	u.app.current().playback.Seek(3)
	u.sees("dropped: its cooldown is 3")
	u.app.current().playback.Seek(400)
	u.sees("blocked by a")
}

func TestAHuntersViewKeepsTheOthersScriptsAndScores(t *testing.T) {
	u := newUser(t, Options{})
	talker := u.file("talker.js", "let slot; function init(m, c) { slot = c.slot; } function onFrame(s) { if (!s.frame) console.log('slot' + slot); }")
	u.app.play(lineup.Lineup{Game: huntGame, Players: lineup.Filled(huntGame, []string{talker})})
	u.sees("Inspector")
	u.key(ebiten.KeyF3)
	u.sees("slot4")
	u.key(ebiten.KeyDigit3)
	u.sees("slot1")
	u.doesNotSee("slot4")
	u.key(ebiten.KeyW)
	u.app.current().playback.Seek(5)
	u.sees("?")
}

func TestAReplayOfTrailsIsTakenOver(t *testing.T) {
	r, err := games.ReadFile(filepath.Join("..", "engine", "games", "testdata", "format-1-trails.json"))
	if err != nil {
		t.Fatal(err)
	}
	u := newUser(t, Options{Replay: r, Frame: new(50)})
	u.key(ebiten.KeyB)
	u.click("A person")
	u.click("Play on")
	u.sees("Take over on frame 50")
	u.click("Start")
	u.sees("Space stops")
	if m := u.app.party.turn.match; m.LastFrame() != 50 || m.Players[trails.Blue].Name != "Player 1" {
		t.Error(m.LastFrame(), m.Players)
	}
}

func TestTheArenaPlaysTheGameOfTheHomeScreen(t *testing.T) {
	u := newUser(t, Options{Game: trailsGame})
	u.click("Arena")
	u.app.arena.form.players = [2]string{"rookie", u.file("idle.js", "function onFrame() {}")}
	u.app.arena.form.seeds[batchPage].Set("41-42")
	u.click("Start")
	u.sees("rookie beats idle.js in 2 of 2")
	u.click("42")
	u.sees("Seed 42")
	if game := u.app.current().game(); game != trailsGame {
		t.Error(game)
	}
}
