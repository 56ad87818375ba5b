package game

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
	"tailpanic/engine/lineup"
	"tailpanic/engine/match/matchtest"
	"tailpanic/game/ui"
	"tailpanic/render/scene"
)

// place gives where a cell is on the first board.
func (u *user) place(cell grid.Cell) scene.Point {
	u.Helper()
	return u.app.ui.Boards()[0].OnScreen(scene.Centre(cell))
}

func (u *user) pointAt(cell grid.Cell) {
	u.input.Cursor = u.place(cell)
	u.do(ui.Input{})
}

func (u *user) drag(from, to grid.Cell) {
	start, end := u.place(from), u.place(to)
	u.hold(start.X, start.Y)
	u.hold(end.X, end.Y)
	u.release()
}

// bot answers by a list, one word a frame, and logs each frame's number and how many it has had.
func bot(words string) string {
	return fmt.Sprintf(`let asked = 0; function chooseSkills() { return ['stealth']; }
		function onFrame(s) { console.log('at ' + s.frame + ' after ' + asked++); return %q.split(' ')[s.frame]; }`, words)
}

// atBenchWith has a script run from a standing chaser, on a small board with two patches.
func atBenchWith(t *testing.T, text string) *user {
	u := newUser(t, Options{})
	path := u.file("evader.js", text)
	u.app.play(lineup.Lineup{Players: lineup.Players{u.file("idle.js", idleBot), path}, Map: u.file("map.json", encoded(matchtest.PlayScripted(`C..E./"..""/"....`, "", "")))})
	u.sees("of 149")
	u.key(ebiten.KeyHome)
	return u
}

func (u *user) goTo(frame int) {
	u.app.current().playback.Seek(frame)
	u.wait(0)
}

func TestAWatcherSeesNoTools(t *testing.T) {
	u := watching(t, hideAndSeek())
	u.pointAt(grid.Cell{X: 3, Z: 1})
	u.doesNotSee("patch")
	u.doesNotSee("Inspector")
	u.click("Workbench")
	u.pointAt(grid.Cell{X: 3, Z: 1})
	u.sees("(3,1): grass, patch 1 The chaser, outside this patch, would not see someone here")
}

func TestTheReasonAndTheCloudFollowTheView(t *testing.T) {
	u := atBenchWith(t, bot("f"))
	u.key(ebiten.KeyBracketRight)
	u.sees("Frame 1 of")
	u.goTo(4)
	u.sees("One way: the evader sees, and is not seen")
	u.sees("hidden: in grass patch 2, and the chaser is outside it · 2 cells")
	u.key(ebiten.KeyDigit2)
	u.sees("hidden: somewhere in grass patch 2 · 2 cells")
	u.doesNotSee("(3,1)")
	u.pointAt(grid.Cell{X: 4, Z: 1})
	u.sees("For all the chaser knows, the evader is here")
	u.key(ebiten.KeyDigit3)
	u.doesNotSee("For all the chaser knows")
	u.key(ebiten.KeyDigit4)
	u.sees("What the chaser sees")
	u.sees("What the evader sees")
}

func TestWhatIfChangesSightButFindsNobody(t *testing.T) {
	u := atBenchWith(t, bot("f"))
	u.goTo(4)
	u.drag(grid.Cell{}, grid.Cell{X: 4, Z: 1})
	u.sees("What if: the chaser stood on (4,1)?")
	u.sees("seen: both in patch 2")
	u.key(ebiten.KeyEscape)
	u.sees("One way")

	u.key(ebiten.KeyDigit2)
	for _, cell := range []grid.Cell{{X: 4, Z: 1}, {X: 3, Z: 1}} {
		u.drag(grid.Cell{}, cell)
		u.sees("What if: the chaser stood on " + cell.String() + "?")
		u.sees("Last seen at (3,0)")
		u.doesNotSee("both in")
		u.click("Put back")
	}
	u.press(ui.Ctrl(ebiten.KeyArrowRight), ui.Ctrl(ebiten.KeyDigit2))
	u.sees("What if: the chaser stood on (1,0)?")
	u.goTo(5)
	u.doesNotSee("What if")
}

func TestTheInspectorAndTheConsole(t *testing.T) {
	u := atBenchWith(t, bot("f stealth jump"))
	u.goTo(1)
	u.click("evader")
	u.sees("returned 'stealth' took")
	u.sees("wasted: no star for stealth")
	u.key(ebiten.KeyArrowRight)
	u.wait(1)
	u.sees("wasted: unknown word 'jump'")

	defer func(write func(string) error) { ui.Copy = write }(ui.Copy)
	var copied struct{ Frame int }
	ui.Copy = func(text string) error { return json.Unmarshal([]byte(text), &copied) }
	u.click("JSON")
	if u.sees("Copied the evader's state"); copied.Frame != 2 {
		t.Errorf("copied %+v", copied)
	}

	u.click("Console")
	u.click("at 7 after 7")
	u.sees("Frame 7 of")
	u.key(ebiten.KeyDigit2)
	u.doesNotSee("after")
	u.key(ebiten.KeyDigit1)
	u.click("Filter")
	u.enter("at 99")
	u.sees("at 99 after 99")
	u.doesNotSee("at 7 ")
}

func TestASaveKeepsThePlaceAndMarksTheChange(t *testing.T) {
	u := atBenchWith(t, bot("f l"))
	u.goTo(9)
	u.key(ebiten.KeyDigit3)
	u.file("evader.js", bot("f r"))
	u.sees("Saved: on frame 1 the evader answers 'right' in place of 'left'")
	for _, text := range []string{"Frame 9", "role: 'evader'", "(3,1) facing west"} {
		u.sees(text)
	}
	if view := u.app.current().view; view != ViewEvader {
		t.Errorf("the view is now %d", view)
	}
	u.key(ebiten.KeyO)
	u.sees("(3,1) facing east")
	u.key(ebiten.KeyO)

	u.file("evader.js", bot("f f")+"}")
	u.sees("SyntaxError")
	u.sees("(3,1) facing west")
	u.file("evader.js", bot("f f"))
	u.sees("(3,2) facing south")
	u.doesNotSee("SyntaxError")
	u.key(ebiten.KeyC)
	u.sees("Frame 1")
}

func TestABranchRemembersAndTheOriginalIsOneKeyAway(t *testing.T) {
	u := watching(t, hideAndSeek())
	u.app.remember(u.file("evader.js", bot("l l l back f")), "")
	u.goTo(3)
	u.key(ebiten.KeyB)
	u.click("evader.js")
	u.click("Play on")
	u.sees("Branch: on frame 3 the evader answers 'back' in place of no command")
	u.sees("of 149")
	u.goTo(5)
	u.sees("(3,0) facing north")
	u.key(ebiten.KeyF3)
	u.sees("at 5 after 5")
	u.key(ebiten.KeyO)
	u.sees("Frame 5 of 6")
	u.key(ebiten.KeyO)
	u.file("evader.js", bot("l l l r"))
	u.sees("(3,1) facing west")
	u.press(ui.Shift(ebiten.KeyO))
	u.sees("Frame 5 of 6")
}

func TestADroppedScriptRunsInsideAReplay(t *testing.T) {
	u := watching(t, hideAndSeek())
	u.goTo(4)
	u.drop(u.file("my-evader.js", bot("f blink - l")))
	u.click("Run inside")
	u.sees("First difference: on frame 3 the evader answers 'left' in place of no command")
	u.sees("Frame 4 of 6")
	u.click("Go")
	u.sees("but played no command, as recorded")
	u.file("my-evader.js", bot("f blink"))
	u.sees("Saved: on frame 3 the evader answers no command in place of 'left'")
	if got := u.app.current().chase().Frames[3].Commands[chase.Evader]; got != chase.Wait {
		t.Errorf("the match changed: %v", got)
	}
}

func TestConsoleRows(t *testing.T) {
	for text, want := range map[string]string{
		"": "", "abcdefgh": "abcdef|gh", "abcd efgh": "abcd|efgh", "a\n\nb": "a||b", "草地草地": "草地草|地", "1\n2\n3\n4": "1|2|3\n4",
	} {
		if got := strings.Join(inColumns(text, 6, 3), "|"); got != want {
			t.Errorf("%q: got %q", text, got)
		}
	}
}
