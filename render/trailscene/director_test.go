package trailscene

import (
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"tailpanic/assets"
	"tailpanic/engine/grid"
	"tailpanic/engine/match"
	"tailpanic/engine/tickgame"
	"tailpanic/engine/trails"
	"tailpanic/render/scene"
)

// looper drives to a random spot, round a rectangle, and back to its own ground.
type looper struct {
	dice *rand.Rand
	plan []tickgame.Action
}

func (l *looper) next(s *trails.State, seat int) tickgame.Action {
	p := &s.Painters[seat]
	if p.SentHome() || slices.ContainsFunc(p.Events, func(e trails.Event) bool { return e.Kind == trails.Claimed }) {
		l.plan = nil
	}
	if len(l.plan) == 0 {
		heading, turn := grid.Dirs[l.dice.IntN(4)], 1+2*l.dice.IntN(2)
		if !p.HasTrail() && s.Owner(p.At.Step(heading, 1)) == seat {
			for c := p.At.Step(heading, 1); s.Owner(c) == seat; c = c.Step(heading, 1) {
				l.plan = append(l.plan, trails.Game.Compass[heading])
			}
		}
		sides := [2]int{3 + l.dice.IntN(5), 3 + l.dice.IntN(5)}
		l.plan = append(l.plan, slices.Repeat([]tickgame.Action{trails.Stop}, max(0, sides[0]+sides[1]-len(l.plan)-p.Paint/2))...)
		for side := range 4 {
			l.plan = append(l.plan, slices.Repeat([]tickgame.Action{trails.Game.Compass[heading.Turned(side*turn)]}, sides[side%2])...)
		}
	}
	action := l.plan[0]
	l.plan = l.plan[1:]
	return action
}

func play(seed uint32) []tickgame.State {
	dice := rand.New(rand.NewPCG(uint64(seed), 0))
	red, blue := looper{dice: dice}, looper{dice: dice}
	states := []tickgame.State{trails.Start(seed)}
	for s := states[0].(*trails.State); s.Reason() == ""; s = states[len(states)-1].(*trails.State) {
		states = append(states, s.Step([]tickgame.Action{red.next(s, trails.Red), blue.next(s, trails.Blue)}))
	}
	return states
}

var matches = sync.OnceValue(func() (all [][]tickgame.State) {
	for seed := range uint32(24) {
		all = append(all, play(seed))
	}
	return all
})

func following(states []tickgame.State) scene.Director {
	d := New(0)
	d.Follow(states)
	return d
}

// redDrives plays Red's actions from the start, while Blue waits.
func redDrives(actions ...tickgame.Action) []tickgame.State {
	states := []tickgame.State{trails.Start(1)}
	for i, action := range actions {
		states = append(states, states[i].Step([]tickgame.Action{action, 0}))
	}
	return states
}

func TestAPictureDependsOnlyOnItsTime(t *testing.T) {
	states := matches()[0]
	whole, live := following(states), New(match.EyesOf(trails.Blue))
	var buffer []scene.Sprite
	for frame := range states {
		live.Follow(states[:frame+1])
		time := max(0, float64(frame)-float64(frame%4)/4)
		whole.Compose(float64(len(states)-frame), false, buffer)
		sought, played := whole.Compose(time, false, buffer), live.Compose(time, false, nil)
		if buffer = sought.Sprites; !slices.Equal(sought.Sprites, played.Sprites) || !cmp.Equal(sought.Labels, played.Labels) {
			t.Fatalf("seeking to %v draws other than playing to it", time)
		}
	}
}

func TestAWholeFrameShowsEveryTileThatIsOwned(t *testing.T) {
	states := matches()[1]
	d := following(states)
	for frame, state := range states {
		s, painted := state.(*trails.State), 0
		for _, sprite := range d.Compose(float64(frame), true, nil).Sprites {
			if sprite.Depth >= markDepth {
				continue
			}
			painted++
			if owner := s.Owner(scene.CellAt(sprite.At)); owner == trails.Nobody || (owner == trails.Red) != (sprite.Tint.R > sprite.Tint.B) {
				t.Fatalf("frame %d: %v has the wrong paint", frame, scene.CellAt(sprite.At))
			}
		}
		if owned := s.Painters[trails.Red].Score + s.Painters[trails.Blue].Score; painted != owned {
			t.Fatalf("frame %d: %d tiles are painted, and %d owned", frame, painted, owned)
		}
	}
}

func TestACalmSceneIsStillWhenNothingHappens(t *testing.T) {
	d := following(redDrives(slices.Concat([]tickgame.Action{trails.North, 0, 0, trails.Stop}, make([]tickgame.Action, 20))...))
	same := func(calm bool) bool {
		return slices.Equal(d.Compose(8, calm, nil).Sprites, d.Compose(19.3, calm, nil).Sprites)
	}
	if !same(true) || same(false) {
		t.Errorf("a calm scene is still: %v; a lively one is: %v", same(true), same(false))
	}
}

func TestEveryCancellationGivesItsReason(t *testing.T) {
	said := map[trails.CancelReason]string{
		trails.OutOfPaint: "out of paint", trails.HitOwnTrail: "own trail", trails.Smudged: "smudged",
		trails.Collision: "collision", trails.FilledOver: "filled over",
	}
	seen := map[trails.CancelReason]bool{}
	stranded := trails.Start(1)
	stranded.Painters[trails.Blue].At = grid.Cell{}
	filledOver := []tickgame.State{stranded, stranded.Step(make([]tickgame.Action, 2))}
	for _, states := range append([][]tickgame.State{filledOver}, matches()...) {
		d := following(states)
		for frame, state := range states {
			for seat, p := range state.(*trails.State).Painters {
				if !p.SentHome() {
					continue
				}
				seen[p.LastCancel] = true
				says := func(text string) bool { return strings.Contains(strings.ToLower(text), said[p.LastCancel]) }
				logged := slices.ContainsFunc(d.Entries(), func(e scene.Entry) bool { return e.Frame == frame && e.Seat == seat && says(e.Text.String()) })
				labelled := slices.ContainsFunc(d.Compose(float64(frame), true, nil).Labels, func(l scene.Label) bool { return says(l.Says.String()) })
				if status := d.Badge(seat, frame).Status.String(); !logged || !labelled || !says(status) {
					t.Fatalf("%q on frame %d: logged %v, labelled %v, status %q", said[p.LastCancel], frame, logged, labelled, status)
				}
			}
		}
		for _, entry := range d.Entries() {
			assets.Still("ui/" + entry.Glyph) // panics if there is none
		}
	}
	if len(seen) != len(said) {
		t.Errorf("the matches have only these reasons: %v", seen)
	}
}

func TestALoopIsToldAndHeard(t *testing.T) {
	d := following(redDrives(trails.North, 0, 0, trails.East, trails.South, 0))
	if entries := d.Entries(); len(entries) != 1 || entries[0].Frame != 6 || entries[0].Text.String() != "Red claims 4 tiles" {
		t.Errorf("the entries are %v", entries)
	}
	var sounds []scene.Sound
	for _, cue := range d.Cues(0, 6) {
		sounds = append(sounds, cue.Sound)
	}
	if want := append(slices.Repeat([]scene.Sound{scene.PaintSound}, 4), scene.ClaimSound); !slices.Equal(sounds, want) {
		t.Errorf("the sounds are %v, not %v", sounds, want)
	}
	for cell, want := range map[grid.Cell]string{
		{X: 6, Z: 5}: "anchor", {X: 6, Z: 4}: "either painter", {X: 6, Z: 3}: "back over", {X: 7, Z: 4}: "18 paint",
		{X: 23, Z: 22}: "Blue's base", {X: 16, Z: 20}: "wall", {X: 0, Z: 0}: "Nobody",
	} {
		if lines := d.Explain(5, cell); !strings.Contains(lines[len(lines)-1].String(), want) {
			t.Errorf("%v is explained as %v, without %q", cell, lines, want)
		}
	}
	if first, sixth := d.Headline(0).String(), d.Headline(6).String(); first != "100 s left" || sixth != "99 s left" {
		t.Errorf("the headlines are %q and %q", first, sixth)
	}
}

func TestCuesComeOnceAndInOrderHoweverTimeIsCut(t *testing.T) {
	d := following(matches()[2])
	all := d.Cues(0, trails.Ticks+flourishTicks)
	var pieces []scene.Cue
	for time := 0.0; time < trails.Ticks; time += 0.25 {
		pieces = append(pieces, d.Cues(time, time+0.25)...)
	}
	if !slices.Equal(all, pieces) || all[len(all)-1].Sound != scene.EscapeSound {
		t.Fatalf("%d cues at once, and %d in pieces", len(all), len(pieces))
	}
	for i := 1; i < len(all); i++ {
		if all[i].Time < all[i-1].Time {
			t.Fatalf("cue %d is early", i)
		}
	}
}

func TestOnlyTheWinnerIsCrowned(t *testing.T) {
	crowns := func(states []tickgame.State, time float64) (places []scene.Point) {
		for _, sprite := range following(states).Compose(time, true, nil).Sprites {
			if sprite.Art.Name == "trails/crown" {
				places = append(places, sprite.At)
			}
		}
		return places
	}
	won := redDrives(append([]tickgame.Action{trails.North, 0, trails.East, trails.South, trails.Stop}, make([]tickgame.Action, trails.Ticks-5)...)...)
	if got := crowns(won, trails.Ticks+flourishTicks); len(got) != 1 || scene.CellAt(got[0]).X != 7 {
		t.Errorf("Red has won, and the crowns are at %v", got)
	}
	if len(crowns(won, trails.Ticks-1)) > 0 || len(crowns(redDrives(make([]tickgame.Action, trails.Ticks)...), trails.Ticks+flourishTicks)) > 0 {
		t.Error("there is a crown before the end, or after a draw")
	}
}

// BenchmarkCompose pictures a board on which every tile has just changed hands.
func BenchmarkCompose(b *testing.B) {
	const frame = 300
	d := following(matches()[0][:frame+1]).(*director)
	full := slices.Clone(d.shots[frame].coat)
	for i := range full {
		full[i] = daub{owner: int8(2 * i / len(full)), former: trails.Nobody, frame: frame - 1, delay: float32(i%7) / 2, crossing: 0.5}
	}
	d.shots[frame].coat = full
	var sprites []scene.Sprite
	b.ReportAllocs()
	for b.Loop() {
		sprites = d.Compose(frame-0.5, false, sprites).Sprites
	}
	b.ReportMetric(float64(len(sprites)), "sprites")
}
