// Package stats gives estimates with 95% intervals.
package stats

import "math"

// Alpha is how often an interval may miss.
const Alpha = 0.05

// z is the normal quantile that leaves Alpha in two tails.
var z = math.Sqrt2 * math.Erfinv(1-Alpha)

// Estimate is a value and its interval.
type Estimate struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// HasInterval reports whether there was enough to go on for one.
func (e Estimate) HasInterval() bool { return e.Low < e.High }

// Rate gives a share with Wilson's interval, which is sound near 0 and 1 too.
func Rate(successes, trials int) Estimate {
	if trials == 0 {
		return Estimate{High: 1}
	}
	n, p := float64(trials), float64(successes)/float64(trials)
	centre, spread := p+z*z/(2*n), z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n))
	scale := 1 + z*z/n
	return Estimate{p, max(0, min(p, (centre-spread)/scale)), min(1, max(p, (centre+spread)/scale))}
}
