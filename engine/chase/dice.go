package chase

import "math/rand/v2"

// Each use of a seed draws from its own stream, so that one never shifts another.
const (
	mapStream = iota + 1
	propStream
	starStream // plus the frame
)

// dice uses only PCG's raw output, which is the same on every platform and Go release.
type dice struct{ pcg *rand.PCG }

func newDice(seed uint32, stream int) dice {
	const spread = 0x9e3779b97f4a7c15
	return dice{rand.NewPCG(uint64(seed)*spread+1, uint64(stream)*spread)}
}

func (d dice) below(n int) int { return int(d.pcg.Uint64() % uint64(n)) }

// between includes both ends.
func (d dice) between(low, high int) int { return low + d.below(high-low+1) }

func pick[T any](d dice, from []T) T { return from[d.below(len(from))] }

func shuffle[T any](d dice, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := d.below(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}
