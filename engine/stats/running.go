package stats

import "slices"

// RunningMean estimates the mean of values from -1 to 1, with an interval that may be looked at after
// every value: it misses at any time at all with a chance of at most Alpha.
//
// For each candidate mean, a gambler starts with 1 and bets on how the next value will differ from
// it. For the true mean the bets are fair, so by Ville's inequality that gambler ever reaches 1/Alpha
// with a chance of at most Alpha. A candidate whose gambler does is ruled out. The stakes use only
// earlier values, and approximate Kelly's.
type RunningMean struct {
	count        float64
	sum, squares float64
	wealth       []float64 // by candidate; below zero once it is ruled out
}

const (
	steps = 1000 // candidates on either side of zero
	// risked is the most of its wealth that a gambler can lose on one value.
	risked = 0.75
)

// NewRunningMean starts with no values.
func NewRunningMean() *RunningMean {
	return &RunningMean{wealth: slices.Repeat([]float64{1}, 2*steps+1)}
}

func candidate(i int) float64 { return float64(i-steps) / steps }

// Add takes one more value.
func (r *RunningMean) Add(x float64) {
	// One imagined value keeps the first stakes modest.
	const imaginedVariance = 0.1
	mean := r.sum / (r.count + 1)
	variance := max((r.squares+imaginedVariance)/(r.count+1)-mean*mean, 1e-9)
	for i := range r.wealth {
		if m := candidate(i); r.wealth[i] > 0 {
			edge := mean - m
			stake := max(-risked/(1-m), min(edge/(variance+edge*edge), risked/(1+m)))
			if r.wealth[i] = max(r.wealth[i]*(1+stake*(x-m)), 1e-300); r.wealth[i] >= 1/Alpha {
				r.wealth[i] = -1
			}
		}
	}
	r.count, r.sum, r.squares = r.count+1, r.sum+x, r.squares+x*x
}

// Estimate gives the mean so far, within the candidates that are left.
func (r *RunningMean) Estimate() Estimate {
	mean := r.sum / max(r.count, 1)
	e := Estimate{mean, mean, mean}
	for i, wealth := range r.wealth {
		// Half a step more covers the means between the candidates.
		if wealth > 0 {
			e.Low, e.High = min(e.Low, max(-1, candidate(i)-0.5/steps)), max(e.High, min(1, candidate(i)+0.5/steps))
		}
	}
	return e
}
