package stats

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestRateIsWilsons(t *testing.T) {
	for _, c := range []struct {
		successes, trials int
		low, high         float64
	}{{70, 100, 0.6041, 0.7811}, {0, 10, 0, 0.2775}, {10, 10, 0.7225, 1}, {0, 0, 0, 1}} {
		if got := Rate(c.successes, c.trials); math.Abs(got.Low-c.low) > 1e-4 || math.Abs(got.High-c.high) > 1e-4 {
			t.Errorf("%d of %d: got %+v", c.successes, c.trials, got)
		}
	}
}

// misses counts the runs whose interval leaves out a value at any time.
func misses(runs, length int, value float64, draw func(*rand.Rand) float64) (count int) {
	for run := range runs {
		dice, mean := rand.New(rand.NewPCG(uint64(run), 5)), NewRunningMean()
		for range length {
			mean.Add(draw(dice))
		}
		// A candidate that is ruled out stays so, and the mean itself is always let back in.
		if mean.wealth[steps+int(math.Round(value*steps))] < 0 {
			count++
		}
	}
	return count
}

func coin(dice *rand.Rand, chance float64) float64 {
	if dice.Float64() < chance {
		return 1
	}
	return 0
}

// equals draw the difference in score, on one seed, between bots that are as good as each other.
var equals = map[string]func(*rand.Rand) float64{
	"toss-ups":                     func(d *rand.Rand) float64 { return coin(d, 0.5) - coin(d, 0.5) },
	"mostly the same":              func(d *rand.Rand) float64 { return coin(d, 0.04) - coin(d, 0.04) },
	"small gains and rare defeats": func(d *rand.Rand) float64 { return 0.02 - coin(d, 0.02) },
}

func TestEqualBotsAreCalledDifferentNoMoreOftenThanStated(t *testing.T) {
	const runs, length = 200, 400
	for name, draw := range equals {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if wrong := misses(runs, length, 0, draw); float64(wrong) > Alpha*runs {
				t.Errorf("%d of %d", wrong, runs)
			}
		})
	}
}

func TestARealDifferenceIsFoundAndCovered(t *testing.T) {
	draw := func(d *rand.Rand) float64 { return coin(d, 0.7) - coin(d, 0.5) }
	if found, missed := misses(60, 400, 0, draw), misses(60, 400, 0.2, draw); found < 57 || missed > 3 {
		t.Errorf("found in %d of 60, and missed the true value in %d", found, missed)
	}
}

func TestRatingsRecoverTrueStrengths(t *testing.T) {
	truth, covered := []float64{1000, 1150, 1250, 1400}, 0
	const runs, games = 200, 40
	for run := range runs {
		dice, wins := rand.New(rand.NewPCG(uint64(run), 9)), [][]float64{make([]float64, 4), make([]float64, 4), make([]float64, 4), make([]float64, 4)}
		for i := range truth {
			for j := range i {
				for range games {
					won := coin(dice, 1/(1+math.Pow(10, (truth[j]-truth[i])/400)))
					wins[i][j], wins[j][i] = wins[i][j]+won, wins[j][i]+1-won
				}
			}
		}
		for i, rating := range Ratings(wins) {
			if rating.Low <= truth[i] && truth[i] <= rating.High {
				covered++
			}
		}
	}
	if share := float64(covered) / (4 * runs); share < 0.93 || share > 0.98 {
		t.Errorf("the intervals cover %.3f", share)
	}
	if got := Ratings([][]float64{{0, 1e6}, {0, 0}}); got[0].Value > 4000 || got[0].Value+got[1].Value != 2*MeanRating || got[0].Low <= MeanRating {
		t.Errorf("a team that never lost: %+v", got)
	}
}

// BenchmarkFalseVerdicts reports how often equals are ever called different, in runs of 1,000 seeds.
func BenchmarkFalseVerdicts(b *testing.B) {
	const runs = 2000
	for name, draw := range equals {
		b.Run(name, func(b *testing.B) { b.ReportMetric(100*float64(misses(runs, 1000, 0, draw))/runs, "%") })
	}
}
