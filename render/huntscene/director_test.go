package huntscene

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tailpanic/engine/grid"
	"tailpanic/engine/hunt"
	"tailpanic/engine/match"
	"tailpanic/engine/tickgame"
	"tailpanic/render/scene"
)

// disguise changes all that some eyes cannot know of a state.
func disguise(truth *hunt.State, eyes hunt.Slots) *hunt.State {
	s := *truth
	hidden := func(at hunt.Spot) bool { return truth.SightOfTile(eyes, at) != hunt.Seen }
	s.Animals = slices.DeleteFunc(slices.Clone(s.Animals), func(a hunt.Animal) bool { return hidden(a.At) })
	s.Items = slices.DeleteFunc(slices.Clone(s.Items), func(i hunt.Item) bool { return hidden(i.At) })
	s.Corpses = slices.DeleteFunc(slices.Clone(s.Corpses), func(c hunt.Corpse) bool { return hidden(c.At) })
	s.Events = slices.DeleteFunc(slices.Clone(s.Events), func(e hunt.Event) bool { return truth.SightOfEvent(eyes, e) != hunt.Seen })
	// An id tells how many spawns came before, seen or not.
	for i := range s.Animals {
		s.Animals[i].ID += 7
	}
	for i := range s.Events {
		s.Events[i].ID += 7
	}
	var far hunt.Spot
	for _, far = range []hunt.Spot{{X: 0, Z: 0}, {X: 31, Z: 0}, {X: 0, Z: 31}} {
		if hidden(far) {
			break
		}
	}
	for seat := range (^eyes & (1<<hunt.Seats - 1)).All {
		h := &s.Hunters[seat]
		if h.Glow, h.Hurt, h.Cooldown = 9, 9, 2; s.Phase == hunt.Play {
			h.Energy, h.Score, h.Total = 1, 77, 99
		}
		if truth.SightOfHunter(eyes, seat) != hunt.Seen {
			h.At, h.Facing = far, h.Facing.Turned(1)
		}
	}
	return &s
}

// panels gives all that a director says of a frame in words and figures.
func panels(d scene.Director, frame int) string {
	said := []any{d.Headline(frame)}
	for seat := range hunt.Seats {
		score, known := d.Score(seat, frame)
		said = append(said, d.Badge(seat, frame), score, known)
	}
	return fmt.Sprint(said...)
}

func TestWhatIsHiddenLeavesNoTrace(t *testing.T) {
	for variant, states := range matches() {
		for _, eyes := range []match.Eyes{match.EyesOf(5), match.EyesOf(0) | match.EyesOf(1)} {
			states := states[:1100]
			var others []tickgame.State
			for _, s := range states {
				others = append(others, disguise(s.(*hunt.State), hunt.Slots(eyes)))
			}
			if slices.Equal(follow(0, states).Compose(300, false, nil).Sprites, follow(0, others).Compose(300, false, nil).Sprites) {
				t.Fatalf("%s: the disguise changes nothing", variant)
			}
			a, b := follow(eyes, states), follow(eyes, others)
			if !reflect.DeepEqual(a.Entries(), b.Entries()) || !slices.Equal(a.Cues(0, 1e4), b.Cues(0, 1e4)) {
				t.Errorf("%s, eyes %b: the entries or the cues differ", variant, eyes)
			}
			var x, y scene.Scene
			for frame := range states {
				x, y = a.Compose(float64(frame)-0.4, false, x.Sprites), b.Compose(float64(frame)-0.4, false, y.Sprites)
				if !slices.Equal(x.Sprites, y.Sprites) || frame%5 == 0 && panels(a, frame) != panels(b, frame) {
					t.Fatalf("%s, eyes %b: frame %d differs", variant, eyes, frame)
				}
			}
			for cell := range hunt.Size.Cells {
				if x, y := a.Explain(400, cell), b.Explain(400, cell); !reflect.DeepEqual(x, y) {
					t.Fatalf("%s, eyes %b: %s is %q or %q", variant, eyes, cell, x, y)
				}
			}
		}
	}
}

func TestFollowingTickByTickGivesWhatFollowingAtOnceGives(t *testing.T) {
	for variant, states := range matches() {
		whole, live := follow(0, states), New(0)
		var x, y scene.Scene
		for frame := range states {
			if live.Follow(states[:frame+1]); frame%3 != 0 {
				continue
			}
			x, y = whole.Compose(float64(frame), false, x.Sprites), live.Compose(float64(frame), false, y.Sprites)
			if !slices.Equal(x.Sprites, y.Sprites) || slices.ContainsFunc(x.Sprites, func(s scene.Sprite) bool { return s.Art == nil }) {
				t.Fatalf("%s: frame %d differs, or has a sprite with no art", variant, frame)
			}
		}
		cues := whole.Cues(0, 1e4)
		if !reflect.DeepEqual(whole.Entries(), live.Entries()) || !slices.Equal(cues, append(live.Cues(0, 1000), live.Cues(1000, 1e4)...)) {
			t.Errorf("%s: the entries or the cues differ", variant)
		}
		if len(cues) < 20 || !slices.IsSortedFunc(cues, func(a, b scene.Cue) int { return cmp.Compare(a.Time, b.Time) }) {
			t.Errorf("%s: the %d cues are too few, or out of order", variant, len(cues))
		}
	}
}

func TestOtherSeatsScoreAndEnergyShowOnlyOnCards(t *testing.T) {
	states := matches()[hunt.StagHunt]
	d := follow(match.EyesOf(0), states)
	for frame, onCard := range map[int]bool{0: false, 959: false, 960: true, 999: true, 1000: false, 3000: true} {
		for seat, want := range states[frame].Scores() {
			score, known := d.Score(seat, frame)
			if known != (onCard || seat == 0) || known && score != want || known == d.Badge(seat, frame).Gauge.IsZero() {
				t.Errorf("frame %d, seat %d: the score is %d, and known is %v", frame, seat, score, known)
			}
		}
	}
}

// stagHunt has hunter 1 stand north of a stag at (10,10) for ten ticks, and then hunter 2 step in to the south.
func stagHunt() []tickgame.State {
	s := hunt.Start(tickgame.Setup{Seed: 1, Absent: []bool{false, false, true, true, true, true}})
	s.Forest = &hunt.Forest{}
	s.Hunters[0].At, s.Hunters[1].At = hunt.Spot{X: 10, Z: 9}, hunt.Spot{X: 10, Z: 12}
	s.Animals = []hunt.Animal{{At: hunt.Spot{X: 10, Z: 10}, Kind: hunt.Stag}}
	states := slices.Repeat([]tickgame.State{s}, 11)
	arrived := *s
	arrived.Hunters[1].At.Z, arrived.Animals = 11, nil
	arrived.Events = []hunt.Event{{Type: hunt.Caught, Kind: hunt.Stag, At: s.Animals[0].At, Who: 0b11, Gains: [hunt.Seats]int8{5, 5}}}
	return append(states, &arrived)
}

func cellsWith(s scene.Scene, art string) (cells []grid.Cell) {
	for _, sprite := range s.Sprites {
		if sprite.Art.Name == art {
			cells = append(cells, scene.CellAt(sprite.At))
		}
	}
	return cells
}

func TestAStagShowsItsHeldSideAndTheOneOpposite(t *testing.T) {
	d := follow(0, stagHunt())
	s := d.Compose(5, true, nil)
	for art, want := range map[string]grid.Cell{"hunt/side-held": {X: 10, Z: 9}, "hunt/side-needed": {X: 10, Z: 11}, "hunt/type-1": {X: 10, Z: 11}} {
		if got := cellsWith(s, art); !slices.Equal(got, []grid.Cell{want}) {
			t.Errorf("%s is on %v, not %v", art, got, want)
		}
	}
	said := fmt.Sprint(d.Explain(5, grid.Cell{X: 10, Z: 10}), d.Badge(0, 5).Status, d.Headline(5))
	for _, want := range []string{"opposite sides", "Held by Hunter 1: 1 more", "Seen by Hunters 1 and 2.", "1 more for a stag", "Round 1 of 3 · 2:00 left"} {
		if !strings.Contains(said, want) {
			t.Errorf("%q lacks %q", said, want)
		}
	}
}

func TestACatchIsShownToldAndHeard(t *testing.T) {
	d := follow(0, stagHunt())
	s := d.Compose(11, false, nil)
	if len(cellsWith(s, "hunt/net")) != 1 || len(cellsWith(s, "hunt/type-5")) != 1 || !slices.Equal(cellsWith(s, "beasts/hunter-1-south"), []grid.Cell{{X: 10, Z: 11}}) {
		t.Error("the net or the score is missing, or the second hunter is not in its new cell")
	}
	if last := d.Entries()[len(d.Entries())-1]; last.Frame != 11 || last.Text.String() != "Hunters 1 and 2 catch a stag (+5)" {
		t.Errorf("the log ends with %v", last)
	}
	if cues := d.Cues(10, 11); len(cues) != 1 || cues[0].Sound != scene.GreatCatchSound {
		t.Errorf("the cues are %v", cues)
	}
}

func TestOnlyACalmSceneStandsStill(t *testing.T) {
	d := follow(0, stagHunt())
	for _, calm := range []bool{true, false} {
		if still := slices.Equal(d.Compose(4, calm, nil).Sprites, d.Compose(8.5, calm, nil).Sprites); still != calm {
			t.Errorf("calm is %v, and still is %v", calm, still)
		}
	}
}

func TestAMatchWithNobodyIsAnEmptyForest(t *testing.T) {
	d := follow(0, []tickgame.State{hunt.Start(tickgame.Setup{Absent: slices.Repeat([]bool{true}, hunt.Seats)})})
	if s := d.Compose(6, false, nil); len(s.Sprites) != 0 || len(s.Ground.Sprites) < cells {
		t.Errorf("%d sprites stand on a ground of %d", len(s.Sprites), len(s.Ground.Sprites))
	}
	if said := panels(d, 0); !strings.Contains(said, "No hunter came") || !strings.Contains(said, "Not playing") || len(d.Entries()) != 1 {
		t.Errorf("the panels say %q, and the log %v", said, d.Entries())
	}
}

func TestAnImportedReplayIsShown(t *testing.T) {
	absent := strings.Repeat(", [1, 1, 0, 0, 0, 16]", hunt.Seats-1)
	imported, err := hunt.Import([]byte(`{"format": "cooperative-hunting/1", "variant": "staghunt",
		"config": {"rounds": 1, "ticksPerRound": 960},
		"seats": [{"slot": 0}, {"slot": 1}, {"slot": 2}, {"slot": 3}, {"slot": 4}, {"slot": 5}],
		"world": {"w": 32, "h": 32, "tiles": "` + strings.Repeat(".", cells) + `"},
		"ticks": [
			{"t": 1, "r": 1, "ph": "play", "p": [[5, 5, 3, 120, 0, 0]` + absent + `], "q": [[0, 0, 7, 5, 4]]},
			{"t": 2, "p": [[6, 5, 3, 133, 1, 1]` + absent + `], "q": [], "c": [[7, 5, 47]],
				"ev": [{"ev": "catch", "kind": "rabbit", "x": 7, "y": 5, "by": [{"slot": 0, "gain": 1}]}]},
			{"t": 12, "p": [[6, 5, 3, 133, 1, 1]` + absent + `], "c": [[7, 5, 37]]},
			{"t": 20, "p": [[6, 5, 3, 133, 1, 0]` + absent + `]}],
		"results": {"reason": "deadline"}}`))
	if err != nil {
		t.Fatal(err)
	}
	d := follow(match.EyesOf(0), imported.States)
	for time, art := range map[float64]string{1: "hunt/alert", 2: "hunt/net", 12: "beasts/bundle", 25: "hunt/card"} {
		if len(cellsWith(d.Compose(time, false, nil), art)) != 1 {
			t.Errorf("there is no %s at %v", art, time)
		}
	}
	if log := fmt.Sprint(d.Entries()); !strings.Contains(log, "Hunter 1 catches a rabbit (+1)") || !strings.Contains(log, "deadline") {
		t.Errorf("the log is %s", log)
	}
}

func eachBench(b *testing.B, run func(b *testing.B, eyes match.Eyes, states []tickgame.State)) {
	for _, variant := range []string{hunt.StagHunt, hunt.PredatorPrey} {
		for _, eyes := range []match.Eyes{0, match.EyesOf(0) | match.EyesOf(5)} {
			states := matches()[variant]
			b.Run(fmt.Sprintf("%s/eyes=%b", variant, eyes), func(b *testing.B) { run(b, eyes, states) })
		}
	}
}

func BenchmarkCompose(b *testing.B) {
	eachBench(b, func(b *testing.B, eyes match.Eyes, states []tickgame.State) {
		d, s := follow(eyes, states), scene.Scene{}
		for i := 0; b.Loop(); i++ {
			s = d.Compose(float64(i*37%len(states))+0.5, false, s.Sprites)
		}
	})
}

func BenchmarkFollow(b *testing.B) {
	eachBench(b, func(b *testing.B, eyes match.Eyes, states []tickgame.State) {
		for b.Loop() {
			follow(eyes, states)
		}
	})
}
