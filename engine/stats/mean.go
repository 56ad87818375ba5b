package stats

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"
)

// Mean estimates the mean of some independent values, none of them below zero. The zero value has none.
type Mean struct{ count, mean, squares float64 }

// Add takes one more value.
func (m *Mean) Add(x float64) {
	m.count++
	apart := x - m.mean
	m.mean += apart / m.count
	m.squares += apart * (x - m.mean)
}

// Estimate gives the mean with Student's interval. One value gives no interval.
func (m *Mean) Estimate() Estimate {
	var spread float64
	if m.count > 1 {
		spread = distuv.StudentsT{Sigma: 1, Nu: m.count - 1}.Quantile(1-Alpha/2) * math.Sqrt(m.squares/(m.count-1)/m.count)
	}
	return Estimate{m.mean, max(0, m.mean-spread), m.mean + spread}
}
