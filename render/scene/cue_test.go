package scene

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"tailpanic/engine/chase"
	"tailpanic/engine/match"
	"tailpanic/engine/match/matchtest"
)

func allCues(r *Reel) []Cue { return r.Cues(-1, float64(r.Last()+Epilogue)) }

func soundsOf(cues []Cue) (sounds []Sound) {
	for _, cue := range cues {
		sounds = append(sounds, cue.Sound)
	}
	return sounds
}

func TestMatchesThatDifferOnlyInWhatIsHiddenSoundTheSame(t *testing.T) {
	const board = `C#.E../##"""./##""".`
	for name, evaders := range map[string][2]string{
		"the route through the grass":       {"f l f r f l f", "f f l f - - f"},
		"a wasted skill and a blocked move": {"f f f blink - l f f", "f f - - - l f f"},
		"a blocked move in plain sight":     {"back f f", "back - -"},
	} {
		a, b := matchtest.PlayScripted(board, "", evaders[0]), matchtest.PlayScripted(board, "", evaders[1])
		if diff := cmp.Diff(allCues(reelOf(a, chase.ChaserEyes)), allCues(reelOf(b, chase.ChaserEyes))); diff != "" {
			t.Errorf("the chaser can hear %s: %s", name, diff)
		}
		if slices.Equal(allCues(reelOf(a, chase.EvaderEyes)), allCues(reelOf(b, chase.EvaderEyes))) {
			t.Errorf("the evader cannot hear %s", name)
		}
	}
}

func TestEachDeedHasItsSound(t *testing.T) {
	const board = `C......./O......O/###E####`
	for commands, want := range map[string][]Sound{
		"":                  nil,
		"l f":               {TurnSound, StepSound},
		"l blink":           {TurnSound, BlinkSound},
		"l speed f":         {TurnSound, SpeedSound, StepSound, StepSound},
		"l charge":          {TurnSound, ChargeSound},
		"stealth - stealth": {StealthSound, FizzleSound},
		"f":                 {StepSound, PortalSound},
		"r f f f":           {TurnSound, BumpSound},
	} {
		got := soundsOf(reelOf(matchtest.PlayScripted(board, commands, ""), chase.ChaserEyes).Cues(0, 4))
		if commands == "l charge" {
			got = slices.Compact(got)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q sounds %v, want %v", commands, got, want)
		}
	}
}

func TestAnOpponentIsHeardOnlyInSight(t *testing.T) {
	m := matchtest.PlayScripted(`C#E/##"/##"/##./##.`, "", "f f f f")
	if got := soundsOf(reelOf(m, chase.EvaderEyes).Cues(0, 4)); !slices.Equal(got, []Sound{GrassStepSound, GrassStepSound, StepSound, StepSound}) {
		t.Errorf("the evader hears %v", got)
	}
	if got := soundsOf(reelOf(m, chase.ChaserEyes).Cues(0, 4)); !slices.Equal(got, []Sound{SpottedSound, StepSound}) {
		t.Errorf("the chaser hears %v", got)
	}
}

func TestCuesComeFromWhereTheyAreDrawn(t *testing.T) {
	cues := reelOf(matchtest.PlayScripted("C....E/......", "f", "f"), chase.AllSeeing).Cues(0, 1)
	if len(cues) != 2 || cues[0].Pan > -0.8 || cues[1].Pan < 0.8 {
		t.Errorf("%+v", cues)
	}
}

func TestEndings(t *testing.T) {
	caught := allCues(reelOf(matchtest.PlayScripted("C/./E", "f", ""), chase.EvaderEyes))
	if got := soundsOf(caught); !slices.Equal(got, []Sound{StepSound, CaptureSound}) {
		t.Errorf("a capture sounds %v", got)
	}
	escaped := allCues(reelOf(matchtest.PlayScripted("C#E", "", ""), chase.ChaserEyes))
	escaped = slices.DeleteFunc(escaped, func(c Cue) bool { return c.Sound == StarSound })
	if got := soundsOf(escaped); !slices.Equal(got, append(slices.Repeat([]Sound{TickSound}, 10), EscapeSound)) {
		t.Fatalf("an escape sounds %v", got)
	}
	for i, tick := range escaped[:10] {
		if FrameAt(float64(tick.Time), chase.LastFrame) != chase.LastFrame-9+i || i > 0 && tick.Pitch <= escaped[i-1].Pitch {
			t.Errorf("tick %d is %+v", i, tick)
		}
	}
}

func TestALiveMatchGivesEachCueOnce(t *testing.T) {
	heard := map[Sound]bool{}
	for seed := range uint32(12) {
		m := matchtest.Random(seed)
		meadow := NewMeadow(m.Setup.Map)
		for _, from := range chase.Viewpoints {
			growing := NewReel(meadow, m.Players)
			live := growing.Cues(-1, 0)
			for n := range m.Frames {
				growing.Follow(framesUpTo(m, n), from)
				live = slices.Concat(live, growing.Cues(float64(n-1), float64(n)-0.5), growing.Cues(float64(n)-0.5, float64(n)))
			}
			if !slices.Equal(live, allCues(growing)) || growing.Cues(50, 20) != nil {
				t.Fatalf("seed %d, %s", seed, from)
			}
			for _, cue := range live {
				heard[cue.Sound] = true
			}
		}
	}
	for sound := range Sound(NumSounds) {
		if sound != EscapeSound && heard[sound] != (sound < CountSound) {
			t.Errorf("sound %d: heard is %v", sound, heard[sound])
		}
	}
}

func framesUpTo(m *match.Match, frame int) *match.Match {
	soFar := *m
	soFar.Frames = m.Frames[:frame+1]
	return &soFar
}
