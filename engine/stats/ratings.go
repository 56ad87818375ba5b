package stats

import (
	"math"

	"gonum.org/v1/gonum/mat"
)

const (
	// MeanRating is the contest's rating for a newcomer.
	MeanRating = 1200
	eloScale   = 400 / math.Ln10
	// priorSpread, in Elo, keeps the rating of a team that never lost finite.
	priorSpread = 600
)

// Ratings fits Elo ratings to wins[i][j], those of i over j, by the Bradley-Terry model. Their mean
// is MeanRating, and an interval is for a rating's distance from that mean.
func Ratings(wins [][]float64) []Estimate {
	const rounds, longestStep = 100, 1.0
	n := len(wins)
	if n == 0 {
		return nil
	}
	const precision = eloScale * eloScale / (priorSpread * priorSpread)
	strength := mat.NewVecDense(n, nil)
	var curvature mat.Cholesky
	for range rounds {
		slope, information := mat.NewVecDense(n, nil), mat.NewSymDense(n, nil)
		for i := range n {
			gain, diagonal := -precision*strength.AtVec(i), precision
			for j := range n {
				if games := wins[i][j] + wins[j][i]; i != j {
					chance := 1 / (1 + math.Exp(strength.AtVec(j)-strength.AtVec(i)))
					gain, diagonal = gain+wins[i][j]-games*chance, diagonal+games*chance*(1-chance)
					information.SetSym(i, j, -games*chance*(1-chance))
				}
			}
			slope.SetVec(i, gain)
			information.SetSym(i, i, diagonal)
		}
		// The prior makes the matrix positive definite, so these cannot fail.
		var step mat.VecDense
		curvature.Factorize(information)
		_ = curvature.SolveVecTo(&step, slope)
		longest := mat.Norm(&step, math.Inf(1))
		if strength.AddScaledVec(strength, min(1, longestStep/longest), &step); longest < 1e-9 {
			break
		}
	}
	var covariance mat.SymDense
	_ = curvature.InverseTo(&covariance)
	ratings := make([]Estimate, n)
	for i := range ratings {
		// Games say nothing of the common level, whose variance is the prior's alone.
		spread := z * eloScale * math.Sqrt(max(0, covariance.At(i, i)-1/(precision*float64(n))))
		value := MeanRating + eloScale*strength.AtVec(i)
		ratings[i] = Estimate{math.Round(value), math.Round(value - spread), math.Round(value + spread)}
	}
	return ratings
}
