package game

import (
	"math"

	"tailpanic/render/scene"
)

var speeds = []float64{0.25, 0.5, 1, 2, 4, 8, 16}

const (
	normalSpeed = 2  // its index
	glideRate   = 10 // frames a second, at least, when stepping or settling on a frame
)

type motion int

const (
	forward motion = iota
	backward
	gliding // toward the goal, to pause there
	jumping // to the goal, as soon as that frame exists
)

// playback is where a viewer is in a match, in scene time, and where it is going.
type playback struct {
	time   float64
	motion motion
	goal   float64
	speed  int
	resume bool // after a scrub
	playOn bool // once a jump has landed

	beyond int // a frame that Follow was asked for, and this match ends before

	pace scene.Pace
	last int  // the latest frame there is
	over bool // and there will be no more
}

func newPlayback() playback {
	return playback{speed: normalSpeed, pace: scene.PaceAt(scene.FramesPerSecond)}
}

// end is as far as time can go for now.
func (p *playback) end() float64 {
	if p.over {
		return float64(p.last + p.pace.Epilogue)
	}
	return float64(p.last)
}

// Frame is the frame on show.
func (p *playback) Frame() int { return scene.FrameAt(p.time, p.last) }

// Playing reports whether time runs by itself.
func (p *playback) Playing() bool { return p.motion == forward || p.motion == backward }

// Finished reports whether the ending has played out.
func (p *playback) Finished() bool { return p.over && p.time >= p.end() }

// Waiting reports whether playback is held up by frames that are still being computed.
func (p *playback) Waiting() bool {
	return !p.over && p.time >= p.end() && (p.motion == forward || p.motion == jumping && p.goal > p.time)
}

// Advance lets real time pass, and reports whether there is further to go.
func (p *playback) Advance(seconds float64) (moving bool) {
	step := seconds * float64(p.pace.Rate) * speeds[p.speed]
	switch p.motion {
	case forward:
		if p.time = min(p.time+step, p.end()); p.Finished() {
			p.motion, p.goal = gliding, p.time
		}
	case backward:
		if p.time = max(p.time-step, 0); p.time == 0 {
			p.motion, p.goal = gliding, 0
		}
	case gliding:
		left := p.goal - p.time
		if step = seconds * glideRate * max(1, math.Abs(left)); step >= math.Abs(left) {
			p.time = p.goal
		} else {
			p.time += math.Copysign(step, left)
		}
	case jumping:
		if p.time = min(p.goal, float64(p.last)); p.over {
			p.goal = p.time
		}
		if p.playOn && p.time == p.goal {
			p.motion, p.playOn = forward, false
		}
	}
	return p.Playing() || p.time != p.goal
}

// Pause settles on the frame on show.
func (p *playback) Pause() {
	if !p.Playing() {
		return
	}
	p.motion, p.goal = gliding, float64(p.Frame())
	if p.time > p.goal {
		p.goal = p.time // in the epilogue
	}
}

// Toggle pauses, or plays: from the start, if the match has played out.
func (p *playback) Toggle() {
	if p.Playing() {
		p.Pause()
		return
	}
	if p.Finished() {
		p.time = 0
	}
	p.motion = forward
}

// Reverse plays backward, or pauses if it already does.
func (p *playback) Reverse() {
	if p.motion == backward {
		p.Pause()
		return
	}
	if p.motion, p.time = backward, min(p.time, float64(p.last)); p.time == 0 {
		p.time = float64(p.last)
	}
}

// Step pauses some frames on, or back. One step past the last frame is the ending.
func (p *playback) Step(frames int) {
	from := p.Frame()
	if p.motion == gliding {
		from = scene.FrameAt(p.goal, p.last)
	}
	if p.time > float64(p.last) && frames < 0 {
		p.time, from = float64(p.last), p.last+1
	}
	p.motion, p.goal = gliding, float64(max(0, min(from+frames, p.last)))
	if from == p.last && frames > 0 {
		p.goal = p.end()
	}
}

// Seek pauses on a frame at once.
func (p *playback) Seek(frame int) {
	p.motion, p.goal, p.playOn = jumping, float64(max(frame, 0)), false
	p.time = min(p.goal, float64(p.last))
}

// PlayFrom plays on from a frame, as soon as there is one.
func (p *playback) PlayFrom(frame int) {
	p.Seek(frame)
	p.playOn = true
}

// Place is the frame to keep when another match takes this one's place. A look at a shorter match
// does not lose it.
func (p *playback) Place() int {
	if p.Frame() == p.last && !p.Playing() {
		return max(p.last, p.beyond)
	}
	return p.Frame()
}

// Follow goes to where another match's playback is, and does as it does.
func (p *playback) Follow(other *playback) {
	p.speed = other.speed
	p.beyond = other.Place()
	if p.Seek(p.beyond); other.Playing() && other.Frame() <= p.last {
		p.motion, p.time = other.motion, min(other.time, float64(other.last))
	}
}

// Scrub holds playback on a frame, until LetGo.
func (p *playback) Scrub(frame int) {
	p.resume = p.resume || p.motion == forward
	p.Seek(frame)
}

// LetGo plays on, if a scrub broke into play.
func (p *playback) LetGo() {
	if p.resume {
		p.motion, p.resume = forward, false
	}
}

// SeekEnd pauses on the ending, or on the latest frame so far.
func (p *playback) SeekEnd() { p.motion, p.goal, p.time = gliding, p.end(), p.end() }

// ChangeSpeed moves through speeds.
func (p *playback) ChangeSpeed(steps int) { p.speed = max(0, min(p.speed+steps, len(speeds)-1)) }
