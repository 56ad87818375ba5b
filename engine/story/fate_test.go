package story_test

import (
	"testing"

	"tailpanic/engine/chase"
	"tailpanic/engine/match"
	"tailpanic/engine/match/matchtest"
	"tailpanic/engine/story"
)

func TestWhatCameOfACommand(t *testing.T) {
	const long = "C.........#E"
	for _, c := range []struct {
		board, chaser string
		frame         int
		want          string
	}{
		{long, "l f", 1, "walked to (1,0)"},
		{long, "l -", 1, "no command: it waits"},
		{long, "f", 0, "wasted: blocked by the wall at (0,1)"},
		{long, "r f", 1, "wasted: blocked by the edge at (-1,0)"},
		{long, "speed speed", 1, "wasted: no star for speed"},
		{long, "speed blink stealth", 2, "wasted: stealth is not equipped"},
		{long, "charge", 0, "wasted: blocked by the wall at (0,1), and the star is spent"},
		{long, "blink", 0, "wasted: no free cell within 6 to blink to, and the star is spent"},
		{long, "l charge back", 2, "turned to face west, on frame 5, after waiting behind a charge"},
		{"C#E/O#O", "f l", 1, "turned to face east, on frame 3, after waiting behind a portal jump"},
		{"C........E", "l charge back", 2, "wasted: still waiting behind a charge when the match ended"},
		{"CE", "l", 1, "no command counts after a capture"},
	} {
		m := matchtest.PlayScripted(c.board, c.chaser, "")
		if got := story.FateOf(m, c.frame, chase.Chaser); got.Text.String() != c.want || got.Wasted != (c.want[:6] == "wasted") {
			t.Errorf("%s: got %+v, want %s", c.chaser, got, c.want)
		}
	}
	m := matchtest.PlayScripted("CE", "", "r f")
	if got := story.FateOf(m, 1, chase.Evader).Text.String(); got != "wasted: blocked by the chaser at (0,0)" {
		t.Error(got)
	}
	for returned, want := range map[string]string{"'jump'": "wasted: unknown word 'jump'", "a promise": "wasted: a promise is not a command word", "null": "no command: it waits"} {
		m.Frames[0].Thoughts[chase.Chaser] = match.Thought{Returned: returned}
		if got := story.FateOf(m, 0, chase.Chaser).Text.String(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestTheReasonInEachDirection(t *testing.T) {
	for _, c := range []struct {
		board, chaser string
		from          chase.Viewpoint
		want          [3]string
	}{
		{`C.e`, "", chase.AllSeeing, [3]string{"seen: in the open", "hidden: in grass patch 1, and the chaser is outside it", "One way: the evader sees, and is not seen"}},
		{`c"e`, "", chase.AllSeeing, [3]string{"seen: both in patch 1", "seen: both in patch 1", "Each sees the other"}},
		{`c./#e`, "", chase.AllSeeing, [3]string{
			"hidden: in grass patch 1, and the evader is outside it, in patch 2", "hidden: in grass patch 2, and the chaser is outside it, in patch 1", "Neither sees the other"}},
		{`c"e`, "stealth", chase.AllSeeing, [3]string{"hidden: stealth, 5 steps left", "seen: both in patch 1", "One way: the chaser sees, and is not seen"}},
		{`c"e`, "stealth", chase.EvaderEyes, [3]string{
			"hidden: by grass or by stealth", "hidden in grass patch 1, unless the chaser is in it under stealth", "The evader cannot tell if it is seen"}},
	} {
		m := matchtest.PlayScripted(c.board, c.chaser, "")
		view := m.View(1, c.from)
		sights := [2]story.Sight{story.SightOf(m.Setup.Map, &view, chase.Chaser, true), story.SightOf(m.Setup.Map, &view, chase.Evader, true)}
		if got := [3]string{sights[0].Reason.String(), sights[1].Reason.String(), story.WhoSeesWhom(sights).String()}; got != c.want {
			t.Errorf("%s: got %q", c.board, got)
		}
	}
}

func TestALandingIsWhereTheSkillGoes(t *testing.T) {
	for seed := range uint32(40) {
		board := chase.Generate(seed)
		for _, skill := range []string{"blink", "charge"} {
			m := matchtest.Play(board, matchtest.Scripted(chase.Chaser, []string{"l ", "r ", "- "}[seed%3]+skill), matchtest.Scripted(chase.Evader, ""))
			view, frame := m.View(1, chase.AllSeeing), 2
			for m.Frames[frame].State.Sides[chase.Chaser].Charging {
				frame++
			}
			if got, want := view.Landing(board, chase.Chaser, chase.ParseCommand(skill)), m.Frames[frame].State.Sides[chase.Chaser].Cell; got != want {
				t.Errorf("seed %d, %s: got %s, want %s", seed, skill, got, want)
			}
		}
	}
}
