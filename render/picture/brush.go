package picture

import (
	"encoding/binary"
	"image"
	"math"

	"tailpanic/render/scene"
)

// fractionBits is the precision of texture coordinates. They are integers, so that a pixel comes
// out the same whichever area it is painted as part of.
const fractionBits = 24

// brush paints one sprite.
type brush struct {
	*texture
	u, v    slope
	tint    [4]uint64 // premultiplied, out of 256
	colours bool      // the tint does more than fade
}

// slope gives a texture coordinate at the pixel (x, y) as start + x·perX + y·perY.
type slope struct{ start, perX, perY int64 }

// brush is for a sprite whose area is not empty.
func (p *Painter) brush(s *scene.Sprite, l lens) brush {
	acrossX, acrossY := float64(s.Across.X)*l.scale, float64(s.Across.Y)*l.scale
	downX, downY := float64(s.Down.X)*l.scale, float64(s.Down.Y)*l.scale
	spread := acrossX*downY - acrossY*downX
	// From the sprite's anchor to the middle of the pixel (0,0).
	x, y := 0.5-l.originX-float64(s.At.X)*l.scale, 0.5-l.originY-float64(s.At.Y)*l.scale
	slopeOf := func(a axis, anchor int, perX, perY float64) slope {
		fixed := func(v float64) int64 { return int64(math.Round(v * (1 << fractionBits))) }
		start := (float64(anchor)+x*perX+y*perY)*a.density + float64(a.rim) - 0.5
		return slope{fixed(start), fixed(perX * a.density), fixed(perY * a.density)}
	}
	t := p.texture(s.Art, math.Hypot(acrossX, acrossY), math.Hypot(downX, downY))
	factor := func(v float32) uint64 { return uint64(max(0, v)*min(1, s.Tint.A)*256 + 0.5) }
	return brush{
		texture: t,
		u:       slopeOf(t.x, s.Art.Anchor.X, downY/spread, -downX/spread),
		v:       slopeOf(t.y, s.Art.Anchor.Y, -acrossY/spread, acrossX/spread),
		tint:    [4]uint64{factor(s.Tint.R), factor(s.Tint.G), factor(s.Tint.B), factor(1)},
		colours: s.Tint.R != 1 || s.Tint.G != 1 || s.Tint.B != 1,
	}
}

// A colour is worked on as four 16-bit lanes (red, blue, green, alpha), so that one multiplication does them all.
const (
	laneBytes  = 0x00ff00ff00ff00ff
	laneHalves = 0x0080008000800080
)

func toLanes(rgba uint32) uint64 { return (uint64(rgba) | uint64(rgba)<<24) & laneBytes }

// mix goes a share out of 256 from a to b.
func mix(a, b, share uint64) uint64 { return (a*(256-share) + b*share + laneHalves) >> 8 & laneBytes }

func (b *brush) paint(target *image.RGBA, area image.Rectangle) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		b.paintRow(target.Pix[target.PixOffset(area.Min.X, y):][:4*area.Dx()], int64(area.Min.X), int64(y))
	}
}

func (b *brush) paintRow(pixels []byte, x, y int64) {
	u, v := b.u.start+x*b.u.perX+y*b.u.perY, b.v.start+x*b.v.perX+y*b.v.perY
	texels, width, height := b.texels, uint64(b.x.texels), uint64(b.y.texels)
	for ; len(pixels) >= 4; pixels, u, v = pixels[4:], u+b.u.perX, v+b.v.perX {
		column, row := uint64(u>>fractionBits), uint64(v>>fractionBits)
		if column >= width-1 || row >= height-1 {
			continue
		}
		i := row*width + column
		topLeft, topRight, bottomLeft, bottomRight := texels[i], texels[i+1], texels[i+width], texels[i+width+1]
		if topLeft|topRight|bottomLeft|bottomRight == 0 {
			continue
		}
		right, down := uint64(u>>(fractionBits-8))&0xff, uint64(v>>(fractionBits-8))&0xff
		c := mix(mix(toLanes(topLeft), toLanes(topRight), right), mix(toLanes(bottomLeft), toLanes(bottomRight), right), down)
		if b.colours {
			alpha := (c>>48*b.tint[3] + 128) >> 8
			c = min(alpha, (c&0xff*b.tint[0]+128)>>8) | min(alpha, (c>>16&0xff*b.tint[2]+128)>>8)<<16 |
				min(alpha, (c>>32&0xff*b.tint[1]+128)>>8)<<32 | alpha<<48
		} else {
			c = mix(0, c, b.tint[3])
		}
		under := toLanes(binary.LittleEndian.Uint32(pixels))*(255-c>>48) + laneHalves
		c += (under + under>>8&laneBytes) >> 8 & laneBytes // divided by 255
		binary.LittleEndian.PutUint32(pixels, uint32(c|c>>24))
	}
}
