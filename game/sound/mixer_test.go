package sound

import (
	"encoding/binary"
	"io"
	"math"
	"slices"
	"testing"

	"tailpanic/render/scene"
)

func fullVolume() float32 { return 1 }

func listen(stream io.Reader, seconds float64) (left, right []float32) {
	frames := make([][2]float32, samplesIn(seconds))
	if err := binary.Read(stream, binary.LittleEndian, frames); err != nil {
		panic(err)
	}
	for _, frame := range frames {
		left, right = append(left, frame[0]), append(right, frame[1])
	}
	return left, right
}

func mixOf(cues ...scene.Cue) *mixer {
	m := newMixer(testBank(), fullVolume)
	for _, cue := range cues {
		m.start(cue)
	}
	return m
}

func TestVoicesAddUpAndEnd(t *testing.T) {
	tick, bump := scene.Cue{Sound: scene.TickSound}, scene.Cue{Sound: scene.BumpSound}
	m := mixOf(tick, bump, tick)
	first, _ := listen(mixOf(tick), 1)
	second, _ := listen(mixOf(bump), 1)
	both, _ := listen(m, 1)
	for i := range both {
		if math.Abs(float64(both[i]-first[i]-second[i])) > 1e-6 {
			t.Fatalf("sample %d is not the sum of one tick and one bump", i)
		}
	}
	if peakOf(both) == 0 || m.sounding() {
		t.Error("the voices did not play and end")
	}
}

func TestPanFavoursOneEar(t *testing.T) {
	for pan, want := range map[float32][2]float32{-1: {2, 4}, -9: {2, 4}, 0: {0.99, 1.01}, 1: {0.25, 0.5}, float32(math.NaN()): {0.99, 1.01}} {
		left, right := listen(mixOf(scene.Cue{Sound: scene.TickSound, Pan: pan}), 0.1)
		if ratio := peakOf(left) / peakOf(right); !(ratio > want[0] && ratio < want[1]) {
			t.Errorf("at pan %v, left is %v times right", pan, ratio)
		}
	}
}

func TestDoublePitchPlaysTwiceAsFast(t *testing.T) {
	plain, _ := listen(mixOf(scene.Cue{Sound: scene.TickSound}), 0.2)
	high, _ := listen(mixOf(scene.Cue{Sound: scene.TickSound, Pitch: 2}), 0.1)
	for i := range high {
		if high[i] != plain[2*i] {
			t.Fatalf("sample %d", i)
		}
	}
}

func TestACrowdOfSoundsIsLimitedAndNeverClips(t *testing.T) {
	m := mixOf()
	for i := range 100 {
		m.start(scene.Cue{Sound: scene.CaptureSound, Pan: -1, Pitch: 1 + float32(i)/1e4})
	}
	left, _ := listen(m, 0.5)
	if peak := peakOf(left); peak > ceiling+1e-6 || peak < 0.8 {
		t.Errorf("the peak is %v", peak)
	}
	if len(m.voices) != maxVoices {
		t.Errorf("%d voices play", len(m.voices))
	}
}

func TestTheVoiceNearestItsEndMakesWay(t *testing.T) {
	m := mixOf(scene.Cue{Sound: scene.CaptureSound})
	for i := range 3 * maxVoices {
		listen(m, 0.005)
		m.start(scene.Cue{Sound: scene.StepSound, Pitch: 1 + float32(i)/100})
	}
	if !slices.ContainsFunc(m.voices, func(v voice) bool { return v.sound == scene.CaptureSound && !v.leaving }) {
		t.Error("steps cut the capture short")
	}
}

func TestMutingFadesOut(t *testing.T) {
	gain := float32(1)
	m := newMixer(&bank{slices.Repeat([]float32{0.5}, sampleRate)}, func() float32 { return gain })
	m.start(scene.Cue{})
	before, _ := listen(m, 0.1)
	gain = 0
	after, _ := listen(m, 0.1)
	if steepest(slices.Concat(before, after)) > 0.001 || before[0] == 0 || peakOf(after[samplesIn(0.02):]) != 0 {
		t.Error("muting clicks, or is not silent")
	}
}

func TestMixingDoesNotAllocate(t *testing.T) {
	m, out := mixOf(), make([]byte, 4096)
	if n := testing.AllocsPerRun(100, func() {
		m.start(scene.Cue{Sound: scene.GoSound})
		_, _ = m.Read(out)
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}
