package sound

import (
	"math"
	"slices"
	"sync"
	"testing"

	"tailpanic/render/scene"
)

var testBank = sync.OnceValue(renderBank)

func peakOf(samples []float32) (peak float32) {
	for _, value := range samples {
		peak = max(peak, value, -value)
	}
	return peak
}

// steepest is the largest jump from one sample to the next.
func steepest(samples []float32) (jump float32) {
	for i := 1; i < len(samples); i++ {
		jump = max(jump, samples[i]-samples[i-1], samples[i-1]-samples[i])
	}
	return jump
}

func TestEverySoundIsAudibleBoundedAndFreeOfClicks(t *testing.T) {
	const edge = sampleRate / 4000
	again := renderBank()
	for sound, samples := range testBank() {
		if len(samples) < samplesIn(0.05) || len(samples) > samplesIn(3) {
			t.Fatalf("sound %d has %d samples", sound, len(samples))
		}
		var sum, power float64
		for _, value := range samples {
			sum, power = sum+float64(value), power+float64(value*value)
		}
		peak, count := peakOf(samples), float64(len(samples))
		if loudness := math.Sqrt(power / count); !(loudness > 0.005 && peak <= 0.6) {
			t.Errorf("sound %d has RMS %v and peak %v", sound, loudness, peak)
		}
		if math.Abs(sum/count) > 1e-4 {
			t.Errorf("sound %d is offset by %v", sound, sum/count)
		}
		if peakOf(samples[:edge]) > peak/20 || peakOf(samples[len(samples)-edge:]) > peak/1000 || steepest(samples) > peak/2 {
			t.Errorf("sound %d clicks", sound)
		}
		if !slices.Equal(samples, again[sound]) {
			t.Errorf("sound %d differs each time", sound)
		}
	}
}

func TestStepsAreQuieterThanAllElseOnTheBoard(t *testing.T) {
	b := testBank()
	step := max(peakOf(b[scene.StepSound]), peakOf(b[scene.GrassStepSound]), peakOf(b[scene.TurnSound]))
	for sound := scene.BumpSound; sound <= scene.TickSound; sound++ {
		if peakOf(b[sound]) < 2*step {
			t.Errorf("steps drown sound %d", sound)
		}
	}
}
