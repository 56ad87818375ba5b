package trailscene

import "tailpanic/render/scene"

// The rim, in art units: houses to the north, and a flower border on a terrace round the rest.
const (
	streetHeight  = 204
	borderWidth   = 76
	terraceHeight = 30
)

var plasters = []scene.Colour{scene.Hex(0xfff1d6), scene.Hex(0xf7cf7e), scene.Hex(0xc4dfc0), scene.Hex(0xf6c4b0), scene.Hex(0xd9cdea)}

// buildStreet lines the north side with house fronts.
func (p *plaza) buildStreet() {
	const houses = 7
	width := (p.far.X + 2*borderWidth) / houses
	for step := range 4 {
		p.fill(0, 0, p.far.X, float32(8+7*step), scene.Hex(0x6a4a48).Faded(0.06))
	}
	first := p.dice.IntN(len(plasters))
	for i := range houses {
		p.buildHouse(-borderWidth+float32(i)*width, width, i, plasters[(first+i)%len(plasters)])
	}
}

func (p *plaza) buildHouse(left, width float32, number int, plaster scene.Colour) {
	const sill = -6
	eaves, shadow := float32(-146+18*(number%2)), plaster.Toward(scene.Hex(0x6a4038), 0.3)
	at := func(share, y float32) scene.Point { return scene.Point{X: left + share*width, Y: y} }
	p.fill(left, eaves, left+width, 0, plaster.Toward(ink, 0.55))
	p.fill(left+3, eaves, left+width-3, -4, plaster)
	p.fill(left+3, eaves, left+width-3, eaves+18, shadow)
	p.fill(left+3, -24, left+width-3, -4, plaster.Toward(shadow, 0.6))
	const bays = 4
	for bay := range bays {
		p.paint(scene.Put(still("roof"), at((float32(bay)+0.5)/bays, eaves-22)).Stretched((width+10)/bays/scene.CellWidth, 1))
	}
	if number%3 == 0 {
		p.paint(scene.Put(still("stall"), at(0.5, sill)).Scaled(1.1))
	} else {
		p.paint(scene.Put(still("door"), at(0.5, sill)).Scaled(1.08))
		p.hangBunting(at(0.02, eaves+8), at(0.98, eaves+8))
	}
	for _, share := range []float32{0.17, 0.83} {
		p.paint(scene.Put(still("window"), at(share, -62)))
	}
	if number > 0 {
		p.paint(scene.Put(still("pot"), at(0, -8)), scene.Put(still("plant-lemon"), at(0, -30)).Scaled(0.9))
	}
}

func (p *plaza) hangBunting(from, to scene.Point) {
	const flags = 14
	colours := []scene.Colour{wetPaint[0], cream, scene.Gold, dryPaint[1]}
	for i := range flags {
		share := (float32(i) + 0.5) / flags
		swag := 2*share - float32(int(2*share))
		at := from.Toward(to, share).Add(0, 56*swag*(1-swag))
		p.paint(scene.Put(still("pennant"), at).Scaled(0.85).Turned(0.5 * (0.5 - swag)).Tinted(colours[i%len(colours)]))
	}
}

// plantBorder closes the other three sides.
func (p *plaza) plantBorder() {
	const kerb, spacing = 16, 56
	outline, stone, soil := scene.Hex(0x5b4634), scene.Hex(0xf4e8d0), scene.Hex(0x2c5236)
	west, east, south := float32(-borderWidth), p.far.X+borderWidth, p.far.Y+borderWidth
	band := func(from, to float32, colour scene.Colour) {
		p.fill(-to, 0, -from, p.far.Y+to, colour)
		p.fill(p.far.X+from, 0, p.far.X+to, p.far.Y+to, colour)
		p.fill(-to, p.far.Y+from, p.far.X+to, p.far.Y+to, colour)
	}
	band(0, borderWidth, outline)
	band(4, borderWidth-3, stone)
	band(kerb, borderWidth-8, soil)
	p.fill(west, south, east, south+terraceHeight, outline)
	const blocks = 32
	for i := range blocks {
		width := (east - west) / blocks
		block := scene.Put(still("flagstone"), scene.Point{X: west + (float32(i)+0.5)*width, Y: south + terraceHeight/2 - 2})
		p.paint(block.Stretched(width/scene.CellWidth, 0.36).Tinted(scene.Hex(0xd9b98c).Toward(outline, p.between(0, 0.25))))
	}
	const middle = (borderWidth + kerb) / 2
	for y := float32(30); y < p.far.Y+middle; y += spacing {
		p.plantShrub(scene.Point{X: -middle - 2, Y: y})
		p.plantShrub(scene.Point{X: p.far.X + middle + 2, Y: y})
	}
	for x := float32(-middle); x < east-kerb; x += spacing + 8 {
		p.plantShrub(scene.Point{X: x, Y: p.far.Y + middle + 18})
	}
	for share := float32(0.25); share <= 1; share += 0.25 {
		for _, x := range []float32{-middle, p.far.X + middle} {
			p.paint(scene.Put(still("lamp"), scene.Point{X: x, Y: share*p.far.Y + middle}).Scaled(1.3))
		}
	}
}

func (p *plaza) plantShrub(at scene.Point) {
	// Flowers come in drifts; an even sprinkle looks like noise.
	kind := "plant-box"
	switch drift := scene.Sin((at.X+at.Y)/105) + p.between(-0.35, 0.35); {
	case drift > 0.6:
		kind = "plant-pink"
	case drift < -0.8:
		kind = "plant-daisy"
	}
	p.paint(scene.Put(still(kind), at.Add(p.between(-3, 3), p.between(-3, 3))).Stretched(p.between(0.82, 0.95), p.between(1, 1.15)))
}
