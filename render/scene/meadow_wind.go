package scene

// breeze is the wind at one moment: a slow wave that rolls across the meadow, and a quicker ripple.
// It holds sines and cosines so that pushing hundreds of tufts takes no more trigonometry.
type breeze struct{ wave, ripple Point }

// swayPhase is how far one plant lags behind each part of the breeze.
type swayPhase breeze

func unitAt(angle float32) Point { return Point{Cos(angle), Sin(angle)} }

func breezeAt(seconds float32) breeze { return breeze{unitAt(1.5 * seconds), unitAt(3.4 * seconds)} }

func swayAt(p Point, lag float32) swayPhase {
	return swayPhase{unitAt(p.X/170 + p.Y/330 + lag), unitAt(p.X/61 - p.Y/97 + 4*lag)}
}

// push gives the wind on a plant, from -1 (to the west) to 1.
func (b breeze) push(p swayPhase) float32 {
	return 0.75*(b.wave.X*p.wave.X+b.wave.Y*p.wave.Y) + 0.25*(b.ripple.X*p.ripple.X+b.ripple.Y*p.ripple.Y)
}
