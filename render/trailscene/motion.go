package trailscene

import (
	"math"

	"tailpanic/render/scene"
)

// impact is how far through a tick a painter meets what stops it.
const impact = 0.35

func alive(t float32) bool { return t > 0 && t < 1 }

// swell goes from 0 up to 1 and back as t goes from 0 to 1, and is 0 outside that.
func swell(t float32) float32 {
	if !alive(t) {
		return 0
	}
	return scene.Sin(t * math.Pi)
}

// settle rises quickly, a little past 1, and comes back to it.
func settle(t float32) float32 {
	t = scene.Clamp01(t) - 1
	return 1 + t*t*(2.7*t+1.7)
}

// linger comes in at once, holds, and goes out by 1.
func linger(t float32) float32 { return scene.Ease(t*20) * scene.Ease((1-t)*4) }

// spread gives the ith of a series of numbers from 0 to 1 that never bunch.
func spread(i int, stride float64) float32 {
	_, fraction := math.Modf(float64(i) * stride)
	return float32(fraction)
}

// flightPath is where a painter that is sent home is over the ground, and how high.
func flightPath(from, home scene.Point, t float32) (under scene.Point, height float32) {
	distance := float32(math.Hypot(float64(home.X-from.X), float64(home.Y-from.Y)))
	return from.Toward(home, t), 4 * t * (1 - t) * min(110+distance/5, 330)
}
