package scene

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
	"tailpanic/engine/match"
	"tailpanic/engine/match/matchtest"
	"tailpanic/engine/story"
	"tailpanic/engine/words"
)

func reelOf(m *match.Match, from chase.Viewpoint) *Reel {
	r := NewReel(NewMeadow(m.Setup.Map), m.Players)
	r.Follow(m, from)
	return r
}

func named(s Scene, prefix string) []Sprite {
	return slices.DeleteFunc(slices.Clone(s.Sprites), func(s Sprite) bool { return !strings.HasPrefix(s.Art.Name, prefix) })
}

// sameOnScreen reports whether two reels show the same, in all that a screen takes from them.
func sameOnScreen(a, b *Reel, until int) bool {
	for quarter := range 4*until + 1 {
		time := float64(quarter) / 4
		frame := FrameAt(time, a.Last())
		first, second := a.ComposeWith(time, &Overlay{Layers: AllLayers}, nil), b.ComposeWith(time, &Overlay{Layers: AllLayers}, nil)
		if !slices.Equal(first.Sprites, second.Sprites) || !cmp.Equal(first.Labels, second.Labels) || !cmp.Equal(a.Sights(frame), b.Sights(frame)) || !slices.Equal(a.Cast(time), b.Cast(time)) ||
			!cmp.Equal(a.Log(frame), b.Log(frame)) ||
			!cmp.Equal(a.Card(chase.Chaser, frame), b.Card(chase.Chaser, frame)) || !cmp.Equal(a.Card(chase.Evader, frame), b.Card(chase.Evader, frame)) {
			return false
		}
	}
	return cmp.Equal(a.Entries(), b.Entries()) && cmp.Equal(a.Notes().Console, b.Notes().Console)
}

func TestMatchesThatDifferOnlyInWhatIsHiddenLookTheSame(t *testing.T) {
	const board = `C#.E../##"""./##""".`
	for name, evaders := range map[string][2]string{
		"the route through the grass":       {"f l f r f l f", "f f l f - - f"},
		"a wasted skill and a blocked move": {"f f f blink - l f f", "f f - - - l f f"},
		"a blocked move in plain sight":     {"back f f", "back - -"},
	} {
		a, b := matchtest.PlayScripted(board, "", evaders[0]), matchtest.PlayScripted(board, "", evaders[1])
		a.Setup.Skills = b.Setup.Skills
		a.Faults = []match.Fault{{Role: "evader", Frame: 3, Message: "lost in the grass at (3,2)"}}
		a.Frames[4].Thoughts[chase.Evader] = match.Thought{
			Returned: "'hide'", Console: []match.ConsoleLine{{Text: "here"}}, Drawings: []match.Drawing{{Kind: match.DrawCells, Cells: []match.Spot{{3, 2}}}},
		}
		if !sameOnScreen(reelOf(a, chase.ChaserEyes), reelOf(b, chase.ChaserEyes), 12) {
			t.Errorf("the chaser can tell %s", name)
		}
		if sameOnScreen(reelOf(a, chase.EvaderEyes), reelOf(b, chase.EvaderEyes), 12) {
			t.Errorf("the evader cannot tell %s", name)
		}
	}
}

func TestASideSeesItsOpponentOnlyWhereItWasGivenIt(t *testing.T) {
	for seed := range uint32(6) {
		m := matchtest.Random(seed)
		reel := reelOf(m, chase.ChaserEyes)
		for n := 1; n < len(m.Frames); n++ {
			was, is := m.View(n-1, chase.ChaserEyes).Figures[chase.Evader], m.View(n, chase.ChaserEyes).Figures[chase.Evader]
			onFrame := named(reel.Compose(float64(n), nil), "rabbit/")
			if (len(onFrame) == 1) != is.Visible || is.Visible && abs(onFrame[0].At.X-Centre(is.Cell).X)+abs(onFrame[0].At.Y-Centre(is.Cell).Y) > 0.01 {
				t.Fatalf("seed %d, frame %d: the script has %+v, and the scene %+v", seed, n, is, onFrame)
			}
			if was.Visible && is.Visible {
				continue
			}
			for _, between := range named(reel.Compose(float64(n)-0.5, nil), "rabbit/") {
				if between.At != Centre(was.Cell) && between.At != Centre(is.Cell) || !was.Visible && !is.Visible {
					t.Fatalf("seed %d, frame %d: the evader moves to or from a hidden cell", seed, n)
				}
			}
		}
	}
}

func TestSeekingDrawsWhatPlayingDraws(t *testing.T) {
	m := matchtest.Random(3)
	for _, from := range chase.Viewpoints {
		whole, growing := reelOf(m, from), NewReel(NewMeadow(m.Setup.Map), m.Players)
		var buffer []Sprite
		for n := range m.Frames {
			soFar := *m
			soFar.Frames = m.Frames[:n+1]
			growing.Follow(&soFar, from)
			buffer = growing.Compose(float64(n)-0.3, buffer).Sprites
			buffer = growing.Compose(float64(n), buffer).Sprites
			if !slices.Equal(buffer, whole.Compose(float64(n), nil).Sprites) {
				t.Fatalf("%s, frame %d", from, n)
			}
		}
	}
}

func TestAHiddenCharacterIsAGhostAMarkerOrItself(t *testing.T) {
	m := matchtest.PlayScripted(`C#E/##"`, "", "f")
	count := func(from chase.Viewpoint, time float64, art string) int {
		return len(named(reelOf(m, from).Compose(time, nil), art))
	}
	if ghost := named(reelOf(m, chase.AllSeeing).Compose(2, nil), "rabbit/")[0]; ghost.Tint.A >= 1 || count(chase.AllSeeing, 2, "effects/badge-hidden") != 1 {
		t.Error("the all view has no ghost with a badge")
	}
	if count(chase.EvaderEyes, 2, "effects/badge-hidden") != 0 || count(chase.EvaderEyes, 2, "rabbit/") != 1 {
		t.Error("the evader is told whether it is seen")
	}
	marker := func(time float64) Sprite {
		return named(reelOf(m, chase.ChaserEyes).Compose(time, nil), "effects/last-seen")[0]
	}
	if marker(2).At.X != Centre(grid.Cell{X: 2}).X || marker(30).Tint.A >= marker(2).Tint.A {
		t.Error("the marker is not a fading one at the last cell seen")
	}
	tuft := func(from chase.Viewpoint) Colour { return named(reelOf(m, from).Compose(2, nil), "board/tuft")[0].Tint }
	if tuft(chase.ChaserEyes).G >= tuft(chase.AllSeeing).G || tuft(chase.EvaderEyes) != tuft(chase.AllSeeing) {
		t.Error("the grass is not shaded for the chaser alone")
	}
}

func TestEachDeedHasItsOwnEffect(t *testing.T) {
	const board = "C......./O......O/#######E"
	seen := map[string]string{}
	for name, commands := range map[string]string{
		"walk": "l f", "blink": "l blink", "speed": "l speed", "charge": "l charge", "stealth": "l stealth", "teleport": "f", "blocked": "r f",
	} {
		var arts []string
		for _, sprite := range named(reelOf(matchtest.PlayScripted(board, commands, ""), chase.AllSeeing).Compose(1.8, nil), "effects/") {
			arts = append(arts, sprite.Art.Name)
		}
		slices.Sort(arts)
		look := strings.Join(slices.Compact(arts), " ")
		if twin, taken := seen[look]; taken {
			t.Errorf("%s looks like %s", name, twin)
		}
		seen[look] = name
	}
}

func TestCards(t *testing.T) {
	m := matchtest.PlayScripted("C....../#####.E", "l speed f r", "")
	own, seen := reelOf(m, chase.ChaserEyes).Card(chase.Chaser, 3), reelOf(m, chase.EvaderEyes).Card(chase.Chaser, 3)
	want := Card{Name: "Ada", Portrait: own.Portrait, Status: words.Verbatim("(2,0), facing east"), Sight: story.Sight{Reason: words.Verbatim("seen: in the open")}, Visible: true, Skills: []chase.Command{chase.Speed}}
	if diff := cmp.Diff(want, seen); diff != "" {
		t.Error(diff)
	}
	want.Owned, want.Command, want.Effects = true, chase.Right, []Effect{{chase.Speed, words.Verbatim("2 moves left")}}
	if diff := cmp.Diff(want, own); diff != "" {
		t.Error(diff)
	}
}
