package hunt

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tailpanic/engine/tickgame"
)

// shown is all that a picture can tell of a state. It panics where a renderer would.
func shown(s *State) []any {
	c := s.deepCopy()
	for i, a := range c.Animals {
		c.Animals[i] = Animal{ID: a.ID, At: a.At, Kind: a.Kind, Alert: a.Alert}
	}
	for i := range c.Items {
		c.Items[i].since = 0
	}
	for slot := range c.Hunters {
		h := &c.Hunters[slot]
		// The file cannot tell a step and a shove in one tick from a shove alone.
		h.recharge, h.trail, h.Cooldown = 0, [2]Spot{}, 0
	}
	parts := []any{s.Tick, s.Round, s.Phase, s.Left, s.Reason(), c.Hunters, s.Holds(0), s.Holds(Only(1))}
	for _, e := range c.Events {
		parts = append(parts, e, kinds[e.Kind].name, s.SightOfEvent(Only(0), e))
	}
	return append(parts, append([]Animal{}, c.Animals...), append([]Item{}, c.Items...), append([]Corpse{}, c.Corpses...))
}

func TestAMatchSurvivesUpstreamsFormat(t *testing.T) {
	met := map[EventType]bool{}
	forEachVariant(t, func(t *testing.T, variant string) {
		setup := tickgame.Setup{Seed: 4, Variant: variant}
		states, _ := playMatch(setup)
		imported, err := Import(textOf(upstreamReplay(states)))
		if err != nil || len(imported.States) != len(states) {
			t.Fatal("it does not open whole: ", err)
		}
		expect(t, "setup", imported.Setup, setup)
		expect(t, "a name", imported.Players[5].Name, "bot 5")
		expect(t, "the episode is the same", reflect.DeepEqual(imported.States[0].(*State).Episode, states[0].Episode), true)
		for tick, s := range states {
			if got, want := shown(imported.States[tick].(*State)), shown(s); !reflect.DeepEqual(got, want) {
				t.Fatalf("tick %d is\n%+v, and was\n%+v", tick, got, want)
			}
			for _, e := range s.Events {
				met[e.Type] = true
			}
		}
	})
	expect(t, "types of event", len(met), int(Trampled)+1)
}

// shortReplay has two ticks, in the second of which a stag falls.
func shortReplay() object {
	s := field(StagHunt, north, Spot{10, 12}, Spot{1, 1}, Spot{2, 1}, Spot{3, 1}, Spot{4, 1}).with(Stag)
	first := s.play(1)
	second := first.play(1, 0, Up)
	second.reason = Deadline
	return upstreamReplay([]*State{s, first, second})
}

func TestOtherFilesAreLeftToOtherReaders(t *testing.T) {
	for _, text := range []string{"", "[]", "{", `{"format":1}`, `{"format":"chess/1"}`, `{"game":"hunt"}`} {
		if imported, err := Import([]byte(text)); imported != nil || err != nil {
			t.Errorf("%q gives %v, %v", text, imported, err)
		}
	}
}

func TestADamagedReplayIsRefusedWithItsCause(t *testing.T) {
	sound := string(textOf(shortReplay()))
	for _, test := range []struct{ old, damaged, want string }{
		{`hunting/1"`, `hunting/2"`, `format "cooperative-hunting/2"`},
		{`"staghunt"`, `"chess"`, `variant is "chess"`},
		{`"num_agents":6`, `"num_agents":8`, "8 seats"},
		{`"w":32`, `"w":64`, "64 by 32"},
		{`"tiles":".`, `"tiles":"`, "world.tiles has 1023 entries"},
		{`"tiles":".`, `"tiles":"X`, `world.tiles is "X"`},
		{`"grass":[]`, `"grass":[[1]]`, "world.grass[] has 1 entries"},
		{`"berries":[]`, `"berries":[[32,0]]`, "(32,0), which is off the board"},
		{`"name":"bot 5","slot":5`, `"slot":6`, "seats.slot is 6"},
		{`"name":"bot 5","slot":5`, `"slot":4`, "two seats have slot 4"},
		{`"roles":["hunter",`, `"roles":[`, "rounds.roles has 5 entries"},
		{`"roles":["hunter",`, `"roles":["king",`, `"king"`},
		{`"t":2`, `"t":1`, "t is 1"},
		{`"t":2`, `"t":2000000000`, "t is 2000000000"},
		{`"t":2`, `"t":"two"`, "cannot be a JSON string"},
		{`"r":1`, `"r":9`, "r is 9"},
		{`"ph":"play"`, `"ph":"rest"`, `ph is "rest"`},
		{`[10,9,1,120,0,0],`, ``, "on tick 1, p has 5 entries"},
		{`[10,9,1,120,0,0]`, `[10,9]`, "p[] has 2 entries"},
		{`[10,9,1,120,0,0]`, `[-1,9,1,120,0,0]`, "(-1,9)"},
		{`[10,9,1,120,0,0]`, `[10,9,4,120,0,0]`, "facing is 4"},
		{`[10,9,1,120,0,0]`, `[10,9,1,201,0,0]`, "energy is 201"},
		{`[0,2,10,10,0]`, `[0,10,10,10,0]`, "kind is 10"},
		{`[0,2,10,10,0]`, `[0,7,10,10,0]`, "level is 0"},
		{`[10,10,48]`, `[10,266,48]`, "(10,266)"},
		{`{"gain":5,"slot":1}`, `{"gain":5,"slot":6}`, "on tick 2, slot is 6"},
		{`"kind":"stag"`, `"kind":"yeti"`, `unknown kind "yeti"`},
		{`"reason":"deadline"`, `"reason":""`, "results.reason"},
		{`"scores":[5,`, `"scores":[`, "results.scores has 5 entries"},
	} {
		imported, err := Import([]byte(strings.Replace(sound, test.old, test.damaged, 1)))
		if imported != nil || !strings.Contains(fmt.Sprint(err), test.want) {
			t.Errorf("%s for %s gives the error %v, and not %q", test.damaged, test.old, err, test.want)
		}
	}
}

func TestAReplayWithNoPlayersOpens(t *testing.T) {
	for _, hasSeats := range []bool{true, false} {
		file := shortReplay()
		file["ticks"], file["results"] = []any{}, object{"reason": NoPlayers, "scores": make([]int, Seats)}
		if !hasSeats {
			file["seats"], file["rounds"] = []any{}, []any{}
		}
		imported, err := Import(textOf(file))
		if err != nil || len(imported.States) != 1 {
			t.Fatal("it does not open: ", err)
		}
		expect(t, "reason", imported.States[0].Reason(), NoPlayers)
		expect(t, "a seat", imported.States[0].(*State).SightOfHunter(0, 0), OffBoard)
	}
}

func TestAMissingTickShowsTheOneBefore(t *testing.T) {
	imported, err := Import([]byte(strings.Replace(string(textOf(shortReplay())), `"t":2`, `"t":4`, 1)))
	if err != nil {
		t.Fatal(err)
	}
	var scores []int
	for _, s := range imported.States {
		scores = append(scores, s.Scores()[0])
	}
	expect(t, "scores", scores, []int{0, 0, 0, 0, 5})
}

func FuzzImport(f *testing.F) {
	f.Add(textOf(shortReplay()))
	for _, variant := range Game.Variants {
		states, _ := playMatch(tickgame.Setup{Seed: 4, Variant: variant})
		busy := slices.IndexFunc(states[2:], func(s *State) bool { return slices.Max(s.Scores()) > 0 }) + 2
		f.Add(textOf(upstreamReplay([]*State{states[0], states[1], states[busy], states[len(states)-1]})))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		imported, err := Import(text)
		if imported == nil {
			return
		}
		if err != nil || len(imported.Players) != Seats || imported.States[len(imported.States)-1].Reason() == "" {
			t.Fatal("it gives no whole match: ", err)
		}
		for _, state := range imported.States {
			s := state.(*State)
			shown(s)
			s.Given(0)
			if s.Round < 1 || s.Round > s.Rounds || s.Frame() < 0 || s.Left < 0 {
				t.Fatalf("tick %d is in round %d, with %d left", s.Tick, s.Round, s.Left)
			}
		}
	})
}
