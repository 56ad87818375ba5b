package replay

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
	"tailpanic/engine/match"
	"tailpanic/engine/match/matchtest"
	"tailpanic/engine/words"
)

type object = map[string]any

// document is a replay's JSON, open to tampering.
type document object

func documentOf(m *match.Match) document {
	var d document
	if err := json.Unmarshal((&Replay{Match: *m}).Encode(), &d); err != nil {
		panic(err)
	}
	return d
}

func (d document) frames() []any                     { return d["replay"].(object)["frames"].([]any) }
func (d document) frame(n int) object                { return d.frames()[n].(object) }
func (d document) side(frame int, key string) object { return d.frame(frame)[key].(object) }
func (d document) board() object                     { return d["map"].(object) }

// asTheSiteSends keeps only the documented fields.
func (d document) asTheSiteSends() document {
	delete(d, "format")
	delete(d, "game")
	d["config"] = object{}
	for n := range d.frames() {
		d.frames()[n] = object{"frame": n, "p1": object{"inject": d.side(n, "p1")["inject"]}, "p2": object{"inject": d.side(n, "p2")["inject"]}}
	}
	return d
}

func (d document) text() []byte {
	text, _ := json.Marshal(d)
	return text
}

func (d document) parse(t *testing.T) *Replay {
	t.Helper()
	r, err := Parse(d.text())
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func route(m *match.Match) (steps []string) {
	for _, f := range m.Frames {
		s := f.State
		steps = append(steps, fmt.Sprint(s.Sides[0].Cell, s.Sides[0].Dir, s.Sides[1].Cell, s.Sides[1].Dir, s.Captured))
	}
	return steps
}

func sameRoute(t *testing.T, want *match.Match, got *Replay) {
	t.Helper()
	if got.Divergence != nil {
		t.Fatalf("seed %d: %v", want.Seed, got.Divergence)
	}
	if diff := cmp.Diff(route(want), route(&got.Match)); diff != "" {
		t.Fatalf("seed %d: %s", want.Seed, diff)
	}
}

// reopensTheSame checks that a copy in the full form says all that the original said.
func reopensTheSame(t *testing.T, r *Replay) {
	t.Helper()
	again, err := Parse(r.Encode())
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(again.Encode(), r.Encode()) || (again.Divergence == nil) != (r.Divergence == nil) || !cmp.Equal(again.Notes(), r.Notes()) {
		t.Fatalf("seed %d: the copy differs: %v, %v", r.Seed, again.Divergence, again.Notes())
	}
}

func TestASavedReplayPlaysBackEqual(t *testing.T) {
	for seed := range uint32(60) {
		m := matchtest.Random(seed)
		m.Frames[0].Thoughts[1].Console = []match.ConsoleLine{{Level: "warn", Text: "two\nlines"}}
		m.Faults = []match.Fault{{Kind: match.Threw, Role: "evader", File: "a.js", Line: 3, During: match.OnFrame, Message: "oops"}}
		r := documentOf(m).parse(t)
		sameRoute(t, m, r)
		for n, frame := range m.Frames {
			if got := r.Frames[n]; got.State.View(chase.AllSeeing) != frame.State.View(chase.AllSeeing) || got.Commands != frame.Commands {
				t.Fatalf("seed %d: frame %d differs", seed, n)
			}
		}
		if len(r.Notes()) > 0 || !bytes.Equal(r.Encode(), (&Replay{Match: *m}).Encode()) {
			t.Fatalf("seed %d: saving it again gives another file, or notes: %v", seed, r.Notes())
		}
	}
}

// Files that a release wrote must open whole in every later one.
func TestFormat1StillOpens(t *testing.T) {
	text, err := os.ReadFile("testdata/format-1.json")
	if err != nil {
		t.Fatal(err)
	}
	r, err := Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	if r.Divergence != nil || len(r.Notes()) > 0 || r.Result() != (chase.Result{Captured: true, EndFrame: 8}) || r.Players[1].Name != "stumbler.js" {
		t.Errorf("got %v, %v, %+v, %v", r.Divergence, r.Notes(), r.Result(), r.Players)
	}
	if len(r.Faults) != 1 || r.Faults[0].Frame != 3 || r.Frames[0].Thoughts[1].Console[0].Text != "ready" {
		t.Errorf("got faults %v and console %v", r.Faults, r.Frames[0].Thoughts)
	}
}

func TestASiteReplayIsRebuiltFromCommandsAndLogs(t *testing.T) {
	exact := 0
	for seed := range uint32(60) {
		m := matchtest.Random(seed)
		d := documentOf(m).asTheSiteSends()
		d["config"] = object{"availableSkills": chase.Names(chase.AllSkills), "player1": object{"skills": m.Setup.Skills[0].Names()}, "evaderSkills": m.Setup.Skills[1].Names()}
		r := d.parse(t)
		sameRoute(t, m, r)
		if r.Setup.Skills != m.Setup.Skills || r.Guessed() || !r.PositionsUnknown() {
			t.Fatalf("seed %d: skills %v, notes %v", seed, r.Setup.Skills, r.Notes())
		}

		// With skills and stars both unknown, the result must still follow, and the guess be owned up to.
		d["config"], d["logs"] = object{}, []any{}
		r = d.parse(t)
		if r.Divergence != nil || r.Result() != m.Result() || r.StarsUnknown() != (m.Last().Frame > 29) || r.Last().Star.Present {
			t.Fatalf("seed %d with no stars: %v, %+v, %v", seed, r.Divergence, r.Result(), r.Notes())
		}
		if cmp.Equal(route(m), route(&r.Match)) {
			exact++
		}
		reopensTheSame(t, r)
	}
	if exact == 0 {
		t.Error("no guess was ever the true match")
	}
}

func TestUnknownStarsFundAtMostOneSkillEach(t *testing.T) {
	// The chaser wastes its own star, and then needs two blinks to reach the evader.
	for _, c := range []struct {
		first, second int
		follows       bool
	}{{30, 90, true}, {100, 101, true}, {29, 90, false}, {40, 89, false}} {
		d := documentOf(matchtest.PlayScripted("C#####.#####.E", "blink l", "")).asTheSiteSends()
		d.side(c.first, "p1")["inject"], d.side(c.second, "p1")["inject"] = "blink", "blink"
		d["winner"], d["endReason"], d["endFrame"], d["logs"] = "player1", "capture", c.second+1, []any{}
		if r := d.parse(t); (r.Divergence == nil) != c.follows || !r.StarsUnknown() {
			t.Errorf("blinks on frames %d and %d: got %v, %v", c.first, c.second, r.Divergence, r.Notes())
		}
	}
}

func TestLooseShapesAreRead(t *testing.T) {
	m := matchtest.PlayScripted("C..E/....", "l - f f", "- - back")
	d := documentOf(m).asTheSiteSends()
	d["replay"] = object{"frames": []any{
		object{"p1": object{"inject": []any{" TurnLeft", "f"}}, "colour": "blue"},
		object{"frame": 3, "p1": object{"inject": "go"}, "p2": object{"inject": 7}},
		object{"frame": 2, "p1": object{"inject": "W"}, "p2": object{"inject": []any{"u"}}, "logLines": nil},
	}}
	d["map"] = object{"grid": d.board()["grid"], "player": json.RawMessage("[0.0, 0e0]"), "npc": []int{3, 0}, "trees": "none"}
	d["chaser"], d["chaserAvatar"], d["createdAt"], d["seed"] = "a\x1b[31mb", 12, "2027-01-02T03:04:05Z", "77"
	r := d.parse(t)
	sameRoute(t, m, r)
	if r.Players[0].Name != "a [31mb" || r.Seed != 77 || r.CreatedAt.Year() != 2027 || r.Setup.Map.Prop(grid.Cell{X: 1, Z: 2}) == chase.NoProp {
		t.Errorf("got %+v, seed %d, %v", r.Players, r.Seed, r.CreatedAt)
	}
}

func TestStarsAreFoundInAnyWording(t *testing.T) {
	board := chase.Generate(1)
	want := chase.StarAt(grid.Cell{X: 11, Z: 14})
	for _, lines := range [][]string{
		{"A star appears at (11,14)"}, {"星星出现在 （11，14）"}, {"⭐ [11, 14]"}, {"Star spawned: gx=11, gz=14"}, {"frame 29, 1 star at 11,14"},
		{"player1 moves to (12,14), stars: 1", "new star (11, 14)"}, {"restart at (12,14)", "star @ x:11 z:14"},
		{"[Newbie] blink to (12,14), spent 1 star", "star: (gz 14, gx 11)"}, {"小星 到 (12,14)", "星星：第14行第11列"},
		logTexts([]byte(`[{"kind":"move","gx":12,"gz":14}, {"kind":"star_spawn","cell":{"gx":11,"gz":14}}]`)),
	} {
		if got := starInLog(board, lines); got != want {
			t.Errorf("%q gives %s", lines, got)
		}
	}
	for _, line := range []string{"player1 starts a charge at (11,14)", "player2 picks up the star at (11,14)", "a star appears", "a star at (0,0)"} {
		if got := starInLog(board, []string{line}); got.Present {
			t.Errorf("%q gives %s", line, got)
		}
	}
}

func TestTooManySkillsAreTriedAgainstTheResult(t *testing.T) {
	evader := matchtest.Scripted(chase.Evader, "")
	chaser := matchtest.Scripted(chase.Chaser, "l speed stealth blink charge")
	chaser.Skills = chase.Skills{chase.Blink, chase.Charge}
	m := matchtest.Play(matchtest.Board("C#.E###"), chaser, evader)
	r := documentOf(m).asTheSiteSends().parse(t)
	sameRoute(t, m, r)
	if !r.Setup.Skills[chase.Chaser].Has(chase.Blink) || !r.Guessed() {
		t.Errorf("the chaser has %v", r.Setup.Skills[chase.Chaser].Names())
	}
}

func TestOtherReadingsAreTakenOnlyWhenOursFails(t *testing.T) {
	site := func(board, chaser, evader string, endFrame int) document {
		d := documentOf(matchtest.PlayScripted(board, chaser, evader)).asTheSiteSends()
		d["winner"], d["endReason"], d["endFrame"] = "player1", "capture", endFrame
		return d
	}
	for words, d := range map[string]document{
		"right after the chaser acts": site("C/./E/.", "f", "f", 1),
		"before a portal teleports":   site("C..O/O.E#", "f l f", "", 3),
		"on the frame it acts on":     site("C/././E", "- f f", "", 2),
	} {
		r := d.parse(t)
		if notes := r.Notes(); r.Divergence != nil || !r.Guessed() || !strings.Contains(notes[0], words) || strings.Contains(notes[1], "reading") {
			t.Errorf("%s: got %v, %q", words, r.Divergence, notes)
		}
		reopensTheSame(t, r)
		d["format"] = 1
		if d.parse(t).Divergence == nil {
			t.Errorf("%s: a file of our own was read another way", words)
		}
	}
}

func TestTheRecordWinsAndTheFirstDifferenceIsNamed(t *testing.T) {
	m := matchtest.PlayScripted("C....E/......", "l f f f f", "")
	for _, c := range []struct {
		tamper func(document)
		want   Divergence
		shown  func(*Replay) bool
	}{
		{func(d document) { d.side(2, "p1")["gz"] = 1 }, Divergence{2, "p1.position", "(1,1)", "(1,0)"},
			func(r *Replay) bool { return r.Frames[2].State.Sides[0].Cell.Z == 1 && r.Last().Frame == 5 }},
		{func(d document) { d.side(3, "p2")["facing"] = 3.14159 }, Divergence{3, "p2.facing", "north", "south"},
			func(r *Replay) bool { return r.Frames[3].State.Sides[1].Dir == grid.North }},
		{func(d document) { d.side(1, "p2")["stars"] = 2 }, Divergence{1, "p2.stars", "2", "0"}, nil},
		{func(d document) { d.side(4, "p2")["seen"] = false }, Divergence{4, "p2.seen", "false", "true"}, nil},
		{func(d document) { d.frame(1)["star"] = []int{2, 1} }, Divergence{1, "star", "(2,1)", "none"}, nil},
		{func(d document) { d["endReason"] = "timeout" }, Divergence{5, "endReason", "timeout", "capture"}, nil},
		{func(d document) { d.asTheSiteSends()["endFrame"] = 3 }, Divergence{3, "result", "a capture on frame 3", "no capture on this frame"},
			func(r *Replay) bool { return r.Result() == chase.Result{Captured: true, EndFrame: 3} }},
		{func(d document) { d["winner"], d["endReason"], d["endFrame"] = "player2", "timeout", 20 }, Divergence{5, "result", "a timeout on frame 20", "a capture on frame 5"},
			func(r *Replay) bool { return r.Over() && r.Result() == chase.Result{EndFrame: 20} }},
	} {
		d := documentOf(m)
		c.tamper(d)
		r := d.parse(t)
		if r.Divergence == nil || *r.Divergence != c.want || c.shown != nil && !c.shown(r) {
			t.Errorf("got %+v, want %+v, and the record shown", r.Divergence, c.want)
		}
		reopensTheSame(t, r)
	}
}

func TestAMatchThatOnlyAgreesByStandingStillSaysSo(t *testing.T) {
	for name, tamper := range map[string]func(document){
		"no frames":          func(d document) { d.asTheSiteSends()["replay"] = object{"frames": []any{}} },
		"another inject":     func(d document) { d.asTheSiteSends().side(0, "p1")["inject"] = object{"action": "left"} },
		"our file cut short": func(d document) { d["replay"] = object{"frames": d.frames()[:50]} },
	} {
		d := documentOf(matchtest.PlayScripted("C.E", "l r", ""))
		tamper(d)
		if r := d.parse(t); !r.Guessed() || !strings.Contains(r.Notes()[0], "Commands are missing") {
			t.Errorf("%s: %q", name, r.Notes())
		}
	}
}

func TestACopyKeepsTheSitesOwnLog(t *testing.T) {
	d := documentOf(matchtest.PlayScripted("CE", "l", "")).asTheSiteSends()
	d["logs"] = []any{object{"frame": 1, "lines": []string{"抓到了"}}}
	if copied := d.parse(t).Encode(); !bytes.Contains(copied, []byte(`"logs":[{"frame":1,"lines":["抓到了"]}]`)) {
		t.Errorf("%s", copied)
	}
}

func TestBadFilesGetOneMessageWithTheCause(t *testing.T) {
	good := func(tamper func(document)) string {
		d := documentOf(matchtest.PlayScripted("C.E/...", "l f", ""))
		tamper(d)
		return string(d.text())
	}
	whole := good(func(document) {})
	for want, text := range map[string]string{
		"it is empty": " \n", "cut off": whole[:len(whole)/2], "web page": "<!doctype html>", "on line 2": "{\n,}",
		"holds a JSON array": "[1]", "not a Tail Panic replay": `{"name":"left-pad"}`, "error from the site": `{"error":"no"}`,
		"upgrade": `{"format":2,"map":7}`, `game "hunt"`: `{"format":1,"game":"hunt","map":[]}`,
		"over 50000 entries":       `{"replay":{"frames":[` + strings.Repeat("{},", 60_000) + `{}]}}`,
		"exceeded max depth":       strings.Repeat("[", 20_000),
		"endFrame cannot be":       good(func(d document) { d["endFrame"] = "soon" }),
		"endFrame is 150":          good(func(d document) { d["endFrame"] = 150 }),
		`winner is "nobody"`:       good(func(d document) { d["winner"] = "nobody" }),
		"no replay.frames":         good(func(d document) { delete(d, "replay") }),
		"not square":               good(func(d document) { d.board()["grid"] = [][]int{{0, 0, 0}, {0}, {0, 0, 0}} }),
		"a cell is 0, 1, 2 or 3":   good(func(d document) { d.board()["grid"] = [][]int{{0, 9, 0}, {0, 0, 0}, {0, 0, 0}} }),
		"1 portal":                 good(func(d document) { d.board()["grid"] = [][]int{{0, 3, 0}, {0, 0, 0}, {0, 0, 0}} }),
		"lacks a spawn":            good(func(d document) { delete(d.board(), "npc") }),
		"spawn (9,9) is not":       good(func(d document) { d.board()["npc"] = []int{9, 9} }),
		"is no cell":               good(func(d document) { d.board()["npc"] = object{"gx": 1} }),
		"frame 1: p1 at (-4,0)":    good(func(d document) { d.side(1, "p1")["gx"] = -4 }),
		"numbered 0, which is neg": good(func(d document) { d.frame(1)["frame"] = 0 }),
	} {
		if _, err := Parse([]byte(text)); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestASummaryOffersItsMatches(t *testing.T) {
	const id = "ba3cf0c8-851e-411b-ba4a-268c54111cf7"
	for text, want := range map[string][]Pointer{
		`{"matchId":"` + id + `","winner":"player1","logs":[],"replayUrl":"/etc/passwd"}`: {{words.Verbatim("the match"), id}},
		`{"rankedMatchId":"x","winner":"y","rounds":[{"matchId":"` + id + `"},{"replayUrl":"http://127.0.0.1:1/?replay=b"}]}`: {
			{words.Verbatim("round 1"), id}, {words.Verbatim("round 2"), "http://127.0.0.1:1/?replay=b"},
		},
	} {
		_, err := Parse([]byte(text))
		if summary, ok := errors.AsType[*Summary](err); !ok || !cmp.Equal(summary.Matches, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	d := documentOf(matchtest.PlayScripted(`C."O/..EO`, "l f blink", "f"))
	d["endFrame"], d["replay"] = 4, object{"frames": d.frames()[:3]}
	f.Add(d.text())
	f.Add(d.asTheSiteSends().text())
	f.Fuzz(func(t *testing.T, text []byte) {
		if r, err := Parse(text); err == nil {
			if _, err := Parse(r.Encode()); err != nil || !r.Over() {
				t.Errorf("what was read cannot be written and read again: %v", err)
			}
		}
	})
}

func BenchmarkOpen(b *testing.B) {
	m := matchtest.Random(2)
	starless := documentOf(m).asTheSiteSends()
	starless["logs"] = []any{}
	for name, d := range map[string]document{"full": documentOf(m), "site": documentOf(m).asTheSiteSends(), "site with no stars": starless} {
		text := d.text()
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := Parse(text); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
