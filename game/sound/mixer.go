package sound

import (
	"encoding/binary"
	"math"
	"slices"
	"sync"

	"tailpanic/render/scene"
)

const (
	maxVoices  = 10
	ceiling    = 0.9
	panWidth   = 0.6                      // a sound in one ear alone is tiring
	fadeStep   = 1.0 / (sampleRate / 100) // a fade takes 10 ms
	recovery   = 1.0 / (sampleRate / 4)   // of the limiter
	twinWithin = sampleRate / 30
	frameBytes = 8   // two channels of float32
	maxRead    = 256 // frames; oto would otherwise buffer twice what it is asked to
)

// voice is a sound being played.
type voice struct {
	samples        []float32
	sound          scene.Sound
	position, rate float64
	left, right    float32
	level          float32
	leaving        bool
}

func (v *voice) progress() float64 { return v.position / float64(len(v.samples)-1) }
func (v voice) finished() bool     { return v.level <= 0 || v.position >= float64(len(v.samples)-1) }

// mixer is an endless stereo stream of the cues that were started on it.
type mixer struct {
	bank *bank
	gain func() float32

	mu      sync.Mutex
	voices  []voice
	current float32 // follows gain without a jump
	limit   float32
}

func newMixer(b *bank, gain func() float32) *mixer {
	// The spare room is for voices that are fading out.
	return &mixer{bank: b, gain: gain, voices: make([]voice, 0, 2*maxVoices), limit: 1}
}

// start begins a cue. Past the limit, the voice that is nearest its end makes way.
func (m *mixer) start(cue scene.Cue) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if len(m.voices) == 0 {
		m.current = m.gain()
	}
	rate := 1.0
	if cue.Pitch > 0 {
		rate = within(float64(cue.Pitch), 0.25, 4)
	}
	var spent *voice
	staying := 0
	for i := range m.voices {
		if v := &m.voices[i]; !v.leaving {
			if v.sound == cue.Sound && v.rate == rate && v.position < twinWithin {
				return // twins would only be one louder sound
			}
			if staying++; spent == nil || v.progress() > spent.progress() {
				spent = v
			}
		}
	}
	if staying == maxVoices {
		spent.leaving = true
	}
	if len(m.voices) == cap(m.voices) {
		leaver := slices.IndexFunc(m.voices, func(v voice) bool { return v.leaving })
		m.voices = slices.Delete(m.voices, leaver, leaver+1)
	}
	right, left := math.Sincos((1 + panWidth*within(float64(cue.Pan), -1, 1)) * math.Pi / 4)
	m.voices = append(m.voices, voice{samples: m.bank[cue.Sound], sound: cue.Sound, rate: rate, left: float32(left), right: float32(right), level: 1})
}

// Read gives the next frames as little-endian float32.
func (m *mixer) Read(out []byte) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	frames, gain := min(len(out)/frameBytes, maxRead), m.gain()
	for frame := range frames {
		left, right := m.next()
		m.current += max(-fadeStep, min(gain-m.current, fadeStep))
		left, right = left*m.current, right*m.current
		m.limit = min(m.limit+recovery, ceiling/max(left, -left, right, -right, ceiling))
		binary.LittleEndian.PutUint32(out[frame*frameBytes:], math.Float32bits(left*m.limit))
		binary.LittleEndian.PutUint32(out[frame*frameBytes+4:], math.Float32bits(right*m.limit))
	}
	m.voices = slices.DeleteFunc(m.voices, voice.finished)
	return frames * frameBytes, nil
}

func (m *mixer) next() (left, right float32) {
	for i := range m.voices {
		v := &m.voices[i]
		if v.finished() {
			continue
		}
		at := int(v.position)
		value := v.level * (v.samples[at] + (v.samples[at+1]-v.samples[at])*float32(v.position-float64(at)))
		left, right = left+value*v.left, right+value*v.right
		v.position += v.rate
		if v.leaving {
			v.level -= fadeStep
		}
	}
	return left, right
}

func (m *mixer) sounding() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return len(m.voices) > 0
}

// within clamps a value, and takes NaN as 0.
func within(value, least, most float64) float64 {
	if math.IsNaN(value) {
		return 0
	}
	return max(least, min(value, most))
}
