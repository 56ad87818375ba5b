package huntscene

import (
	"fmt"
	"sync"

	"tailpanic/assets"
	"tailpanic/engine/grid"
	"tailpanic/engine/hunt"
	"tailpanic/render/scene"
)

// seatColours are those of the hunters' cloaks.
var seatColours = [hunt.Seats]scene.Colour{
	scene.Hex(0xff5747), scene.Hex(0x4d96ff), scene.Hex(0xffcb2e), scene.Hex(0xb07af8), scene.Hex(0x22d8cb), scene.Hex(0xff8ccb),
}

var (
	cream   = scene.Hex(0xfff6dc)
	hurtRed = scene.Hex(0xff4a4a)
)

type hunterArt struct {
	bodies           [4]*assets.Art // by grid.Dir; the west one is to be mirrored
	portrait, shield *assets.Art
}

// animalArt faces east.
type animalArt struct {
	stand, graze, alert *assets.Art
	walk                []*assets.Art
}

// gallery holds the art that is drawn on every frame, so that none is looked up by name.
type gallery struct {
	hunters [hunt.Seats]hunterArt
	animals [hunt.Elephant + 1]animalArt
	items   map[hunt.Kind]*assets.Art
	foods   [3]*assets.Art // the smallest first
	levels  [6]*assets.Art // from level 1
	letters map[rune]*assets.Art

	boot, hat, spear, pick, basket, cover, bundle, rubble, core             *assets.Art
	needed, held, tick, wedge, base, alert, tired, net, crown, card, podium *assets.Art
	shadow, glow, ring, sparkle, puff, dust, leaf, bump, confetti           *assets.Art
}

func forestArt(name string) *assets.Art { return assets.Still("hunt/" + name) }
func beastArt(name string) *assets.Art  { return assets.Still("beasts/" + name) }
func effectArt(name string) *assets.Art { return assets.Still("effects/" + name) }

var loadGallery = sync.OnceValue(func() *gallery {
	g := &gallery{
		items: map[hunt.Kind]*assets.Art{
			hunt.Iron: beastArt("iron"), hunt.Gold: beastArt("gold"), hunt.Berry: beastArt("berries"), hunt.PickedBerry: beastArt("berries-picked"),
		},
		foods:   [...]*assets.Art{beastArt("apple"), beastArt("honey"), beastArt("pumpkin")},
		letters: map[rune]*assets.Art{'+': forestArt("type-plus"), '-': forestArt("type-minus"), '/': forestArt("type-slash")},

		boot: beastArt("boot"), hat: beastArt("straw-hat"), spear: beastArt("spear"), pick: beastArt("pick"), basket: beastArt("basket"),
		cover: beastArt("grass-front"), bundle: beastArt("bundle"), rubble: beastArt("rubble"), core: beastArt("core"),

		needed: forestArt("side-needed"), held: forestArt("side-held"), wedge: forestArt("wedge"), base: forestArt("base"),
		alert: forestArt("alert"), tired: forestArt("tired"), net: forestArt("net"), crown: forestArt("crown"), card: forestArt("card"),
		podium: forestArt("podium"), tick: forestArt("tick"),

		shadow: effectArt("shadow"), glow: effectArt("glow"), ring: effectArt("ring"), sparkle: effectArt("sparkle"), puff: effectArt("puff"),
		dust: effectArt("dust"), leaf: effectArt("leaf"), bump: effectArt("bump"), confetti: effectArt("confetti"),
	}
	for seat := range g.hunters {
		h := &g.hunters[seat]
		for dir, side := range [4]string{grid.North: "north", grid.East: "east", grid.South: "south", grid.West: "east"} {
			h.bodies[dir] = beastArt(fmt.Sprintf("hunter-%d-%s", seat, side))
		}
		h.portrait, h.shield = beastArt(fmt.Sprint("portrait-", seat)), beastArt(fmt.Sprint("shield-", seat))
	}
	for kind := range g.animals {
		name := hunt.Kind(kind).String()
		g.animals[kind] = animalArt{beastArt(name + ".stand"), beastArt(name + ".graze"), beastArt(name + ".alert"), assets.Clip("beasts/" + name + ".walk")}
	}
	for i := range g.levels {
		g.levels[i] = beastArt(fmt.Sprint("level-", i+1))
	}
	for _, digit := range "0123456789" {
		g.letters[digit] = forestArt("type-" + string(digit))
	}
	return g
})

// item gives the picture of ore, berries, or food of a level.
func (g *gallery) item(kind hunt.Kind, level int8) *assets.Art {
	if kind == hunt.Food {
		return g.foods[(level-1)/2]
	}
	return g.items[kind]
}
