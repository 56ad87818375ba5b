package script_test

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"tailpanic/engine/chase"
	"tailpanic/engine/match"
	"tailpanic/engine/script"
	"tailpanic/engine/script/api"
)

func drawing(t *testing.T, calls string) *match.Match {
	t.Helper()
	return mustPlay(t, &pool, noSkills+`let d; function init(m, c) { d = c.debug; }
		function onFrame(state) { if (state.frame === 1) { `+calls+`; return 'left'; } }`)
}

func TestWhatAScriptDraws(t *testing.T) {
	const heat = `[{"kind":"heat","cells":[[1,0],[0,1]],"values":[0.5,2]}]`
	for calls, want := range map[string]string{
		`d.cell(state.me, 'Red'); d.cell(null); d.cell([9, 9])`:     `[{"kind":"cells","cells":[[0,0]],"color":"#ff0000"}]`,
		`d.cells(new Set(['1,2', [3, 0], {gx: 4, gz: 1}]), '#0af')`: `[{"kind":"cells","cells":[[1,2],[3,0],[4,1]],"color":"#00aaff"}]`,
		`const { path } = d; path([[0, 0], [1, 0]]); path(null)`:    `[{"kind":"path","cells":[[0,0],[1,0]]}]`,
		`d.label('2,0', { a: 1 })`:                                  `[{"kind":"label","cells":[[2,0]],"text":"{ a: 1 }"}]`,
		`d.heat([[0, 0.5, Infinity], [2, NaN]])`:                    heat,
		`d.heat(Float32Array.of(0, 0.5, 0, 0, 0, 2))`:               heat,
		`d.heat(new Map([['1,0', 0.5], ['0,1', 2]]))`:               heat,
		`d.heat({ '1,0': 0.5, '0,1': 2 })`:                          heat,
	} {
		m := drawing(t, calls)
		if got, _ := json.Marshal(m.Frames[1].Thoughts[chase.Chaser].Drawings); string(got) != want || len(logged(m, 1)) > 0 {
			t.Errorf("%s\n got %s %v\nwant %s", calls, got, logged(m, 1), want)
		}
	}
}

func TestDrawingNeverChangesHowAScriptPlays(t *testing.T) {
	for calls, note := range map[string]string{
		`d.cell(3, 4)`:                      "a cell is",
		`d.cell([0, 0], Symbol())`:          "is no colour",
		`d.path(7)`:                         "give an array",
		`d.heat('hot')`:                     "give rows",
		`d.cell({ get gx() { throw 1; } })`: "threw",
		`const g = [[0, 0]].values(); d.cells(g); if (g.next().done) return`: "give an array",
	} {
		m := drawing(t, calls)
		if m.Frames[1].Commands[chase.Chaser] != chase.Left || len(m.Faults) > 0 || !strings.Contains(strings.Join(logged(m, 1), ""), note) {
			t.Errorf("%s: got %v and %q", calls, m.Faults, logged(m, 1))
		}
	}
	m := drawing(t, `for (let i = 0; i < 20000; i++) d.cell([0, 0])`)
	if drawn := len(m.Frames[1].Thoughts[chase.Chaser].Drawings); drawn != match.MaxDrawnCells || len(m.Faults) != 1 || m.Faults[0].Stops() {
		t.Errorf("got %d drawings and %v", drawn, m.Faults)
	}
}

func TestWhatAScriptReturnedIsWorded(t *testing.T) {
	for value, want := range map[string]string{
		`'left'`: "'left'", `' L '`: "' L '", `['f', 'l']`: "['f', and 1 more]", `[]`: "[]", `7`: "7", `undefined`: "undefined",
		`Promise.resolve('f')`: "a promise", `{ get a() { throw 1; } }`: "an object", `onFrame`: "a function",
	} {
		m := mustPlay(t, &pool, noSkills+"function onFrame() { return "+value+"; }")
		if got := &m.Frames[0].Thoughts[chase.Chaser]; got.ReturnedValue() != want || got.Took == 0 || len(m.Faults) > 0 {
			t.Errorf("%s: got %+v and %v", value, got, m.Faults)
		}
	}
}

func TestTheInspectedStateIsTheOneGiven(t *testing.T) {
	m := mustPlay(t, &pool, `function chooseSkills() { return ['speed']; }
		function onFrame(s) { console.log(JSON.stringify(s)); return ['f', 'l', 'speed', 'f', 'back'][s.frame % 5]; }`)
	for n := range m.Frames {
		got, err := json.Marshal(api.StateOf(m.Setup.Map, new(m.View(n, chase.ChaserEyes))))
		if want := logged(m, n)[0]; string(got) != want || err != nil {
			t.Fatalf("frame %d: %v\n got %s\nwant %s", n, err, got, want)
		}
	}
}

func TestEveryWayOfSavingIsNoticed(t *testing.T) {
	folder, elsewhere := t.TempDir(), t.TempDir()
	path, target, link := filepath.Join(folder, "bot.js"), filepath.Join(elsewhere, "real.js"), filepath.Join(folder, "link.js")
	version := 0
	write := func(name string) error {
		version++
		return os.WriteFile(name, fmt.Append(nil, version), 0o600)
	}
	paths := []string{path}
	if write(path) == nil && write(target) == nil && os.Symlink(target, link) == nil {
		paths = append(paths, link)
	}
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	saves := make(chan bool, 100)
	go func() {
		_ = script.WatchSaves(ctx, paths, time.Time{}, func() { saves <- true })
		close(saves)
	}()
	for _, c := range []struct {
		name string
		save func() error
	}{
		{"before the watch began", func() error { return nil }},
		{"in place", func() error { return write(path) }},
		{"by rename", func() error { _ = write(path + ".tmp"); return os.Rename(path+".tmp", path) }},
		{"by rename again", func() error { _ = write(path + ".tmp"); return os.Rename(path+".tmp", path) }},
		{"through a link", func() error { return write(paths[len(paths)-1]) }},
		{"by deleting", func() error { return os.Remove(path) }},
		{"by making anew", func() error { return write(path) }},
	} {
		if err := c.save(); err != nil || !<-saves {
			t.Fatalf("a save %s: %v", c.name, err)
		}
	}
}
