package game

import "testing"

func TestPlayback(t *testing.T) {
	wait := func(seconds float64) func(*playback) {
		return func(p *playback) {
			for range 100 {
				p.Advance(seconds / 100)
			}
		}
	}
	step := func(frames int) func(*playback) { return func(p *playback) { p.Step(frames) } }
	seek := func(frame int) func(*playback) { return func(p *playback) { p.Seek(frame) } }
	speed := func(steps int) func(*playback) { return func(p *playback) { p.ChangeSpeed(steps) } }
	toggle, reverse := (*playback).Toggle, (*playback).Reverse
	type steps = []func(*playback)
	for _, c := range []struct {
		name    string
		live    bool
		steps   steps
		time    float64
		playing bool
	}{
		{name: "1× is four frames a second", steps: steps{wait(2)}, time: 8, playing: true},
		{name: "the slowest is 0.25×", steps: steps{speed(-9), wait(2)}, time: 2, playing: true},
		{name: "the fastest is 16×", steps: steps{speed(9), wait(0.25)}, time: 16, playing: true},
		{name: "a pause finishes the frame on show", steps: steps{wait(0.6), toggle, wait(1)}, time: 3},
		{name: "quick steps add up", steps: steps{seek(5), step(1), step(1), step(-10), step(3), wait(1)}, time: 3},
		{name: "reverse stops at the start", steps: steps{seek(4), reverse, wait(5)}, time: 0},
		{name: "reverse from the start comes round", steps: steps{reverse, wait(1)}, time: 16, playing: true},
		{name: "the ending plays out, and stops", steps: steps{wait(60)}, time: 26},
		{name: "play then starts again", steps: steps{wait(60), toggle, wait(1)}, time: 4, playing: true},
		{name: "a step back from the ending is the last frame", steps: steps{wait(60), step(-1), wait(1)}, time: 20},
		{name: "a seek past the end is the last frame", steps: steps{seek(99), wait(1)}, time: 20},
		{name: "play goes on after a scrub", steps: steps{func(p *playback) { p.Scrub(3); p.Scrub(9); p.LetGo() }, wait(1)}, time: 13, playing: true},
		{name: "a live match is waited for", live: true, steps: steps{wait(60)}, time: 20, playing: true},
		{name: "so is a frame that is asked for early", live: true, steps: steps{seek(30), wait(1), func(p *playback) { p.last = 40 }, wait(1)}, time: 30},
	} {
		p := newPlayback()
		p.last, p.over = 20, !c.live
		for _, step := range c.steps {
			step(&p)
		}
		if p.time < c.time-1e-6 || p.time > c.time+1e-6 || p.Playing() != c.playing {
			t.Errorf("%s: at %v, playing %v", c.name, p.time, p.Playing())
		}
		if moving := p.Advance(0); moving != c.playing {
			t.Errorf("%s: moving is %v", c.name, moving)
		}
	}
}
