package game

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tailpanic/engine/games"
	"tailpanic/engine/lineup"
	"tailpanic/engine/match"
	"tailpanic/engine/match/matchtest"
	"tailpanic/engine/replay"
	"tailpanic/engine/script"
	"tailpanic/game/ui"
)

const idleBot = "function chooseSkills() { return []; }\nfunction onFrame() {}\n"

// hideAndSeek ends with a capture on frame 6.
func hideAndSeek() *match.Match {
	return matchtest.PlayScripted(`C..E/..."`, "f l speed - - f", "f blink")
}

func encoded(m *match.Match) string { return string((&replay.Replay{Match: *m}).Encode()) }

func TestChoosingAMatchByMouse(t *testing.T) {
	u := newUser(t, Options{})
	u.click("EVADER")
	u.click("rookie")
	u.click("Random")
	u.do(ui.Input{Typed: "12x"})
	u.click("Watch a match")
	u.sees(`not "12x"`)
	u.click("Close")
	u.click("12x")
	u.press(ui.Ctrl(ebiten.KeyA))
	u.enter("12")
	u.sees("Live match Seed 12")
	u.sees("EVADER 0 rookie")
}

func TestChoosingAMatchByKeys(t *testing.T) {
	u := newUser(t, Options{})
	u.key(ebiten.KeyTab, ebiten.KeyTab, ebiten.KeyTab, ebiten.KeyEnter, ebiten.KeyArrowUp, ebiten.KeyEnter)
	u.sees("CHASER rookie")
	u.key(ebiten.KeyTab, ebiten.KeyTab)
	u.enter("7")
	u.sees("Live match Seed 7")
	u.key(ebiten.KeyEscape)
	u.sees("CHASER rookie")
}

func TestTheLogAndCardsFollowTheFrameAndTheView(t *testing.T) {
	u := watching(t, hideAndSeek())
	u.doesNotSee("slips out")
	u.key(ebiten.KeyArrowRight, ebiten.KeyArrowRight, ebiten.KeyArrowRight)
	u.wait(1)
	for _, text := range []string{"Frame 3 of 6", "(3,1), hidden from the chaser", "speed: 3 moves left", "Evader has no star for blink"} {
		u.sees(text)
	}
	u.click("Chaser")
	u.sees("Last seen at (3,0) on frame 0")
	u.sees("speed: 3 moves left")
	u.doesNotSee("(3,1)")
	u.doesNotSee("blink")
	u.key(ebiten.KeyDigit3)
	u.doesNotSee("moves left")
	u.doesNotSee("hidden")
	u.click("Evader has no star for blink")
	u.sees("Frame 2 of 6")
}

func TestDraggingTheTimeline(t *testing.T) {
	u := watching(t, matchtest.PlayScripted("C.E", "", ""))
	const timelineY = usualHeight - 82
	u.hold(60, timelineY)
	u.hold(usualWidth, 0)
	u.sees("Frame 149 of 149")
	u.hold(-50, 0)
	u.sees("Frame 0 of 149")
	u.release()
	u.key(ebiten.KeyPageDown)
	u.sees("Frame 29 of 149")
}

func TestTheEndCardSavesWithoutOverwritingByAccident(t *testing.T) {
	m := hideAndSeek()
	u := watching(t, m)
	kept := u.file("mine.json", "precious")
	u.key(ebiten.KeyEnd)
	u.wait(1)
	u.sees("Chaser wins! Caught on frame 6 Ada vs 小兔")
	u.click("Save")
	u.sees("Ada-vs-小兔-1.json")
	u.enter("mine")
	u.sees("already exists")
	u.key(ebiten.KeyEnter)
	u.press(ui.Ctrl(ebiten.KeyA))
	u.enter("new one")
	u.sees("Saved")
	saved, _ := os.ReadFile(filepath.Join(u.folder, "new one.json"))
	if text, _ := os.ReadFile(kept); string(text) != "precious" || string(saved) != encoded(m) {
		t.Errorf("mine.json has %q, and the new file %d bytes", text, len(saved))
	}
}

func TestOpeningAFileAndFindingItAgainNextTime(t *testing.T) {
	u := newUser(t, Options{})
	u.file("notes.txt", "")
	u.file("我的 比赛.json", encoded(hideAndSeek()))
	u.click("Open a replay")
	u.sees("我的 比赛.json")
	u.doesNotSee("notes.txt")
	u.click("我的 比赛.json")
	u.sees("Agrees with the record")
	u.app.close()

	u.start(Options{})
	u.click("我的 比赛.json")
	u.sees("Agrees with the record")
}

func TestABadReplayLeavesTheMatchOnShow(t *testing.T) {
	u := watching(t, hideAndSeek())
	u.drop(u.file("cut.json", encoded(hideAndSeek())[:200]))
	u.sees("cut off")
	u.key(ebiten.KeyEscape)
	u.sees("Frame 0 of 6")
}

func TestADivergenceIsShownButTellsASideNothing(t *testing.T) {
	u := newUser(t, Options{})
	u.drop(u.file("odd.json", strings.Replace(encoded(hideAndSeek()), `"gx":3,"gz":1,"facing"`, `"gx":2,"gz":1,"facing"`, 1)))
	u.sees("Differs from the record on frame 1")
	u.sees("(3,1)")
	u.key(ebiten.KeyDigit2, ebiten.KeyI)
	u.sees("Differs from the record on frame 1")
	u.doesNotSee("(3,1)")
}

func TestPastingALinkAndFetchingWhatASummaryPointsTo(t *testing.T) {
	const id = "ba3cf0c8-851e-411b-ba4a-268c54111cf7"
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/api/match/"+id {
			http.NotFound(w, r)
			return
		}
		_, _ = w.Write([]byte(encoded(hideAndSeek())))
	}))
	defer server.Close()
	defer func(paste func() (string, error)) { ui.Paste = paste }(ui.Paste)
	u := newUser(t, Options{Server: server.URL})

	ui.Paste = func() (string, error) { return server.URL + "/?replay=gone\n", nil }
	u.press(ui.Ctrl(ebiten.KeyV))
	u.sees("404")
	u.click("Close")
	ui.Paste = func() (string, error) { return "", errors.New("no clipboard") }
	u.press(ui.Ctrl(ebiten.KeyV))
	u.sees("cannot be read")
	u.enter("no link")
	u.sees("no link Paste That is not a match id")
	u.enter(id)
	u.sees("Agrees with the record")

	u.key(ebiten.KeyEscape)
	u.drop(u.file("answer.json", `{"matchId":"`+id+`","logs":[]}`))
	u.sees("practice request")
	u.click("Fetch the match")
	u.sees("Agrees with the record")
}

func TestABrokenScriptIsNamedAndTheNextMatchRuns(t *testing.T) {
	u := newUser(t, Options{})
	path := u.file("bot.js", idleBot+"}")
	u.drop(path)
	u.sees("Which side")
	u.click("Evader")
	u.sees("bot.js:3: evader")
	u.file("bot.js", strings.Replace(idleBot, "onFrame() {}", "onFrame() { oops; }", 1))
	u.click("Try again")
	u.sees("fault bot.js:2: ReferenceError")
	u.sees(" of ")
	u.key(ebiten.KeyEnd)
	u.wait(1)
	u.sees("times in all")
}

func TestATypingMistakeKeepsTheMatchOnShow(t *testing.T) {
	u := newUser(t, Options{})
	u.drop(u.file("evader.js", idleBot))
	u.sees("Live match")
	before := u.app.current()
	u.file("evader.js", idleBot+"}")
	u.key(ebiten.KeyA)
	u.sees("SyntaxError")
	u.key(ebiten.KeyEscape)
	if u.app.current() != before {
		t.Error("the match is gone")
	}
}

func TestAgainKeepsTheMapThatARecordedPlayerLent(t *testing.T) {
	u := newUser(t, Options{})
	recorded := u.file("old.json", encoded(hideAndSeek()))
	u.app.home.players = lineup.Players{recorded, recorded}
	u.click("Watch a match")
	u.sees("Frame 0 of 6")
	for _, again := range []func(){func() { u.key(ebiten.KeyA) }, func() { u.drop(u.file("chaser.js", idleBot), u.file("evader.js", idleBot)) }} {
		before := u.app.current()
		again()
		for u.app.current() == before {
			u.wait(0)
		}
		if size := u.app.current().chase().Setup.Map.Size; size != hideAndSeek().Setup.Map.Size {
			t.Fatalf("the match moved to a map of size %d", size)
		}
	}
}

func TestASideIsNotToldWhatItsOpponentThrew(t *testing.T) {
	m := hideAndSeek()
	m.Faults = []match.Fault{{Kind: match.Threw, Role: "evader", File: "e.js", During: match.OnFrame, Frame: 2, Message: "I am at 3,1"}}
	u := watching(t, m)
	u.key(ebiten.KeyEnd, ebiten.KeyI)
	u.wait(1)
	u.sees("I am at 3,1")
	u.key(ebiten.KeyEscape, ebiten.KeyDigit2, ebiten.KeyI)
	u.sees("it threw an exception")
	u.doesNotSee("I am at")
}

func TestASlowScriptLeavesTheWindowAlive(t *testing.T) {
	u := newUser(t, Options{Pool: &script.Pool{TimeLimit: 1 << 50}})
	u.drop(u.file("slow-chaser.js", strings.Replace(idleBot, "onFrame() {}", "onFrame(s) { while (s.frame === 2); }", 1)), u.file("other.js", idleBot))
	u.sees("other.js")
	for u.app.current().playback.last < 1 {
		u.wait(0)
	}
	u.wait(10)
	u.wait(1)
	u.sees("Waiting for a script")
	u.do(ui.Input{Typed: "?"})
	u.click("Watching")
	u.sees("Play or pause")
	u.key(ebiten.KeyEscape, ebiten.KeyEscape)
	u.sees("Watch a match")
}

func TestAPausedWindowRests(t *testing.T) {
	u := watching(t, hideAndSeek())
	if u.wait(1); u.app.ui.Moving {
		t.Error("it moves while paused")
	}
	u.key(ebiten.KeySpace)
	if !u.app.ui.Moving {
		t.Error("it rests while playing")
	}
}

func TestNoLabelIsCutShortAtAnySize(t *testing.T) {
	for _, size := range [][2]int{{minWidth, minHeight}, {usualWidth, usualHeight}, {1900, minHeight}, {minWidth, 1400}} {
		u := watching(t, hideAndSeek())
		u.width, u.height = size[0], size[1]
		for _, key := range []ebiten.Key{ebiten.KeyEnd, ebiten.KeyDigit2, ebiten.KeyF1, ebiten.KeyArrowRight, ebiten.KeyEscape, ebiten.KeyDigit4, ebiten.KeyW,
			ebiten.KeyF3, ebiten.KeyB, ebiten.KeyEscape, ebiten.KeyEscape, ebiten.KeyTab, ebiten.KeyTab, ebiten.KeyTab, ebiten.KeyEnter} {
			u.key(key)
			u.wait(0.3)
			if cut := strings.ReplaceAll(u.screen(), "Choose a file…", ""); strings.Contains(cut, "…") {
				t.Errorf("%v after %s: %s", size, key, cut)
			}
		}
	}
}

func TestLayoutScale(t *testing.T) {
	for _, c := range []struct {
		width, height int
		density       float64
		want          float32
	}{{960, 600, 1, 1}, {1280, 800, 1, 1}, {3840, 2160, 1, 2.625}, {1920, 1200, 2, 2}, {1200, 750, 1.25, 1.25}, {1200, 750, 2, 1.25}} {
		if got := layoutScale(c.width, c.height, c.density); got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

// BenchmarkSeek times all of a seek but its painting, which costs what any frame's does.
func BenchmarkSeek(b *testing.B) {
	hunt, err := games.ReadFile(filepath.Join("..", "engine", "games", "testdata", "format-1-hunt-staghunt.json"))
	if err != nil {
		b.Fatal(err)
	}
	for _, record := range []games.Record{&replay.Replay{Match: *matchtest.Random(2)}, hunt} {
		b.Run(games.Of(record).Name(), func(b *testing.B) {
			u := newUser(b, Options{Replay: record})
			p, frame := &u.app.current().playback, 0
			for b.Loop() {
				frame = (frame + p.last*9/20) % p.last
				p.Seek(frame)
				u.app.update(ui.Input{}, u.width, u.height, 1)
			}
		})
	}
}
