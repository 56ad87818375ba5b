package huntscene

import (
	"math"

	"tailpanic/render/scene"
)

// The curves take t from 0 to 1, and are level outside that range.

func alive(t float32) bool { return t > 0 && t < 1 }

// settle starts fast and comes to rest at 1.
func settle(t float32) float32 {
	left := 1 - scene.Clamp01(t)
	return 1 - left*left*left
}

// spring is settle, but goes a little too far first.
func spring(t float32) float32 { return settle(t) + 0.25*arch(t) }

// arch rises to 1 and comes back to exactly 0.
func arch(t float32) float32 {
	t = scene.Clamp01(t)
	return 4 * t * (1 - t)
}

// linger comes in at once, holds, and goes out by 1.
func linger(t float32) float32 { return scene.Ease(t*14) * scene.Ease((1-t)*3) }

// whim gives a number from 0 up to 1 that depends only on a thing's number and a topic.
func whim(thing, topic int) float32 {
	x := uint32(thing)*0x9e3779b1 + uint32(topic)*0x85ebca77 + 1
	x = (x ^ x>>15) * 0x2c1b3c6d
	x = (x ^ x>>12) * 0x297a2d39
	return float32(x>>12) / (1 << 20)
}

const turn = 2 * math.Pi
