package gifstream

import (
	"image"
	"image/color"
	"math"
)

// Census counts the colours of some pictures, to choose a palette for them. The zero value is ready.
type Census struct{ counts []uint32 }

// Count takes in an area of a picture.
func (c *Census) Count(picture *image.RGBA, area image.Rectangle) {
	if c.counts == nil {
		c.counts = make([]uint32, bins)
	}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := picture.Pix[picture.PixOffset(area.Min.X, y):][:4*area.Dx()]
		for i := 0; i < len(row); i += 4 {
			c.counts[binOf(row[i], row[i+1], row[i+2])]++
		}
	}
}

// Palette keeps some colours exactly, and chooses the rest: it splits the most varied cluster of
// colours until there are enough, and then lets them settle by k-means.
func (c *Census) Palette(exact ...color.Color) *Palette {
	const settlingRounds = 3
	var tallies []tally
	for bin, count := range c.counts {
		if count > 0 {
			// A power below 1 keeps the acres of green from taking the colours of a fox.
			tallies = append(tallies, tally{middleOf(bin), math.Pow(float64(count), 0.6)})
		}
	}
	var colours []rgb
	for _, e := range exact {
		r, g, b, _ := e.RGBA()
		colours = append(colours, rgb{float32(r >> 8), float32(g >> 8), float32(b >> 8)})
	}
	for _, part := range split(tallies, mostColours-len(exact)) {
		colours = append(colours, part.mean())
	}
	for range settlingRounds {
		drawn := make([]moments, len(colours))
		for _, t := range tallies {
			drawn[nearest(colours, t.colour)].add(t)
		}
		for i := len(exact); i < len(colours); i++ {
			if drawn[i].weight > 0 {
				colours[i] = drawn[i].mean()
			}
		}
	}
	return newPalette(colours)
}

type tally struct {
	colour rgb
	weight float64
}

type moments struct {
	weight        float64
	sums, squares [3]float64
}

func (m *moments) add(t tally) {
	m.weight += t.weight
	for i, v := range t.colour {
		m.sums[i] += t.weight * float64(v)
		m.squares[i] += t.weight * float64(v*v)
	}
}

func (m *moments) mean() (c rgb) {
	for i, sum := range m.sums {
		c[i] = float32(math.Round(sum / m.weight))
	}
	return c
}

type cluster struct {
	moments
	tallies []tally
	channel int     // that it varies most in
	spread  float64 // in that channel; 0 if it cannot be split
}

func newCluster(tallies []tally) cluster {
	c := cluster{tallies: tallies}
	for _, t := range tallies {
		c.add(t)
	}
	for i, sum := range c.sums {
		if spread := float64(channelWeights[i]) * (c.squares[i] - sum*sum/c.weight); len(tallies) > 1 && spread > c.spread {
			c.channel, c.spread = i, spread
		}
	}
	return c
}

// split parts tallies, in place, into at most some number of clusters.
func split(tallies []tally, most int) []cluster {
	clusters := []cluster{newCluster(tallies)}
	for len(clusters) < most {
		widest := &clusters[0]
		for i := range clusters {
			if clusters[i].spread > widest.spread {
				widest = &clusters[i]
			}
		}
		members, below := widest.tallies, 0
		for i, t := range members {
			if float64(t.colour[widest.channel])*widest.weight < widest.sums[widest.channel] {
				members[i], members[below] = members[below], t
				below++
			}
		}
		if widest.spread == 0 || below == 0 || below == len(members) {
			break
		}
		*widest = newCluster(members[:below])
		clusters = append(clusters, newCluster(members[below:]))
	}
	return clusters
}
