package trailscene

import (
	"strconv"
	"sync"

	"tailpanic/assets"
	"tailpanic/engine/grid"
	"tailpanic/engine/trails"
	"tailpanic/render/scene"
)

// Depths of what lies flat, from the bottom up. Each tile of territory has its own, from the first.
const (
	territoryDepth = scene.GroundDepth
	markDepth      = scene.GroundDepth/2 + iota
	baseDepth
	stainDepth
	casingDepth
	ribbonDepth
	sheenDepth
	glossDepth
	shadowDepth
)

var (
	cream = scene.Hex(0xfff6e6)
	ink   = scene.Hex(0x33283a)

	// By seat. Dry paint is territory, and wet paint is a trail.
	dryPaint = [2]scene.Colour{scene.Hex(0xf37c66), scene.Hex(0x58b0e8)}
	wetPaint = [2]scene.Colour{scene.Hex(0xe42f2b), scene.Hex(0x146fe0)}
)

// dye gives the tint that turns grey art to a colour. The grey leaves room for highlights.
func dye(c scene.Colour) scene.Colour {
	const grey = 0.8
	return scene.Colour{R: c.R / grey, G: c.G / grey, B: c.B / grey, A: c.A}
}

// costume is the art of one painter.
type costume struct {
	idle, drive                                 [4][]*assets.Art // by direction; west is east, to be mirrored
	cheer, dizzy, portrait, tub, anchor, emblem *assets.Art
}

// gallery is all the art that is looked up more than once a match.
type gallery struct {
	costumes [2]costume
	digits   [10]*assets.Art

	paint, wheelEnd, rollerAcross, rollerAlong []*assets.Art

	base, brushwork, spatter, ribbon, gloss, splat, drop, disc, shade, halo *assets.Art
	tubMouth, wheelSide, rollerArm, gauge, gaugeFill, plus, crown           *assets.Art
	ring, bump, sparkle, confetti                                           *assets.Art
}

func still(name string) *assets.Art  { return assets.Still("trails/" + name) }
func clip(name string) []*assets.Art { return assets.Clip("trails/" + name) }

var loadGallery = sync.OnceValue(func() *gallery {
	g := &gallery{
		costumes: [2]costume{trails.Red: loadCostume("red-"), trails.Blue: loadCostume("blue-")},

		paint: clip("paint.joined"), wheelEnd: clip("wheel-end.drive"),
		rollerAcross: clip("roller-across.drive"), rollerAlong: clip("roller-along.drive"),

		base: still("base"), brushwork: still("brushwork"), spatter: still("spatter"), ribbon: still("ribbon"),
		gloss: still("gloss"), splat: still("splat"), drop: still("drop"), disc: still("disc"), shade: still("shade"),
		tubMouth: still("tub-mouth"), wheelSide: still("wheel-side"), rollerArm: still("roller-arm"),
		gauge: still("gauge"), gaugeFill: still("gauge-fill"), plus: still("plus"), crown: still("crown"), halo: still("halo"),

		ring: assets.Still("effects/ring"), bump: assets.Still("effects/bump"),
		sparkle: assets.Still("effects/sparkle"), confetti: assets.Still("effects/confetti"),
	}
	for digit := range g.digits {
		g.digits[digit] = still("digit-" + strconv.Itoa(digit))
	}
	return g
})

func loadCostume(prefix string) costume {
	c := costume{
		cheer: still(prefix + "cheer"), dizzy: still(prefix + "dizzy"), portrait: still(prefix + "portrait"),
		tub: still(prefix + "tub"), anchor: still(prefix + "anchor"), emblem: still(prefix + "emblem"),
	}
	for _, d := range grid.Dirs {
		drawn := d
		if d == grid.West {
			drawn = grid.East
		}
		c.idle[d], c.drive[d] = clip(prefix+drawn.String()+".idle"), clip(prefix+drawn.String()+".drive")
	}
	return c
}
