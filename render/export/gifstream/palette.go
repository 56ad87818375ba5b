package gifstream

import "math"

// Places in a GIF's palette.
const (
	unchanged   = 0 // transparent
	firstColour = 1
	mostColours = 255
)

// rgb has channels from 0 to 255.
type rgb [3]float32

func (c rgb) minus(d rgb) rgb { return rgb{c[0] - d[0], c[1] - d[1], c[2] - d[2]} }

// channelWeights are roughly how much the eye minds an error in each.
var channelWeights = rgb{0.3, 0.5, 0.2}

func (c rgb) dot(d rgb) float32 {
	return channelWeights[0]*c[0]*d[0] + channelWeights[1]*c[1]*d[1] + channelWeights[2]*c[2]*d[2]
}

func nearest(colours []rgb, c rgb) (best int) {
	least := float32(math.MaxFloat32)
	for i := range colours {
		r, g, b := colours[i][0]-c[0], colours[i][1]-c[1], colours[i][2]-c[2]
		if distance := channelWeights[0]*r*r + channelWeights[1]*g*g + channelWeights[2]*b*b; distance < least {
			best, least = i, distance
		}
	}
	return best
}

// Colours are looked up in bins of 6 bits of red, 7 of green and 6 of blue.
const bins = 1 << 19

func binOf(r, g, b uint8) int { return int(r>>2)<<13 | int(g>>1)<<6 | int(b>>2) }

func middleOf(bin int) rgb {
	return rgb{float32(bin>>13<<2) + 1.5, float32(bin>>6&127<<1) + 0.5, float32(bin&63<<2) + 1.5}
}

// Palette gives each pixel a colour that depends on nothing but its own and its place,
// so that what is still in the pictures is still in the GIF.
type Palette struct {
	colours []rgb
	blends  []blend // by bin, worked out when first needed
}

// blend stands for a colour by two of the palette's, the second on a share of pixels out of 16.
type blend struct{ first, second, share uint8 }

var bayer = [4][4]uint8{{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}}

func newPalette(colours []rgb) *Palette {
	p := &Palette{colours, make([]blend, bins)}
	// Backward, so that exact colours, which come first, have their bins to themselves.
	for i := len(colours) - 1; i >= 0; i-- {
		c := colours[i]
		p.blends[binOf(uint8(c[0]), uint8(c[1]), uint8(c[2]))] = blend{first: uint8(firstColour + i)}
	}
	return p
}

func (p *Palette) index(pixel []uint8, x, y int) uint8 {
	bin := binOf(pixel[0], pixel[1], pixel[2])
	b := &p.blends[bin]
	if b.first == unchanged {
		*b = p.blendFor(middleOf(bin))
	}
	if bayer[y&3][x&3] < b.share {
		return b.second
	}
	return b.first
}

// blendFor dithers only between colours that are close, which smooths the turf and speckles nothing.
func (p *Palette) blendFor(c rgb) blend {
	const widest = 18 * 18
	first := nearest(p.colours, c)
	miss := c.minus(p.colours[first])
	best, least := blend{first: uint8(firstColour + first)}, miss.dot(miss)
	for i, other := range p.colours {
		way := other.minus(p.colours[first])
		apart := way.dot(way)
		if apart == 0 || apart > widest {
			continue
		}
		share := miss.dot(way) / apart
		if left := miss.dot(miss) - share*share*apart; share > 0 && left < least {
			best.second, best.share, least = uint8(firstColour+i), uint8(16*share+0.5), left
		}
	}
	return best
}
