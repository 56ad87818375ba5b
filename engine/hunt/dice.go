package hunt

import "math/bits"

// dice is xoroshiro128+, seeded and drawn from as upstream does, so that a seed gives upstream's map.
type dice [2]uint64

func newDice(seed uint64) dice {
	if seed == 0 {
		seed = 1<<31 - 1
	}
	d := dice{seed >> 16, seed & 0xffff}
	var jumped dice
	for _, word := range [...]uint64{0xbeac0467eba5facb, 0xd86b048b86aa9922} {
		for bit := range 64 {
			if word>>bit&1 != 0 {
				jumped = dice{jumped[0] ^ d[0], jumped[1] ^ d[1]}
			}
			d.next()
		}
	}
	jumped.next()
	return jumped
}

func (d *dice) next() uint64 {
	sum, mixed := d[0]+d[1], d[0]^d[1]
	*d = dice{bits.RotateLeft64(d[0], 55) ^ mixed ^ mixed<<14, bits.RotateLeft64(mixed, 36)}
	return sum
}

// upTo includes n. With nothing to choose, it draws nothing.
func (d *dice) upTo(n int) int {
	if n == 0 {
		return 0
	}
	return int(d.next() % uint64(n+1))
}

func (d *dice) between(low, high int8) int8 { return low + int8(d.upTo(int(high-low))) }

func (d *dice) roll(percent int) bool { return d.upTo(99) < percent }

// spot draws each coordinate from low to high.
func (d *dice) spot(low, high int8) Spot {
	x := d.between(low, high)
	return Spot{x, d.between(low, high)}
}

// inner draws a spot inside the ring of rock.
func (d *dice) inner() Spot { return d.spot(1, int8(Size)-2) }
