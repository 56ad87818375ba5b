package sound

import (
	"math"
	"math/rand/v2"
)

const sampleRate = 48000

// recipe describes a sound. Times are in seconds, and pitches in hertz.
type recipe struct {
	peak   float64 // of the finished sound, where 1 is full scale
	room   float64 // how much reverberation
	notes  []note
	breath []breath
}

// note is an instrument struck once.
type note struct {
	on               instrument
	at, length, gain float64
	pitch            float64
	bend             float64 // the octaves that it slides through to reach its pitch
}

// instrument is a set of sine waves that each die away.
type instrument struct {
	attack   float64
	partials []partial
}

// partial is one wave of an instrument, with its pitch and haste as multiples of the note's.
type partial struct{ ratio, gain, haste float64 }

// breath is noise through a band that sweeps between two pitches.
type breath struct {
	at, length, gain float64
	from, to         float64
	crest            float64 // the share of its length at which it is loudest
}

// render makes a recipe's samples, which are the same every time.
func (r recipe) render() []float32 {
	length := 0.0
	for _, n := range r.notes {
		length = max(length, n.at+n.length)
	}
	for _, b := range r.breath {
		length = max(length, b.at+b.length)
	}
	wave := make([]float64, samplesIn(length+2*r.room)+1)
	for _, n := range r.notes {
		n.addTo(wave[samplesIn(n.at):][:samplesIn(n.length)])
	}
	dice := rand.New(rand.NewPCG(1, 2))
	for _, b := range r.breath {
		b.addTo(wave[samplesIn(b.at):][:samplesIn(b.length)], dice)
	}
	reverberate(wave, r.room)
	return master(wave, r.peak)
}

func (n note) addTo(wave []float64) {
	const (
		fall     = 5.5 // to about -48 dB by the end
		slideFor = 0.2 // of the length
	)
	count := float64(len(wave))
	for _, p := range n.on.partials {
		level, decay := n.gain*p.gain, math.Exp(-fall*p.haste/count)
		phase, step := 0.0, 2*math.Pi*n.pitch*p.ratio/sampleRate
		for i := range wave {
			share := float64(i) / count
			wave[i] += math.Sin(phase) * level * smooth(float64(i)/(n.on.attack*sampleRate)) * smooth((1-share)*5)
			level *= decay
			if left := 1 - share/slideFor; n.bend != 0 && left > 0 {
				phase += step * math.Exp2(-n.bend*left*left)
			} else {
				phase += step
			}
		}
	}
}

func (b breath) addTo(wave []float64, dice *rand.Rand) {
	const damping = 0.7
	// A band-pass filter and then a low-pass one, since the first alone lets through a hiss.
	var low, band [2]float64
	for i := range wave {
		share := float64(i) / float64(len(wave))
		tuning := 2 * math.Sin(math.Pi*b.from*math.Pow(b.to/b.from, share)/sampleRate)
		value := (2*dice.Float64() - 1) / math.Sqrt(tuning)
		for stage := range band {
			low[stage] += tuning * band[stage]
			band[stage] += tuning * (value - low[stage] - damping*band[stage])
			value = band[stage] * damping
		}
		dying := smooth((1 - share) / (1 - b.crest))
		wave[i] += low[1] * damping * b.gain * smooth(share/b.crest) * dying * dying
	}
}

// reverberate adds echoes that grow duller each time round.
func reverberate(wave []float64, amount float64) {
	wet, echo := make([]float64, len(wave)), make([]float64, len(wave))
	for _, delay := range []int{1109, 1427, 1777, 2063, 2459, 2861} {
		clear(echo)
		dull, feedback := 0.0, math.Exp(-9*float64(delay)/sampleRate)
		for i := delay; i < len(wave); i++ {
			dull += 0.35 * (wave[i-delay] + echo[i-delay] - dull)
			echo[i] = dull * feedback
			wet[i] += echo[i]
		}
	}
	for i := range wave {
		wave[i] += wet[i] * amount / 3
	}
}

// master takes out rumble and offset, fades the end, and brings the wave to its peak.
func master(wave []float64, peak float64) []float32 {
	var drift, loudest float64
	for i := range wave {
		drift += (wave[i] - drift) * 2 * math.Pi * 40 / sampleRate
		wave[i] = (wave[i] - drift) * smooth(5*(1-float64(i+1)/float64(len(wave))))
		loudest = max(loudest, math.Abs(wave[i]))
	}
	samples := make([]float32, len(wave))
	for i, value := range wave {
		samples[i] = float32(value * peak / loudest)
	}
	return samples
}

func samplesIn(seconds float64) int { return int(seconds * sampleRate) }

// smooth rises from 0 to 1 as t does, with no corners.
func smooth(t float64) float64 {
	if t >= 1 {
		return 1
	}
	return t * t * (3 - 2*t)
}
