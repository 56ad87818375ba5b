package script_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"tailpanic/engine/chase"
	"tailpanic/engine/match"
	"tailpanic/engine/script"
	"tailpanic/scripts"
)

// mustPlay holds the engines equal, so these tests need only check that the script said something.
func agree(t *testing.T, body string) {
	t.Helper()
	m := mustPlay(t, &pool, noSkills+`let map, H, calls = 0; function init(m, c) { map = m; H = c.helpers; }
		const from = { gx: 0, gz: 0 }, to = { gx: 4, gz: 0 };
		function onFrame(state) { if (state.frame === 1) { `+body+` } }`)
	if len(logged(m, 1))+len(m.Faults) == 0 {
		t.Errorf("%s says nothing", body)
	}
}

func TestASearchAsksItsCallbackAsThePlainPathDoes(t *testing.T) {
	const forward = "const f = (x, z) => map.isWalkable(x, z);"
	for _, setUp := range []string{
		forward,
		"const f = function (x, z) { return map.isWalkable(x, z) && !map.isGrass(x, z) || map.isPortal(x, z); };",
		"const f = (x, z) => map.isWalkable(z, x);",
		"const f = (x, z) => map.isWalkable(x, z) ?? map.isGrass(x, z);",
		"const f = (x, z) => -map.isObstacle(x, z);",
		"const f = (x, z) => map.toString(x, z);",
		"const f = (x, z) => (calls++, map.isWalkable(x, z));",
		"const f = (x, z) => calls++ < 3;",
		"const f = (x, z) => { if (++calls > 2) throw new Error('no'); return true; };",
		"const f = (x, z, y = calls++) => map.isWalkable(x, z);",
		"const f = (map, z) => map.isWalkable(map, z);",
		"const f = async (x, z) => map.isObstacle(x, z);",
		"const f = (x, z) => later.isWalkable(x, z); console.log(H.bfsPath(from, from, f)); H.bfsPath(from, to, f); let later = map;",
		"const real = map; { const map = { isWalkable: (x, z) => ++calls && real.isWalkable(x, z) }; var f = (x, z) => map.isWalkable(x, z); }",
		"const { isGrass } = map, f = (x, z) => isGrass(x, z);",
		"const isGrass = () => ++calls, f = (x, z) => isGrass(x, z);",
		"let m = map; const f = (x, z) => m.isWalkable(x, z); H.bfsPath(from, to, f); m = { isWalkable: () => ++calls };",
		forward + "map.isWalkable = (x) => ++calls && x < 2;",
		forward + "map.isWalkable = map.isGrass;",
		forward + "delete map.isWalkable;",
		forward + "const g = map.isWalkable; Object.defineProperty(map, 'isWalkable', { get: () => (calls++, g) });",
		forward + "map = Object.create(map, { isWalkable: { value: () => ++calls } });",
		forward + "map = new Proxy(map, { get: (o, k) => (calls++, o[k]) });",
		forward + "map.grid[0][1] = 1;",
		"const f = ((x, z) => map.isWalkable(x, z)).bind(null, 4);",
		"Object.defineProperty(globalThis, 'm', { get: () => (calls++, map), configurable: true }); const f = (x, z) => m.isWalkable(x, z);",
		"with ({ get map() { calls++; return { isWalkable: () => 1 }; } }) var f = (x, z) => map.isWalkable(x, z);",
		forward + "console.log(f.name, f.length, String(f), f(0, 0), f(4, 1));",
		"const f = (x, z) => H.bfsPath(to, { gx: x, gz: z }, (a, b) => ++calls && map.isWalkable(a, b));",
		"const f = 7;",
	} {
		agree(t, setUp+"\nconsole.log(H.bfsPath(from, to, f), H.nearestGrass(to, map.grass, f), calls);")
	}
	for _, blocked := range []string{
		"new Set(['1,0', '4,0', '01,1', '+0,1', 7, {}])", "new Map([['1,0', 0]])", "['1,0']", "{ has: (k) => ++calls % 3 === 0 }", "{ has: Set.prototype.has }",
		"new (class extends Set { has(k) { return ++calls < 2; } })()", "Object.assign(new Set(['1,0']), { forEach() { calls++; } })",
		"{ has() { map = { isWalkable: () => ++calls }; } }",
	} {
		agree(t, forward+"console.log(H.bfsPath(from, to, f, "+blocked+"), calls);")
	}
}

func TestWhatIsBuiltLateBehavesAsPlainData(t *testing.T) {
	subjects := []string{"state", "state.me", "H.visibleOpponent(state)", "map", "H", "map.grass", "H.bfsPath(from, to, map.isWalkable)"}
	// The first list names nothing reflective, so that a script of those alone takes the barest path.
	unreflective := []string{
		"o.gx", "o.me", "o[1]", "o.length", "o.nothing", "'gx' in o", "1 in o", "o.gx = 3", "o.id = 'player1'", "o.extra = 1", "o[0] = from", "o[1].gz = 1", "o[9] = 1",
		"delete o.gz", "delete o[1]", "delete o.players", "o.length = 2", "o.me.id = 'player2'", "o.players.pop()", "[].push.call(o, 1)", "o.shift()", "o.reverse()",
		"o.sort((a, b) => b.gx - a.gx)", "o.slice(1)", "[].concat(o).length", "[...o]", "({ ...o }).gx", "JSON.stringify(o)", "Array.isArray(o)", "o.hasOwnProperty('gx')",
		"o instanceof Array", "String(o)", "o.me === o.me", "o[2] === o[2]", "((k) => { for (const n in o) k.push(n); return k; })([])", "structuredClone(o).gx",
	}
	reflective := []string{
		"Object.keys(o)", "Object.freeze(o) === o", "Object.seal(o) === o", "Object.isFrozen(o)", "Object.getOwnPropertyDescriptor(o, 'gx')", "Object.getOwnPropertyDescriptor(o, 'length')",
		"Object.defineProperty(o, 'gx', { get: () => 2 }) === o", "Object.defineProperty(o, 0, { writable: false }) === o", "(o[Symbol.for('s')] = 1, Reflect.ownKeys(o).length)",
		"Object.getPrototypeOf(o) === Object.prototype", "Object.setPrototypeOf(o, { nothing: 1 }).nothing", "(Object.create(o).gx = 5, o.gx)",
		"from['constr' + 'uctor']['fre' + 'eze'](o) === o", "(({ constructor: c }) => c.seal(o) === o)(from)", "(function () { return this; })().Object.freeze(o) === o",
	}
	roll := rand.New(rand.NewPCG(1, 2))
	for round := range 140 {
		pick := unreflective
		if round%2 == 1 {
			pick = append(reflective, pick...)
		}
		body := "const o = " + subjects[round%len(subjects)] + ";"
		for _, step := range []string{pick[roll.IntN(len(pick))], pick[roll.IntN(len(pick))], pick[roll.IntN(len(pick))],
			"H.visibleOpponent(state)", "H.manhattan(o, to)", "H.stepAlongPath(0, o)", "H.nearestGrass(to, o, map.isWalkable)", "o", "H.visibleOpponent(state) === state.players[1]"} {
			body += fmt.Sprintf("\ntry { console.log(%s); } catch (e) { console.log(e.name); }", step)
		}
		agree(t, body)
	}
}

func TestTheHelpersAgreeOnOddArguments(t *testing.T) {
	values := []string{"0", "-0", "1", "-1", "0.5", "'1'", "Math.PI", "-7", "NaN", "null", "undefined", "from", "to", "{ gx: '1', gz: 1 }", "{ gx: -1, gz: 1.5 }", "[from, to]", "[from, { gx: 1, gz: 0 }]", "map.isWalkable", "map.grass", "state"}
	roll := rand.New(rand.NewPCG(3, 4))
	for _, helper := range strings.Fields("cellKey turnsToFace manhattan dirToFacing facingToDir visibleOpponent bfsPath nearestGrass stepAlongPath") {
		body := ""
		for range 400 {
			call := fmt.Sprintf("H.%s(%s, %s, %s)", helper, values[roll.IntN(len(values))], values[roll.IntN(len(values))], values[roll.IntN(len(values))])
			// Our functions differ in their text and their length.
			if helper != "cellKey" && helper != "stepAlongPath" || !strings.Contains(call, "isWalkable") {
				body += fmt.Sprintf("try { console.log(%q, ((v) => typeof v === 'number' ? v.toFixed(9) : v)(%s)); } catch (e) { console.log(%[1]q, e.name); }\n", call, call)
			}
		}
		agree(t, body)
	}
}

func TestTheEnginesAgreeOnWhatAScriptSays(t *testing.T) {
	for _, body := range []string{
		"let sum = 0; for (let i = 0; i < 40000; i++) sum += Math.random(); console.log(sum)",
		"console.log(1e21, -0, 0.1 + 0.2, 5n, Symbol('s'), '兔'.repeat(5000), [[[[[1]]]]], { a: { b: { c: { d: {} } } } }, /a/g, Promise.resolve(), class {}, [, 1])",
		"console.log(Array(5000).fill(0)); console.log(new Map(Array.from({ length: 5000 }, (_, i) => [i, i])))",
		"console.assert(1, 'no'); console.assert(0, 'yes', 1); console.time(); console.table([1])",
		"Promise.resolve().then(() => console.log('later')); console.log('now')",
		"for (let i = 0; i < 1000; i++) console.log(i)",
		"\nif (calls) throw 1;\nthrow { why: 'here' }",
		"\nconst e = new Error('made');\nthrow e",
		"\n[1].forEach(() => {\nmissing(); })",
	} {
		agree(t, body)
	}
}

func TestTheEnginesPlayTheSameBouts(t *testing.T) {
	play := func(p *script.Pool) (matches []*match.Match) {
		var fixtures []*match.Fixture
		for seed, name := range []string{"rookie", "rookie", "regular", "rookie"} {
			f := &match.Fixture{Seed: uint32(seed), Map: chase.Generate(uint32(seed))}
			for _, role := range chase.Roles {
				file, text, _ := scripts.Text(name, role.String())
				f.Seats[role] = p.Seat(script.Source{File: file, Text: text})
			}
			fixtures = append(fixtures, f)
		}
		p.Play(t.Context(), fixtures, false, func(_ int, m *match.Match, err error) {
			if matches = append(matches, m); err != nil || len(m.Faults) > 0 {
				t.Fatal(err, m)
			}
		})
		return matches
	}
	want := play(&pool)
	for _, p := range others {
		for i, m := range play(p) {
			if diff := differences(want[i], m, p.Engine()); diff != "" {
				t.Errorf("%s, match %d: %.1000s", p.Engine(), i, diff)
			}
		}
	}
}

func TestAProfileNamesTheDearFunction(t *testing.T) {
	source := script.Source{File: "bot.js", Text: noSkills + "function dear() { let x = 0; for (let i = 0; i < 3e5; i++) x = (x * 31 + i) % 1009; return x; }\nconst onFrame = (s) => (s.frame < 3 ? dear() : 0);"}
	m := mustPlay(t, &pool, source.Text)
	for _, p := range append(others[1:], &pool) {
		t.Run(string(p.Engine()), func(t *testing.T) {
			t.Parallel()
			costs, err := p.Profile(t.Context(), p.Seat(source), m, chase.Chaser)
			if err != nil || len(costs) < 2 || costs[0].Function != "dear" || costs[0].Line != 2 || costs[1].Function != "onFrame" || costs[1].Line != 3 {
				t.Errorf("got %+v, %v", costs, err)
			}
		})
	}
}

func TestAReplyMayBeLongerThanAPipeHolds(t *testing.T) {
	agree(t, "for (let i = 0; i < 450; i++) console.log('x'.repeat(4000));")
}
