package game

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
	"tailpanic/engine/hotseat"
	"tailpanic/engine/lineup"
	"tailpanic/engine/match"
	"tailpanic/engine/replay"
	"tailpanic/engine/script"
	"tailpanic/engine/words"
	"tailpanic/game/ui"
)

var (
	englishWord = regexp.MustCompile(`[A-Za-z]{2,}`)
	// What is the same in every language: paths and links, files, quoted values and the lines of state.
	neverTranslated = regexp.MustCompile(`\S*[/\\]\S*|[\w-]+\.js(on)?|'\w+'|^\w+:$|^(null|true|false)$|^[\[{][ -~]*$`)
	identifiers     = strings.Fields(`Ctrl Shift Enter Esc Space Tab Home End PgUp PgDn Backspace English JSON PNG GIF CSV API ID MiB
		vs goja Node rookie regular champion state chooseSkills onFrame init me role console log null undefined`)
)

func inChinese(t *testing.T, options Options) *user {
	options.systemLanguage = words.Chinese
	u := newUser(t, options)
	u.width, u.height = minWidth, minHeight
	u.wait(0)
	return u
}

// readsChinese waits for some text, and then finds nothing English or cut short on the screen.
func (u *user) readsChinese(text string) {
	u.Helper()
	u.sees(text)
	for _, label := range u.app.ui.Labels() {
		ours := neverTranslated.ReplaceAllString(label.Text, "")
		if slices.ContainsFunc(englishWord.FindAllString(ours, -1), func(word string) bool { return !slices.Contains(identifiers, word) }) {
			u.Errorf("beside %q, this is English: %s", text, label.Text)
		}
		// The names beside a recent file get only the room that is left.
		if label.Cut && ours != "" && !strings.Contains(ours, " vs ") {
			u.Errorf("beside %q, this is cut short: %s", text, label.Text)
		}
	}
}

// visit opens a dialog, reads it and closes it.
func (u *user) visit(open ui.Chord, text string) {
	u.Helper()
	u.press(open)
	u.readsChinese(text)
	u.key(ebiten.KeyEscape)
}

func TestTheHomeScreenAndItsDialogsInChinese(t *testing.T) {
	u := inChinese(t, Options{})
	u.readsChinese("观看对局")
	u.click("regular")
	u.readsChinese("入门对手")
	u.key(ebiten.KeyEscape, ebiten.KeyF1)
	u.readsChinese("对局与文件")
	u.visit(ui.Key(ebiten.KeyArrowRight), "连通草丛")
	u.visit(ui.Ctrl(ebiten.KeyComma), "跟随系统")
	u.visit(ui.Ctrl(ebiten.KeyL), "粘贴")
	u.visit(ui.Ctrl(ebiten.KeyO), "这里没有回放和脚本")
	for ref, cause := range map[string]string{
		filepath.Join(u.folder, "gone.json"):    "文件或文件夹不存在。",
		u.file("empty.json", ""):                "内容为空。",
		u.file("chaser.js", ""):                 "缺少名为",
		"http://127.0.0.1:1/api/match/whatever": "连接被拒绝。",
	} {
		u.drop(ref)
		u.readsChinese(cause)
		u.key(ebiten.KeyEscape)
	}
}

func TestTheViewerAndTheWorkbenchInChinese(t *testing.T) {
	m := hideAndSeek()
	m.Players[chase.Chaser].Name, m.Players[chase.Evader].Name = "Player 1", "e.js"
	stopped := script.MemoryFault()
	stopped.Role, stopped.File, stopped.During, stopped.Frame = "evader", "e.js", match.OnFrame, 4
	m.Faults = []match.Fault{stopped}
	m.Assumptions = []string{"The record does not place its stars, so the seed does."}
	u := inChinese(t, Options{Ref: "/a.json", Replay: &replay.Replay{Match: *m}, Frame: new(0)})
	everyView := func(text string) {
		for _, view := range []ebiten.Key{ebiten.KeyDigit4, ebiten.KeyDigit3, ebiten.KeyDigit2, ebiten.KeyDigit1} {
			u.key(view)
			for frame := range min(len(m.Frames), 8) {
				u.goTo(frame)
				u.readsChinese(text)
			}
		}
	}
	everyView("事件")
	u.visit(ui.Key(ebiten.KeyI), "占用内存超过")
	u.visit(ui.Key(ebiten.KeyB), "按记录")
	u.visit(ui.Ctrl(ebiten.KeyE), "动图")
	for _, tab := range []ebiten.Key{ebiten.KeyF2, ebiten.KeyF3, ebiten.KeyF4} {
		u.key(tab)
		everyView("检查器")
	}
	u.pointAt(grid.Cell{X: 1})
	u.readsChinese("这里的角色")
	u.key(ebiten.KeyEnd)
	u.wait(1)
	u.readsChinese("获胜！")
	u.goTo(1)
	u.key(ebiten.KeyB, ebiten.KeyEnter)
	u.readsChinese("原对局")
}

func TestPlayInChinese(t *testing.T) {
	u := inChinese(t, Options{})
	u.key(ebiten.KeyP)
	u.readsChinese("一分钟教程")
	u.key(ebiten.KeyEnter)
	u.readsChinese("剩余 50 秒")
	u.visit(ui.Key(ebiten.KeyEscape), "已暂停")

	u.sitDownTogether("C./../E.", playRules{TwoRounds: true})
	u.key(ebiten.KeyS)
	u.playUntil("下一局由")
	u.readsChinese("1 号玩家拿下第 1 局")

	u.sitDown(lineup.Lineup{Players: lineup.Players{lineup.Human, lineup.Human}}, playRules{Turns: true})
	u.readsChinese("请不要看屏幕")
	u.wait(0.5)
	u.key(ebiten.KeyEnter)
	u.readsChinese("点击目的地")

	for lesson := range hotseat.Lessons {
		before := u.app.round
		u.app.teach(lesson)
		u.awaitRound(before)
		u.readsChinese("兔子")
	}
	u.click("跳过")
	u.readsChinese("玩法就这么多")
}

func TestSwitchingChangesTheOpenMatchAndOutlastsTheSystem(t *testing.T) {
	u := watching(t, hideAndSeek())
	u.goTo(4)
	u.press(ui.Ctrl(ebiten.KeyComma))
	u.click("简体中文")
	u.key(ebiten.KeyEscape)
	u.sees("脱离了追捕者的视野")
	u.press(ui.Ctrl(ebiten.KeyComma))
	u.click("English")
	u.sees("slips out of the chaser's sight")
	u.app.close()

	u.start(Options{systemLanguage: words.Chinese})
	u.press(ui.Ctrl(ebiten.KeyComma))
	u.click("As the system")
	u.sees("跟随系统")
}

func TestWhatAScriptSaysIsNotTranslated(t *testing.T) {
	m := hideAndSeek()
	m.Frames[0].Thoughts[chase.Chaser].Console = []match.ConsoleLine{{Level: "log", Text: "Next map"}, {Level: "log", Text: "100%d"}}
	m.Faults = []match.Fault{{Kind: match.Threw, Role: "chaser", File: "c.js", During: match.OnFrame, Message: "an object"}}
	u := inChinese(t, Options{Ref: "/a.json", Replay: &replay.Replay{Match: *m}, Frame: new(0)})
	u.key(ebiten.KeyF3)
	for _, text := range []string{"Next map", "100%d", "c.js：an object"} {
		u.sees(text)
	}
}
