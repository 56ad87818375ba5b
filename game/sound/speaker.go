// Package sound synthesises the game's sounds, and plays them if there is a device.
package sound

import (
	"io"
	"math"
	"sync"
	"sync/atomic"
	"time"

	"tailpanic/render/scene"
)

const (
	restAfter  = 3 * time.Second
	staleAfter = time.Second // long enough for a device to open, so that the first cue is not lost
)

// Speaker plays cues. Its methods never block, and a nil one is silent.
type Speaker struct {
	requests chan request
	gainBits atomic.Uint32
	closed   chan struct{}
	closing  sync.Once
}

type request struct {
	cue  scene.Cue
	made time.Time
}

// Open returns a speaker at full volume. The device is left alone until there is something to
// hear. A process can open it only once, so any later speaker is silent.
func Open() *Speaker { return open(openDevice) }

func open(connect func(io.Reader) (device, error)) *Speaker {
	s := &Speaker{requests: make(chan request, 64), closed: make(chan struct{})}
	s.SetVolume(1)
	go s.serve(connect)
	return s
}

// Play starts a cue now, whatever its Time.
func (s *Speaker) Play(cue scene.Cue) {
	if s == nil || s.gain() == 0 || cue.Sound >= scene.NumSounds {
		return
	}
	select {
	case s.requests <- request{cue, time.Now()}:
	default:
	}
}

// SetVolume sets the loudness, from 0 (mute) to 1. Half sounds about half as loud.
func (s *Speaker) SetVolume(v float64) {
	if s != nil {
		v = within(v, 0, 1)
		s.gainBits.Store(math.Float32bits(float32(v * v)))
	}
}

// Close silences the speaker for good.
func (s *Speaker) Close() {
	if s != nil {
		s.SetVolume(0)
		s.closing.Do(func() { close(s.closed) })
	}
}

func (s *Speaker) gain() float32 { return math.Float32frombits(s.gainBits.Load()) }

// serve makes every call to the device, since any of them may hang. It ends if one fails.
func (s *Speaker) serve(connect func(io.Reader) (device, error)) {
	mix := newMixer(renderBank(), s.gain)
	var out device
	var rest <-chan time.Time // nil unless the device is running
	for {
		var err error
		select {
		case r := <-s.requests:
			if out == nil {
				out, err = connect(mix)
			} else if rest == nil {
				err = out.Resume()
			}
			if time.Since(r.made) < staleAfter {
				mix.start(r.cue)
			}
			rest = time.After(restAfter)
		case <-rest:
			if err = out.Err(); mix.sounding() {
				rest = time.After(restAfter)
			} else if err == nil {
				rest, err = nil, out.Suspend()
			}
		case <-s.closed:
			if rest != nil {
				_ = out.Suspend()
			}
			return
		}
		if err != nil {
			return
		}
	}
}
