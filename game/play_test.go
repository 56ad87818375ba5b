package game

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
	"tailpanic/engine/lineup"
	"tailpanic/engine/match/matchtest"
	"tailpanic/engine/replay"
	"tailpanic/engine/textfile"
	"tailpanic/game/ui"
	"tailpanic/render/scene"
)

// sitDown goes through the lobby, and the countdown if there is one.
func (u *user) sitDown(l lineup.Lineup, rules playRules) {
	lobby := newLobby(u.app, eveningOf(l))
	lobby.rules.Turns, lobby.rules.Blind, lobby.rules.TwoRounds = rules.Turns, rules.Blind, rules.TwoRounds
	u.app.open(lobby)
	u.key(ebiten.KeyEnter)
	u.awaitRound(nil)
}

func (u *user) awaitRound(before *round) {
	for u.app.round == before || u.app.round.last() < 0 || u.app.dialog != nil {
		time.Sleep(time.Millisecond)
		u.wait(0)
	}
	if c, realTime := u.app.round.pace.(*clock); realTime {
		u.app.update(ui.Input{Seconds: max(0, c.beats*c.beat) + 0.01}, u.width, u.height, 1)
	}
}

func (u *user) sitDownTogether(board string, rules playRules) {
	u.sitDown(lineup.Lineup{Players: lineup.Players{lineup.Human, lineup.Human}, Map: u.file("map.json", encoded(matchtest.PlayScripted(board, "", "")))}, rules)
}

func (u *user) liftCurtain(whose string) {
	u.Helper()
	u.sees(whose + ", your turn")
	u.wait(0.5)
	u.key(ebiten.KeyEnter)
}

// playUntil lets the clock run until the screen says something.
func (u *user) playUntil(text string) {
	u.Helper()
	for range 2000 {
		if u.wait(0.1); strings.Contains(u.screen(), text) {
			u.wait(0.3)
			return
		}
	}
	u.Fatalf("nothing says %q in: %s", text, u.screen())
}

func commandsOf(r *round, role chase.Role) (words []string) {
	for _, frame := range r.table.Match.Frames {
		if command := frame.Commands[role]; command != chase.Wait {
			words = append(words, command.String())
		}
	}
	return words
}

func TestTwoPeoplePlayKeepTheirGameAndAskForARematch(t *testing.T) {
	u := newUser(t, Options{})
	u.app.out, u.app.wrote = filepath.Join(u.folder, "out.json"), func(string, error) {}
	u.sitDownTogether("C..../...../....E", playRules{})
	first := u.app.round
	u.key(ebiten.KeyS, ebiten.KeyS, ebiten.KeyD, ebiten.KeyArrowUp)
	u.input.Down = []ebiten.Key{ebiten.KeyD}
	u.playUntil("Player 1 wins!")
	u.input.Down = nil
	u.sees("Player 1   1 : 0   Player 2")
	if got := commandsOf(first, chase.Chaser); !slices.Equal(got, []string{"forward", "forward", "left", "forward", "forward", "forward"}) {
		t.Errorf("the chaser played %v", got)
	}
	if !slices.ContainsFunc(u.heard, func(c scene.Cue) bool { return c.Sound == scene.CaptureSound }) {
		t.Errorf("heard %v", u.heard)
	}
	u.key(ebiten.KeyV)
	u.sees("Agrees with the record")
	u.key(ebiten.KeyEscape, ebiten.KeyR)
	u.awaitRound(first)
	u.playUntil("Player 2 wins!")
	u.sees("1 : 1   Player 2")
	u.app.close()

	u.start(Options{})
	for i, path := range []string{"out.json", "out-2.json"} {
		for _, path := range []string{filepath.Join(u.folder, path), u.app.recent.Entries[1-i].Ref} {
			if r, err := replay.ReadFile(path); err != nil || r.Divergence != nil || r.Result().Captured != (i == 0) {
				t.Errorf("%s: %v", path, err)
			}
		}
	}
}

func TestTwoRoundsSwapRolesAndTheFirstChaserLosesATie(t *testing.T) {
	u := newUser(t, Options{})
	u.sitDownTogether("C./../E.", playRules{TwoRounds: true})
	u.key(ebiten.KeyS)
	u.playUntil("Now Player 2 chases, and wins with a capture by frame 1")
	first := u.app.round
	u.key(ebiten.KeyEnter)
	u.awaitRound(first)
	u.key(ebiten.KeyArrowDown)
	u.playUntil("Player 2 wins!")
	u.sees("Both captures took as long")
	u.sees("0 : 1   Player 2")
}

func TestASecondRoundThatIsLostCanBeSkipped(t *testing.T) {
	u := newUser(t, Options{})
	u.sitDownTogether("C./../E.", playRules{TwoRounds: true})
	u.key(ebiten.KeyS)
	u.playUntil("Round 2 (R)")
	first := u.app.round
	u.key(ebiten.KeyP, ebiten.KeyR)
	u.awaitRound(first)
	u.playUntil("Too late to beat frame 1: Player 1 has won.")
	u.click("Skip to the end")
	u.playUntil("The only capture")
	u.sees("1 : 0   Player 2")
}

func TestLosingFocusPausesAndKeepsATap(t *testing.T) {
	u := newUser(t, Options{})
	u.sitDownTogether("C...E", playRules{})
	u.wait(0.1)
	u.key(ebiten.KeyD)
	u.do(ui.Input{LostFocus: true})
	u.sees("Paused")
	before := u.app.round.time
	u.key(ebiten.KeyA)
	if u.wait(5); u.app.round.time != before || u.app.ui.Moving {
		t.Error("it plays on")
	}
	u.key(ebiten.KeyEscape)
	u.playUntil("48 s left")
	if got := commandsOf(u.app.round, chase.Chaser); !slices.Equal(got, []string{"left"}) {
		t.Errorf("the chaser played %v", got)
	}
}

func TestGamepadsWorkTheLobbyAndSteer(t *testing.T) {
	u := newUser(t, Options{})
	u.key(ebiten.KeyP)
	u.do(ui.Input{Pads: [2]ui.Pad{1: {Struck: ui.PadStart}}})
	u.awaitRound(nil)
	u.do(ui.Input{Pads: [2]ui.Pad{{Struck: ui.PadLeft}, {Struck: ui.PadA}}})
	u.playUntil("48 s left")
	if got := append(commandsOf(u.app.round, chase.Chaser), commandsOf(u.app.round, chase.Evader)...); !slices.Equal(got, []string{"right", "blink"}) {
		t.Errorf("they played %v", got)
	}
}

func TestByTurnsAClickIsAWholePlan(t *testing.T) {
	u := newUser(t, Options{})
	u.sitDownTogether("C......../........./........./........E", playRules{Turns: true})
	u.doesNotSee("frames left")
	u.key(ebiten.KeyEnter)
	u.liftCurtain("Player 1")
	for range 2 {
		place := u.place(grid.Cell{X: 8, Z: 3})
		u.hold(place.X, place.Y)
		u.release()
	}
	u.liftCurtain("Player 2")
	u.click("Wait for news")
	// Each is called back as the other comes near, and keeps to their plan.
	calls := 0
	for ; !u.app.round.table.Done; calls++ {
		u.wait(0.5)
		u.key(ebiten.KeyEnter)
	}
	if u.playUntil("Player 1 wins!"); calls > 14 {
		t.Errorf("%d presses", calls)
	}
}

func TestTakingOverASeat(t *testing.T) {
	u := watching(t, hideAndSeek())
	u.goTo(4)
	u.key(ebiten.KeyB)
	u.click("A person")
	u.click("Play on")
	u.sees("Take over on frame 4")
	u.key(ebiten.KeyEnter)
	u.awaitRound(nil)
	u.key(ebiten.KeyW, ebiten.KeyW, ebiten.KeyW)
	u.playUntil("wins!")
	r, err := replay.Parse(u.app.round.record.Encode())
	if err != nil || r.Divergence != nil || r.Frames[4].State.Sides != hideAndSeek().Frames[4].State.Sides || r.Frames[4].Commands[chase.Evader] != chase.Back {
		t.Errorf("got %v", err)
	}
}

func TestTheLessonCanBeFinishedByDoingAsItSays(t *testing.T) {
	u := newUser(t, Options{})
	u.click("Learn")
	ways := map[rune]ebiten.Key{'w': ebiten.KeyW, 'a': ebiten.KeyA, 's': ebiten.KeyS, 'd': ebiten.KeyD, 'q': ebiten.KeyQ}
	for _, step := range [][2]string{
		{"Walk up to", "sssddddd"}, {"Next to it is not enough", "s"},
		{"The rabbit is hiding", "dddd"}, {"There it is", "dwwd"},
		{"pick that one up", "ss"}, {"press Q to blink", "sq"}, {"only star", ""},
		{"pick that one up", "ss"}, {"press Q to blink", "sdq"}, {"Over you go", "a"},
		{"Stop on a portal", "ddddd"}, {"step off and on", "dd"},
		{"That is the whole game", ""},
	} {
		u.playUntil(step[0])
		for _, letter := range step[1] {
			u.key(ways[letter])
		}
	}
}

func TestSettingsLastAndADamagedFileIsSetAside(t *testing.T) {
	u := newUser(t, Options{})
	u.press(ui.Ctrl(ebiten.KeyComma))
	u.click("Mute")
	u.click("Reduced")
	u.click("W")
	u.key(ebiten.KeySpace, ebiten.KeyK)
	u.app.close()
	u.start(Options{})
	if s := u.app.settings; u.volume != 0 || !s.ReducedMotion || s.Keys[0][0] != ebiten.KeyK || s.Keys[1][4] != ebiten.KeyW {
		t.Errorf("got %+v", s)
	}

	path, _ := textfile.ConfigPath("settings.json")
	for _, damage := range []string{`{"volume": 0.`, `{"volume": 7}`, `{"keys": [["Q"]]}`, `[]`} {
		_ = os.WriteFile(path, []byte(damage), 0o600)
		u.start(Options{})
		u.sees("Your settings could not be read")
		aside := u.app.dialog.(*message).aside
		if kept, _ := os.ReadFile(aside); string(kept) != damage || u.volume == 0 {
			t.Errorf("%s: kept %q", damage, kept)
		}
	}
	const newer = `{"format": 2, "volume": "loud"}`
	_ = os.WriteFile(path, []byte(newer), 0o600)
	u.start(Options{})
	u.press(ui.Ctrl(ebiten.KeyM))
	u.app.close()
	if kept, _ := os.ReadFile(path); string(kept) != newer {
		t.Errorf("a later version's file became %s", kept)
	}
}

func TestOnlyTheOldestOfOurOwnGamesArePruned(t *testing.T) {
	folder, when := t.TempDir(), time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC)
	for i := range mostGames + 3 {
		name := when.Format("game-2006-01-02-150405.json")
		if i == 0 {
			name = "game-of-my-life.json"
		}
		if path := filepath.Join(folder, name); os.WriteFile(path, nil, 0o600) != nil || os.Chtimes(path, when, when) != nil {
			t.Fatal(path)
		}
		when = when.Add(time.Second)
	}
	pruneGames(folder)
	if left, _ := os.ReadDir(folder); len(left) != mostGames+1 || left[0].Name() != "game-2027-01-01-000003.json" {
		t.Errorf("%d are left, from %s", len(left), left[0].Name())
	}
}

func TestZoomKeepsTheCellUnderTheMouseAndADragPans(t *testing.T) {
	u := watching(t, matchtest.Random(1))
	u.key(ebiten.KeyW)
	cell := grid.Cell{X: 9, Z: 16}
	u.pointAt(cell)
	before := u.place(grid.Cell{})
	u.do(ui.Input{Wheel: 3})
	if u.sees(cell.String() + ":"); u.place(grid.Cell{}) == before {
		t.Error("it did not zoom")
	}
	from := u.place(cell)
	u.hold(from.X, from.Y)
	u.hold(from.X+60, from.Y-40)
	u.release()
	u.sees(cell.String() + ":")
	if u.press(ui.Ctrl(ebiten.KeyDigit0)); u.place(grid.Cell{}) != before {
		t.Error("it did not go back")
	}
}
