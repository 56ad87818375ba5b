package huntscene

import (
	"tailpanic/assets"
	"tailpanic/engine/grid"
	"tailpanic/engine/hunt"
	"tailpanic/render/scene"
)

// bounds have room for the trees beyond the border, and the bank of earth under it.
var bounds = scene.Rect{
	Min: scene.Point{X: -62, Y: -84},
	Max: scene.Point{X: float32(hunt.Size)*scene.CellWidth + 62, Y: float32(hunt.Size)*scene.CellDepth + 40},
}

// dusk tints what is out of sight.
var dusk = scene.Colour{R: 0.4, G: 0.48, B: 0.6, A: 1}

const cells = int(hunt.Size * hunt.Size)

// The layers of the woods, from the bottom.
const (
	floorLayer = iota
	litterLayer
	propLayer
	layers
)

// The topics keep a cell's choices independent of one another.
const (
	kindWhim = iota
	litterWhim
	acrossWhim
	downWhim
)

// woods is the look of one map. Trees and rocks are low and are part of the ground, so that no
// creature is ever behind one.
type woods struct {
	daylit [layers][cells]scene.Sprite // with no Art where a cell has nothing in a layer
	ground scene.Backdrop
}

// growWoods paints the ground at dusk if the eyes see only a part of it. Lighting that part again
// paints far fewer pixels than shading the rest would.
func growWoods(forest *hunt.Forest, atDusk bool) *woods {
	w := &woods{ground: scene.Backdrop{Sprites: outskirts()}}
	for c := range hunt.Size.Cells {
		i := hunt.Size.Index(c)
		w.daylit[floorLayer][i] = scene.Put(forestArt("floor"), scene.Centre(c)).Tinted(floorColour(forest, c))
		w.daylit[litterLayer][i] = scene.Put(litterOn(forest, c), scene.Centre(c).Add(30*whim(i, acrossWhim)-15, 28*whim(i, downWhim)-14))
		w.daylit[propLayer][i] = propOn(forest, c)
	}
	for layer := range w.daylit {
		for i := range cells {
			s := &w.daylit[layer][i]
			if s.Depth = scene.GroundDepth + float32((layer-layers)*cells+i); s.Art != nil {
				w.ground.Sprites = append(w.ground.Sprites, *s)
			}
		}
	}
	for i, s := range w.ground.Sprites {
		if atDusk {
			w.ground.Sprites[i] = s.Tinted(dusk)
		}
	}
	return w
}

// outskirts gives the deep forest behind and beside the border, and the earth under its near edge.
func outskirts() (sprites []scene.Sprite) {
	const width, depth = float32(hunt.Size) * scene.CellWidth, float32(hunt.Size) * scene.CellDepth
	plant := func(x, y float32) {
		n := len(sprites)
		art := pick(hunt.Size.At(n), "fir", "fir", "spruce", "spruce", "oak", "oak", "beech")
		at := scene.Point{X: x + 16*whim(n, acrossWhim) - 8, Y: y + 24*whim(n, downWhim)}
		sprites = append(sprites, scene.Put(art, at).Tinted(scene.Hex(0xa8c0c4).Toward(scene.White, whim(n, litterWhim))))
	}
	for x := float32(0); x <= width; x += scene.CellWidth * 2 / 3 {
		plant(x, -2)
	}
	for y := float32(30); y < depth-30; y += 48 {
		plant(0, y)
		plant(width, y)
	}
	for x := range int(hunt.Size) {
		bank := assets.Still([...]string{"board/bank-a", "board/bank-b"}[x%3%2])
		sprites = append(sprites, scene.Put(bank, scene.Point{X: (float32(x) + 0.5) * scene.CellWidth, Y: depth + 6}))
	}
	return sprites
}

// sunOn is how much light reaches a cell, from 0 to 1: broad dapples, most in the middle, and least among trees.
func sunOn(forest *hunt.Forest, c grid.Cell) float32 {
	x, z := float32(c.X)-16, float32(c.Z)-16
	sun := 0.72 - (x*x+z*z)/900 + 0.17*scene.Sin(0.42*x+1.6*scene.Sin(0.27*z))*scene.Cos(0.38*z+1.3*scene.Sin(0.23*x+1))
	for dz := -2; dz <= 2; dz++ {
		for dx := -2; dx <= 2; dx++ {
			if forest.Terrain(grid.Cell{X: c.X + dx, Z: c.Z + dz}) == hunt.Tree {
				sun -= 0.14 / float32(2+dx*dx+dz*dz)
			}
		}
	}
	return scene.Clamp01(sun)
}

func floorColour(forest *hunt.Forest, c grid.Cell) scene.Colour {
	if hunt.Size.OnBorder(c) {
		return scene.Hex(0x2f4a3a)
	}
	// A faint checker lets cells be counted.
	checker := 0.05 * float32((c.X+c.Z)%2)
	return scene.Hex(0x529658).Toward(scene.Hex(0xbcd46a), sunOn(forest, c)).Toward(scene.Hex(0xf0f8b0), checker)
}

// litterOn gives something too small and too pale to be taken for a target, or nil.
func litterOn(forest *hunt.Forest, c grid.Cell) *assets.Art {
	luck := whim(hunt.Size.Index(c), litterWhim)
	switch underTree := forest.Terrain(c.Step(grid.North, 1)) == hunt.Tree || forest.Terrain(c.Step(grid.West, 1)) == hunt.Tree; {
	case forest.Terrain(c) != hunt.Open:
		return nil
	case underTree && luck < 0.8:
		return pick(c, "litter", "litter", "fern", "toadstools", "twig")
	case luck < 0.2 && sunOn(forest, c) < 0.45:
		return pick(c, "fern", "fern", "bluebells", "litter")
	case luck < 0.42:
		return pick(c, "tuft", "tuft", "tuft", "sprigs", "sprigs", "dapple", "dapple", "anemones")
	}
	return nil
}

func propOn(forest *hunt.Forest, c grid.Cell) scene.Sprite {
	var art *assets.Art
	at, i := scene.Centre(c), hunt.Size.Index(c)
	switch terrain := forest.Terrain(c); {
	case hunt.Size.OnBorder(c):
		art, at = pick(c, "crag-a", "crag-b", "crag-c"), at.Add(12*whim(i, acrossWhim)-6, 10*whim(i, downWhim)-5)
	case terrain == hunt.Tree:
		art = pick(c, "fir", "fir", "spruce", "spruce", "oak", "oak", "beech", "birch")
	case terrain == hunt.Rock:
		art = pick(c, "boulder", "stones", "slab")
	case terrain == hunt.Grass:
		art = pick(c, "grass-a", "grass-b")
	}
	return scene.Put(art, at)
}

func pick(c grid.Cell, names ...string) *assets.Art {
	return forestArt(names[int(whim(hunt.Size.Index(c), kindWhim)*float32(len(names)))])
}

// daylight paints the cells in sight again, over the ground at dusk.
func (c *composer) daylight() {
	var light [cells]float32
	var redrawn [cells]bool // props, which lap over the cells beside and behind them
	for i := range cells {
		at := hunt.SpotOf(hunt.Size.At(i))
		if light[i] = c.blend(c.before.sees(at), c.now.sees(at)); light[i] == 0 {
			continue
		}
		for _, beside := range [...]int{-1, 0, 1} {
			for _, below := range [...]int{-1, 0, 1} {
				if near := (grid.Cell{X: int(at.X) + beside, Z: int(at.Z) + below}); hunt.Size.Has(near) {
					redrawn[hunt.Size.Index(near)] = true
				}
			}
		}
	}
	for layer := range c.woods.daylit {
		for i := range cells {
			if s := &c.woods.daylit[layer][i]; (light[i] > 0 || layer == propLayer && redrawn[i]) && s.Art != nil {
				c.sprites = append(c.sprites, s.Tinted(dusk.Toward(scene.White, light[i])))
			}
		}
	}
}
