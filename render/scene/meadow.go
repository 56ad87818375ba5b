package scene

import (
	"tailpanic/assets"
	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
)

// Meadow is the look of one map. It never changes once made, so goroutines may share it.
type Meadow struct {
	board  *chase.Map
	ground Backdrop

	props       []standingProp
	beds        []grassBed
	tufts       []grassTuft
	portals     []portalPool
	chimneys    []Sprite // a puff of smoke at the mouth of each
	butterflies []butterfly

	outlines    []Sprite // of the patches
	patchLabels []Label
}

// Weather is all that the meadow's look depends on at one moment.
type Weather struct {
	Seconds  float32   // match time; all motion is a pure, smooth function of it
	Shade    []float32 // by patch number, 0 to 1 (nil for none): how far the viewer cannot see into that patch
	Visitors []Visitor // characters being drawn
}

// Visitor is a character that the meadow makes way for.
type Visitor struct {
	At       Point   // its feet
	Presence float32 // 0 to 1, as it fades in or out
}

// NewMeadow lays out a map. Equal maps give equal meadows.
func NewMeadow(m *chase.Map) *Meadow {
	meadow := &Meadow{board: m}
	// Each step paints its part of the ground over that of the steps before.
	meadow.layTurf()
	meadow.strewTurf()
	meadow.sowGrass()
	meadow.placeHouse()
	meadow.placeProps()
	meadow.plantHedge()
	meadow.openPortals()
	meadow.releaseButterflies()
	meadow.outlinePatches()
	return meadow
}

// Bounds holds all that is drawn. Cell (0,0) spans from the origin to (CellWidth, CellDepth).
func (m *Meadow) Bounds() Rect {
	const side, above, below = 18, 18, 36 // the hedge bulges, and the earth bank shows
	return Rect{Point{-side, -above}, m.farCorner().Add(side, below)}
}

// Ground gives everything that is flat and still.
func (m *Meadow) Ground() *Backdrop { return &m.ground }

// Dress appends all that stands or moves, unsorted. It allocates only to grow dst.
func (m *Meadow) Dress(dst []Sprite, w Weather) []Sprite {
	wind := breezeAt(w.Seconds)
	dst = m.dressGrass(dst, w, wind)
	dst = m.dressProps(dst, w.Visitors, wind)
	dst = m.dressPortals(dst, w.Seconds)
	dst = m.dressSmoke(dst, w.Seconds)
	return m.dressButterflies(dst, w.Seconds)
}

func (m *Meadow) farCorner() Point {
	return Point{float32(m.board.Size) * CellWidth, float32(m.board.Size) * CellDepth}
}

func (m *Meadow) paint(sprites ...Sprite) { m.ground.Sprites = append(m.ground.Sprites, sprites...) }

func boardArt(name string) *assets.Art { return assets.Still("board/" + name) }

// whim is a stream of looks that depends only on the map's seed, a cell and a topic.
type whim uint64

// The topics keep a cell's choices independent of one another.
const (
	turfWhim whim = iota
	strewWhim
	driftWhim
	grassWhim
	propWhim
	butterflyWhim
)

func (m *Meadow) whimAt(c grid.Cell, topic whim) *whim {
	w := whim(m.board.Seed)<<32 | whim(uint16(m.board.Size.Index(c)))<<8 | topic
	return &w
}

// between gives the next number from low up to high, by SplitMix64.
func (w *whim) between(low, high float32) float32 {
	*w += 0x9e3779b97f4a7c15
	x := (*w ^ *w>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return low + (high-low)*float32(x>>44)/(1<<20)
}

func (w *whim) chance(share float32) bool { return w.between(0, 1) < share }

func (w *whim) below(n int) int { return int(w.between(0, float32(n))) }

func (w *whim) art(names ...string) *assets.Art { return boardArt(names[w.below(len(names))]) }

// near gives a point up to x and y away from p.
func (w *whim) near(p Point, x, y float32) Point { return p.Add(w.between(-x, x), w.between(-y, y)) }
