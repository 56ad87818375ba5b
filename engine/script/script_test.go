package script_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"tailpanic/engine/chase"
	"tailpanic/engine/match"
	"tailpanic/engine/match/matchtest"
	"tailpanic/engine/script"
	"tailpanic/engine/script/host"
)

var pool script.Pool

// others are held equal to pool. Node is among them where it is installed.
var others = []*script.Pool{new(script.Pool).Use(script.PlainGoja)}

func TestMain(m *testing.M) {
	host.ServeIfWorker()
	if _, err := script.FindNode(); err == nil {
		others = append(others, new(script.Pool).Use(script.Node))
	}
	m.Run()
	for _, p := range append(others, &pool) {
		p.Close()
	}
}

const (
	board    = `C..O./."".#/O.."E`
	noSkills = "function chooseSkills() { return []; }\n"
)

// play has a script chase an evader that turns on the spot.
func play(ctx context.Context, p *script.Pool, seed uint32, text string) (*match.Match, error) {
	fixture := match.Fixture{Seed: seed, Map: matchtest.Board(board), Seats: [2]match.Seat{
		p.Seat(script.Source{File: "bot.js", Text: text}),
		matchtest.Seat{Answer: func(chase.View) chase.Command { return chase.Left }},
	}}
	return fixture.Play(ctx, nil)
}

func mustPlay(t *testing.T, p *script.Pool, text string) *match.Match {
	t.Helper()
	m, err := play(t.Context(), p, 1, text)
	if err != nil {
		t.Fatal(err)
	}
	for i := 0; p == &pool && i < len(others); i++ {
		if diff := differences(m, mustPlay(t, others[i], text), others[i].Engine()); diff != "" {
			t.Errorf("%s differs from goja on\n%s\n%.1500s", others[i].Engine(), text, diff)
		}
	}
	return m
}

// differences leaves out times, and the wording of Node's own errors.
func differences(a, b *match.Match, engine script.Engine) string {
	said := func(m *match.Match) (all []any) {
		for _, frame := range m.Frames {
			frame.Thoughts[0].Took, frame.Thoughts[1].Took = 0, 0
			all = append(all, frame.Thoughts)
		}
		for _, fault := range m.Faults {
			if engine == script.Node {
				fault.Message, _, _ = strings.Cut(fault.Message, ":")
			}
			all = append(all, fault)
		}
		return append(all, m.Setup.Skills, m.Warnings)
	}
	if reflect.DeepEqual(said(a), said(b)) {
		return ""
	}
	return cmp.Diff(said(a), said(b))
}

func logged(m *match.Match, frame int) (lines []string) {
	for _, line := range m.Frames[frame].Thoughts[chase.Chaser].Console {
		lines = append(lines, line.Text)
	}
	return lines
}

// evaluates checks JavaScript expressions against their JSON, on frame 1.
func evaluates(t *testing.T, prelude string, want map[string]string) {
	t.Helper()
	for expression, json := range want {
		m := mustPlay(t, &pool, `let ctx, map, config, H;
			function chooseSkills(c) { ctx = c; return ['fly', 'speed', 'speed', 7, 'blink', 'charge']; }
			function init(m, c) { map = m; config = c; H = c.helpers; }
			const at = (gx, gz) => ({ gx, gz }), keys = (path) => path && path.map((c) => H.cellKey(c.gx, c.gz)).join(' ');
			function onFrame(state) { `+prelude+`; if (state.frame === 1) console.log(JSON.stringify(`+expression+`)); }`)
		if got := strings.Join(logged(m, 1), ""); got != json || len(m.Faults) > 0 {
			t.Errorf("%s\n got %s %v\nwant %s", expression, got, m.Faults[:min(1, len(m.Faults))], json)
		}
	}
}

func TestAScriptIsGivenWhatTheGuideSays(t *testing.T) {
	const me = `{"id":"player1","gx":0,"gz":0,"facing":0,"dir":{"dgx":0,"dgz":1},"stars":1,"skills":["speed","blink"],"queueLength":0`
	evaluates(t, "", map[string]string{
		"ctx":                     `{"role":"chaser","skillCount":2,"availableSkills":["blink","speed","charge","stealth"],"initialStars":1,"opponentId":"player2"}`,
		"{...config, helpers: 0}": `{"role":"chaser","skills":["speed","blink"],"initialStars":1,"opponentId":"player2","helpers":0,"debug":{}}`,
		"Object.keys(state)":      `["frame","role","me","players","star","map","finished","winner"]`,
		"state.me":                me + `,"role":"chaser"}`,
		"state.players":           `[` + me + `},{"id":"player2","gx":4,"gz":2,"facing":1.5707963267948966,"dir":{"dgx":1,"dgz":0},"stars":0,"skills":[],"queueLength":0}]`,
		"[state.star, state.finished, state.winner]":                                      `[null,false,null]`,
		"[map.worldSize, map.grid[1], map.portals, map.self, map.opponent]":               `[5,[0,2,2,0,1],[{"gx":3,"gz":0},{"gx":0,"gz":2}],{"gx":0,"gz":0},{"gx":4,"gz":2}]`,
		"[map.isGrass(1,1), map.isPortal(3,0), map.isWalkable(4,1)]":                      `[true,true,false]`,
		"[map.isObstacle(-1,0), map.isObstacle(0,99), map.isWalkable(0.5,0)]":             `[true,true,false]`,
		"[Object.keys({...state.map}), Array.isArray(state.map.grid[0])]":                 `[["worldSize","grid","grass","portals","obstacles"],true]`,
		"[state.map.grass.filter((c) => c.gz > 1), (state.map.grid = 5, state.map.grid)]": `[[{"gx":3,"gz":2}],5]`,
	})
}

func TestChangesToStateGoAndChangesToMapInfoStay(t *testing.T) {
	evaluates(t, "if (state.frame === 0) { state.map.grid[0][1] = 1; state.me.skills.pop(); map.grid[0][1] = 1; }", map[string]string{
		"[state.map.grid[0][1], state.me.skills.length, map.grid[0][1], map.isWalkable(1, 0)]": `[0,2,1,true]`,
	})
}

func TestHelpers(t *testing.T) {
	evaluates(t, "", map[string]string{
		"keys(H.bfsPath(at(0,0), at(1,1), map.isWalkable))":                                                                                             `"0,0 1,0 1,1"`,
		"keys(H.bfsPath(at(0,0), at(1,1), map.isWalkable, new Set(['1,0', '1,1'])))":                                                                    `"0,0 0,1 1,1"`,
		"keys(H.bfsPath(at(0,0), at(0,0), () => false))":                                                                                                `"0,0"`,
		"[H.bfsPath(at(0,0), at(4,1), map.isWalkable), H.bfsPath(at(0,0), at(-1,0), () => true)]":                                                       `[null,null]`,
		"((asked) => (H.bfsPath(at(2,2), at(9,9), (x, z) => asked.push(x + ',' + z)), [asked.length, new Set(asked).size, asked.includes('2,2')]))([])": `[24,24,false]`,
		"[H.nearestGrass(at(4,0), map.grass, map.isWalkable), H.nearestGrass(at(0,0), [], map.isWalkable)]":                                             `[{"gx":3,"gz":2},null]`,
		"[at(0,1), at(1,0), at(-1,0), at(0,-1)].map((c) => H.stepAlongPath(0, [at(0,0), c]))":                                                           `["forward","left","right","back"]`,
		"[H.stepAlongPath(0, [at(0,0)]), H.stepAlongPath(0, null)]":                                                                                     `[null,null]`,
		"[H.turnsToFace(0,0,1), H.turnsToFace(4*Math.PI,1,0), H.turnsToFace(-Math.PI,0,1), H.turnsToFace(0,1,1)]":                                       `[[],["left"],["back"],[]]`,
		"[H.dirToFacing(-0,-1) === Math.PI, H.facingToDir(3*Math.PI/2), H.manhattan(at(1,5), at(4,1)), H.DIRS[0]]":                                      `[true,{"dgx":-1,"dgz":0},7,{"dgx":0,"dgz":-1,"name":"north"}]`,
		"[H.visibleOpponent(state) === state.players[1], H.visibleOpponent({me: state.me, players: [state.players[0]]})]":                               `[true,null]`,
	})
}

func TestAScriptReachesNothingOutside(t *testing.T) {
	evaluates(t, "", map[string]string{
		"['require', 'process', 'fetch', 'XMLHttpRequest', 'setTimeout', 'Deno'].filter((name) => name in globalThis)": `[]`,
	})
	// Were source maps on, this one would be read, and fail to parse.
	secret := filepath.ToSlash(filepath.Join(t.TempDir(), "secret"))
	if err := os.WriteFile(secret, []byte("not a map"), 0o600); err != nil {
		t.Fatal(err)
	}
	comment := "//# sourceMappingURL=" + secret
	if m := mustPlay(t, &pool, noSkills+"function onFrame() { eval('1\\n"+comment+"'); }\n"+comment); len(m.Faults) > 0 {
		t.Error(m.Faults[0])
	}
}

func TestWhatCountsAsACommand(t *testing.T) {
	m := mustPlay(t, &pool, noSkills+`const onFrame = ({ frame }) => [' L ', ['r', 'f'], [], [['l']], 7, { 0: 'l' }, new String('l'), 'dance'][frame];`)
	for frame, want := range matchtest.Commands("left right - - - - - - -") {
		if got := m.Frames[frame].Commands[chase.Chaser]; got != want {
			t.Errorf("frame %d: got %q, want %q", frame, got, want)
		}
	}
}

func TestACaptureFrameIsToldAndItsCommandDropped(t *testing.T) {
	m := mustPlay(t, &pool, noSkills+`function onFrame(s) { console.log(s.finished, s.winner); return 'l f r f f l f f'.split(' ')[s.frame] ?? 'f'; }`)
	last := len(m.Frames) - 1
	if !m.Last().Captured || logged(m, last)[0] != "true player1" || logged(m, last-1)[0] != "false null" || m.Frames[last].Commands != [2]chase.Command{} {
		t.Errorf("frame %d: %v, %v", last, logged(m, last), m.Frames[last].Commands)
	}
}

func TestAFunctionDeclaredInABlockIsSeenOutsideIt(t *testing.T) {
	for body, want := range map[string]string{
		"if (true) { console.log(f()); function f() { return 1; } } console.log(f());": "1 1",
		"'use strict'; { function f() {} } console.log(typeof f);":                     "undefined",
		"let f = 2; { function f() {} } console.log(f);":                               "2",
	} {
		if got := strings.Join(logged(mustPlay(t, &pool, noSkills+"function onFrame() { "+body+" }"), 0), " "); got != want {
			t.Errorf("%s gives %q, want %q", body, got, want)
		}
	}
}

// The right values here are Node's.
func TestWhereGojaAloneWouldDifferFromV8(t *testing.T) {
	evaluates(t, "let x = 1; const next = () => (x = x * 48271 % 2147483647) / 2147483647, none = null", map[string]string{
		"[0, 1, 2].sort(() => -0)":                                        `[0,1,2]`,
		"Array.from({length: 99}, (_, i) => i).toSorted(() => -0)[0]":     `0`,
		"[...'abcdefghij'].sort(() => next() - 0.5).join('')":             `"cfbgeajdhi"`,
		"((a) => [a, 3 in a])([3, , undefined, 1].sort((a, b) => a - b))": `[[1,3,null,null],false]`,
		"[10, 9].sort()": `[10,9]`,
		"[1, none?.push(...[2]), [3]?.concat(...[4])]":                             `[1,null,[3,4]]`,
		"(function f(n) { return n ? [n].map((n) => f(n - 1))[0] + 1 : 0 })(1500)": `1500`,
		"(function f(n) { return n ? f(n - 1) + 1 : 0 })(10000)":                   `10000`,
		"((a, b = structuredClone(a)) => [b.me === a.me, b.set.has(1), b.bytes[0], b.me.dir])({ me: state.me, set: new Set([1]), bytes: Int8Array.of(5) })": `[false,true,5,{"dgx":0,"dgz":1}]`,
		"typeof performance.now()": `"number"`,
	})
}

func TestEachMatchStartsFreshWithItsOwnRandomNumbers(t *testing.T) {
	for _, p := range append(others[1:], &pool) {
		for _, place := range []string{"globalThis.n", "Array.prototype.n", "Math.n", "console.n", "Object.getPrototypeOf([].keys()).n", "globalThis.escape"} {
			said := func(seed uint32) string {
				m, err := play(t.Context(), p, seed, noSkills+fmt.Sprintf(`%s = (%[1]s | 0) + 1; console.log(%[1]s, Math.random()); function onFrame() {}`, place))
				if err != nil {
					t.Fatal(err)
				}
				return logged(m, 0)[0]
			}
			if first := said(1); first != said(1) || first == said(2) || !strings.HasPrefix(said(2), "1 0.") {
				t.Errorf("%s, %s: got %q, %q and %q", p.Engine(), place, first, said(1), said(2))
			}
		}
	}
}

func TestConsoleWordsValues(t *testing.T) {
	m := mustPlay(t, &pool, noSkills+`function onFrame() { const o = { a: [1, 'x'] }; o.self = o;
		console.warn('%s=%d%%', 'n', 2, o, new Set([1]), new Map([['k', null]]), new Int8Array(2), undefined, new RangeError('r'), () => 1); }`)
	want := []match.ConsoleLine{{Level: "warn", Text: "n=2% { a: [ 1, 'x' ], self: [Circular] } Set { 1 } Map { 'k' => null } [ 0, 0 ] undefined RangeError: r [Function]"}}
	if diff := cmp.Diff(want, m.Frames[0].Thoughts[chase.Chaser].Console); diff != "" {
		t.Error(diff)
	}
}

func TestAScriptThatDoesNotLoadIsNoMatch(t *testing.T) {
	for text, want := range map[string]string{
		noSkills + "\nfunction onFrame( {":        "bot.js:3: chaser, loading, before frame 0: SyntaxError",
		"let a;\r\nlet a;":                        "bot.js:2: chaser, loading, before frame 0: SyntaxError",
		noSkills + "export function onFrame() {}": "bot.js:2: chaser, loading, before frame 0: SyntaxError: a bot may not use export",
		noSkills + "missing();":                   "bot.js:2: chaser, loading, before frame 0: ReferenceError: missing is not defined",
		noSkills:                                  "bot.js: chaser, loading, before frame 0: it has no function named onFrame",
		"\nreturn 1;":                             "bot.js:2: chaser, loading, before frame 0: SyntaxError",
		"\nthrow 'no';":                           "bot.js:2: chaser, loading, before frame 0: no",
		"function onFrame() {}":                   "a function named chooseSkills",
		"x = " + strings.Repeat("[", 1<<19) + "0": "bot.js",
	} {
		for _, p := range append(others[1:], &pool) {
			_, err := play(t.Context(), p, 1, text)
			if fault, ok := errors.AsType[match.Fault](err); !ok || fault.Kind != match.FailedToLoad || !strings.Contains(err.Error(), want) {
				t.Errorf("%s: got %.200v, want %q", p.Engine(), err, want)
			}
		}
	}
}

func TestFaultsAreBlamedAndTheMatchGoesOn(t *testing.T) {
	for _, p := range append(others[1:], &pool) {
		t.Run(string(p.Engine()), func(t *testing.T) { testFaults(t, p.Engine()) })
	}
}

func testFaults(t *testing.T, engine script.Engine) {
	hasty := (&script.Pool{TimeLimit: time.Second}).Use(engine)
	patient := (&script.Pool{TimeLimit: time.Minute}).Use(engine)
	t.Cleanup(hasty.Close)
	t.Cleanup(patient.Close)
	for _, c := range []struct {
		name, mistake string
		kind          match.FaultKind
		line          int // 0 where the worker dies before it can tell
		words         string
	}{
		{"exception", "null.gx", match.Threw, 3, " null"},
		{"exception in a helper", "H.manhattan(null, null)", match.Threw, 3, "Cannot read properties of null"},
		{"exception in a callback", "H.bfsPath(s.me, {}, () => { throw 'no' })", match.Threw, 3, "no"},
		{"a thrown value that throws", "throw { get x() { throw 1 } }", match.Threw, 3, "cannot be shown"},
		{"recursion", "(function f() { f() })()", match.Threw, 3, "call stack"},
		{"recursion through a built-in", "(function f() { [1].map(f) })()", match.Crashed, 0, "without end"},
		{"recursion through a setter", "({ set x(v) { this.x = v } }).x = 1", match.Crashed, 0, "without end"},
		{"recursion inside a built-in", "const a = []; a[0] = a; a.flat(Infinity)", match.Crashed, 0, "without end"},
		{"endless loop", "for (;;) try { while (true); } catch {}", match.OutOfTime, 3, "time limit"},
		{"endless loop inside a built-in", "Array.prototype.indexOf.call({ length: 2 ** 52 }, 1)", match.OutOfTime, 0, "time limit"},
		{"memory", "for (const all = []; ; ) all.push(new ArrayBuffer(1 << 25))", match.OutOfMemory, 0, "512 MiB"},
		{"one huge buffer", "globalThis.kept = new ArrayBuffer(2 ** 30)", match.OutOfMemory, 0, "512 MiB"},
		{"console flood", "for (let i = 0; i < 30000; i++) console.log(i)", match.FloodedLog, 0, "flooded"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if engine == script.Node && c.kind == match.Crashed {
				c.kind, c.line, c.words = match.Threw, 3, "call stack"
			}
			p := patient
			if c.kind == match.OutOfTime {
				p = hasty
			}
			m := mustPlay(t, p, "let H; function init(m, c) { H = c.helpers; }\n"+noSkills+"function onFrame(s) { if (s.frame === 2) { "+c.mistake+" } return 'l'; }")
			if len(m.Faults) != 1 {
				t.Fatalf("got faults %v", m.Faults)
			}
			fault := m.Faults[0]
			if fault.Kind != c.kind || fault.Frame != 2 || fault.Role != "chaser" || fault.File != "bot.js" || c.line != 0 && fault.Line != c.line || !strings.Contains(fault.Message, c.words) {
				t.Errorf("got %+v", fault)
			}
			after := m.Frames[3].Commands
			if (after[chase.Chaser] == chase.Wait) != fault.Stops() || after[chase.Evader] != chase.Left || m.Last().Frame != chase.LastFrame {
				t.Errorf("the next frame has %v, and the match ends on %d", after, m.Last().Frame)
			}
			if next := mustPlay(t, patient, noSkills+"function onFrame() { return 'l'; }"); len(next.Faults) > 0 {
				t.Errorf("the next match has %v", next.Faults)
			}
		})
	}
}

func TestAnExceptionInInitStillLeavesAMatch(t *testing.T) {
	m := mustPlay(t, &pool, noSkills+"function init() { oops; }\nfunction onFrame() { return 'l'; }")
	if len(m.Faults) != 1 || !strings.HasPrefix(m.Faults[0].Error(), "bot.js:2: chaser, init") || m.Frames[0].Commands[0] != chase.Left {
		t.Errorf("got %v", m.Faults)
	}
}

func TestCancellingEndsAMatchThatIsStuck(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 500*time.Millisecond)
	defer cancel()
	forever := (&script.Pool{TimeLimit: time.Hour}).Use(others[len(others)-1].Engine())
	defer forever.Close()
	if _, err := play(ctx, forever, 1, noSkills+"function onFrame() { for (;;); }"); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}

func TestCheck(t *testing.T) {
	const legal = noSkills + "function onFrame() {}\n"
	for text, want := range map[string]string{
		legal: "",
		legal + "// fetch\nconst evaluate = 'window', o = { document: 1 }; o.require;": "risk risk risk risk risk",
		legal + "const f = () => fetch('x');":                                          "refused",
		legal + "const f = () => `${eval('1')}`;":                                      "refused",
		legal + "const f = () => ({ WebSocket });":                                     "refused",
		legal + "const f = () => globalThis.Worker;":                                   "refused risk",
		legal + "import x from 'y';":                                                   "refused",
		legal + strings.Repeat(" ", script.UploadLimit-len(legal)):                     "",
		legal + strings.Repeat(" ", script.UploadLimit-len(legal)+1):                   "refused",
		noSkills: "refused",
	} {
		findings, err := pool.Check(t.Context(), script.Source{File: "bot.js", Text: text})
		var got []string
		for _, finding := range findings {
			got = append(got, map[bool]string{true: "refused", false: "risk"}[finding.Refused])
		}
		if strings.Join(got, " ") != want || err != nil || script.Accepted(findings) == strings.Contains(want, "refused") {
			t.Errorf("%.120q: got %v, %v; want %q", text, findings, err, want)
		}
	}
}
