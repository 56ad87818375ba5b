package trailscene

import (
	"math"
	"math/rand/v2"
	"slices"

	"tailpanic/engine/grid"
	"tailpanic/engine/trails"
	"tailpanic/render/scene"
)

const sunRadius = 4.6 // tiles

// plaza is the look of one map. Equal maps give equal plazas.
type plaza struct {
	board  *trails.Map
	far    scene.Point // the south-east corner of the floor
	bounds scene.Rect
	ground scene.Backdrop

	boxes, plants []scene.Sprite
	quirks        []float32 // by tile, from 0 to 1, so that no two are painted quite alike
	thickness     []float32 // by tile: paint is deeper above 0, and paler below
	dice          *rand.Rand
}

func newPlaza(m *trails.Map) *plaza {
	var seed uint64
	for _, wall := range m.Walls {
		seed = seed*31 + uint64(indexOf(m, wall))
	}
	p := &plaza{
		board: m, dice: rand.New(rand.NewPCG(seed, 0)),
		far: scene.Point{X: float32(m.Width) * scene.CellWidth, Y: float32(m.Height) * scene.CellDepth},
	}
	p.bounds = scene.Rect{Min: scene.Point{X: -borderWidth - 14, Y: -streetHeight}, Max: p.far.Add(borderWidth+14, borderWidth+terraceHeight)}
	for c := range m.Cells {
		p.quirks, p.thickness = append(p.quirks, p.dice.Float32()), append(p.thickness, p.thicknessAt(c))
	}
	p.pave()
	p.weather()
	p.buildStreet()
	p.plantBorder()
	p.placePlanters()
	return p
}

// thicknessAt mottles the paint in broad waves, which keeps a large territory from looking flat.
func (p *plaza) thicknessAt(c grid.Cell) float32 {
	if p.board.Base(c) != trails.Nobody {
		return 0.7
	}
	x, z := float32(c.X), float32(c.Z)
	waves := scene.Sin(0.42*x+0.2*z) + scene.Sin(0.47*z-0.17*x+1)
	return 0.06*waves + 0.05*float32((c.X+c.Z)%2) + p.between(-0.03, 0.03)
}

func indexOf(m *trails.Map, c grid.Cell) int { return c.Z*m.Width + c.X }

func (p *plaza) paint(sprites ...scene.Sprite) {
	p.ground.Sprites = append(p.ground.Sprites, sprites...)
}

func (p *plaza) fill(left, top, right, bottom float32, colour scene.Colour) {
	slab := still("slab")
	size := float32(slab.Extent().Dx())
	// In pieces, since a painter may blur an edge in proportion to the stretch.
	const piece, overlap = 3, 8
	for y := top; y < bottom; y += piece * size {
		for x := left; x < right; x += piece * size {
			width, height := min(piece*size+overlap, right-x), min(piece*size+overlap, bottom-y)
			p.paint(scene.Put(slab, scene.Point{X: x + width/2, Y: y + height/2}).Stretched(width/size, height/size).Tinted(colour))
		}
	}
}

func (p *plaza) between(low, high float32) float32 { return low + (high-low)*p.dice.Float32() }

// pave lays a stone on each tile. All is pale, to leave colour to the paint.
func (p *plaza) pave() {
	p.fill(-8, -8, p.far.X+8, p.far.Y+8, scene.Hex(0xd9c39c))
	for c := range p.board.Cells {
		tone := p.stoneColour(c).Toward(scene.Hex(0xe9cfa2), 0.3*p.dice.Float32()*p.dice.Float32())
		p.paint(scene.Put(still("flagstone"), scene.Centre(c)).Tinted(tone))
	}
	p.inlaySun()
	for c := range p.board.Cells {
		if c.X%5 == 0 && c.Z%5 == 0 && c.X > 0 && c.Z > 0 && p.fromMiddle(c) > sunRadius+1 {
			corner := scene.Centre(c).Add(-scene.CellWidth/2, -scene.CellDepth/2)
			p.paint(scene.Put(still("inlay"), corner).Scaled(0.85).Tinted(scene.Hex(0xc9ab78)))
		}
	}
}

// inlaySun sets a mosaic in the middle, through which the joints still show.
func (p *plaza) inlaySun() {
	middle, gold, clay := scene.Point{}.Toward(p.far, 0.5), scene.Hex(0xeab44e), scene.Hex(0xc99a68)
	round := func(count int, radius, offset float32, s scene.Sprite) {
		for i := range count {
			angle := 2 * math.Pi * (float32(i) + offset) / float32(count)
			s.At = middle.Add(radius*scene.CellWidth*scene.Cos(angle), radius*scene.CellDepth*scene.Sin(angle))
			p.paint(s.Turned(angle).Flat())
		}
	}
	stone := func(art string, colour scene.Colour) scene.Sprite {
		return scene.Put(still(art), middle).Tinted(colour).Faded(0.45)
	}
	round(1, 0, 0, stone("sun", gold).Scaled(2.6))
	round(12, 1.7, 0, stone("ray", gold).Stretched(2.1, 1.7))
	round(12, 2.5, 0.5, stone("ray", clay).Stretched(1, 0.9))
	round(110, sunRadius-0.62, 0, stone("slab", clay).Scaled(0.5))
	round(40, sunRadius-0.2, 0, stone("inlay", scene.Hex(0x86ae8c)).Stretched(0.85, 1.15))
	round(130, sunRadius+0.22, 0, stone("slab", clay).Scaled(0.5))
}

// fromMiddle is in tiles.
func (p *plaza) fromMiddle(c grid.Cell) float64 {
	return math.Hypot(float64(c.X)-float64(p.board.Width-1)/2, float64(c.Z)-float64(p.board.Height-1)/2)
}

func (p *plaza) stoneColour(c grid.Cell) scene.Colour {
	pale, sand, sage := scene.Hex(0xfff6e0), scene.Hex(0xfaebcc), scene.Hex(0xe4e4c0)
	checked := (c.X+c.Z)%2 == 0
	switch {
	case checked && (c.X == 0 || c.Z == 0 || c.X == p.board.Width-1 || c.Z == p.board.Height-1):
		return sage
	case checked || p.fromMiddle(c) < sunRadius:
		return pale
	}
	return sand
}

// weather adds pools of light, and things too small to be taken for walls.
func (p *plaza) weather() {
	for c := range p.board.Cells {
		at := scene.Centre(c)
		if c.X%6 == 3 && c.Z%6 == 3 {
			tone := []scene.Colour{scene.Hex(0xfffdf0), scene.Hex(0xe8b878)}[p.dice.IntN(2)]
			p.paint(scene.Put(still("shade"), at).Scaled(p.between(8, 10)).Flat().Tinted(tone).Faded(0.16))
		}
		byPlanter := slices.ContainsFunc(grid.Dirs[:], func(d grid.Dir) bool { return p.board.IsWall(c.Step(d, 1)) })
		switch luck := p.dice.Float32(); {
		case byPlanter && luck < 0.25:
			p.paint(scene.Put(still("petals"), at.Add(p.between(-16, 16), p.between(-14, 14))).Turned(luck * 20))
		case luck < 0.025:
			p.paint(scene.Put(still("crack"), at).Turned(p.between(0, 6)).Flat().Faded(0.6))
		case luck < 0.055 && c.Z > 0 && c.X > 0:
			p.paint(scene.Put(still("weed"), at.Add(-scene.CellWidth/2, p.between(-40, 0))).Faded(0.8))
		}
	}
}

// placePlanters makes each wall a box of flowers, with a lemon tree where a row begins.
func (p *plaza) placePlanters() {
	for _, wall := range p.board.Walls {
		at, plant := scene.Centre(wall), []string{"plant-daisy", "plant-pink"}[(wall.X+wall.Z)%2]
		if !p.board.IsWall(wall.Step(grid.North, 1)) && !p.board.IsWall(wall.Step(grid.West, 1)) {
			plant = "plant-lemon"
		}
		p.boxes = append(p.boxes, scene.Put(still("planter"), at))
		p.plants = append(p.plants, scene.Put(still(plant), at.Add(0, -12)).Layered(at.Y+1))
	}
}

func (c *composer) planters() {
	for i, plant := range c.plaza.plants {
		c.put(c.plaza.boxes[i])
		c.put(plant.Leaned(0.05 * scene.Sin(c.idleTime()*0.3+plant.At.X/300+plant.At.Y/500)))
	}
}
