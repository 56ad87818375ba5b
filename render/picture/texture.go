package picture

import (
	"image"
	"math"

	"golang.org/x/image/draw"

	"tailpanic/assets"
)

// texture is a picture with the detail taken out that is too fine for the size it is drawn at.
// It keeps two texels to the pixel, so that sampling between them blurs no further.
type texture struct {
	texels []uint32 // premultiplied RGBA, red lowest, with a clear rim
	x, y   axis
}

// axis says that the art unit n, from the picture's corner, lies at the texel rim + n·density.
type axis struct {
	texels, rim int
	density     float64
}

type textureKey struct {
	art          *assets.Art
	zoomX, zoomY float64 // pixels to the art unit
}

// nearestZoom rounds a zoom to a third of an octave, so that a sprite that swells needs few textures.
func nearestZoom(zoom float64) float64 {
	const steps, least = 3, 1.0 / 32
	return math.Exp2(math.Round(steps*math.Log2(max(least, min(1, zoom)))) / steps)
}

func (p *Painter) texture(art *assets.Art, zoomX, zoomY float64) *texture {
	if p.textures == nil {
		p.sheets, p.textures = map[string]*image.RGBA{}, map[textureKey]*texture{}
	}
	key := textureKey{art, nearestZoom(zoomX), nearestZoom(zoomY)}
	t := p.textures[key]
	if t == nil {
		if p.sheets[art.Sheet] == nil {
			p.sheets[art.Sheet] = assets.DecodeSheet(art.Sheet)
		}
		t = newTexture(p.sheets[art.Sheet], key)
		p.textures[key] = t
	}
	return t
}

type sample [4]float32

func newTexture(sheet *image.RGBA, key textureKey) *texture {
	place := key.art.Rect()
	samples := make([]sample, 0, place.Dx()*place.Dy())
	for y := place.Min.Y; y < place.Max.Y; y++ {
		for x := place.Min.X; x < place.Max.X; x++ {
			c := sheet.RGBAAt(x, y)
			samples = append(samples, sample{float32(c.R), float32(c.G), float32(c.B), float32(c.A)})
		}
	}
	t := &texture{}
	samples, t.x = filterRows(samples, place.Dx(), key.zoomX)
	samples, t.y = filterRows(samples, place.Dy(), key.zoomY)
	t.texels = make([]uint32, len(samples))
	for i, s := range samples {
		alpha := max(0, min(255, s[3]))
		channel := func(v float32) uint32 { return uint32(max(0, min(alpha, v)) + 0.5) }
		t.texels[i] = channel(s[0]) | channel(s[1])<<8 | channel(s[2])<<16 | channel(alpha)<<24
	}
	return t
}

// filterRows resamples rows of a length for a zoom, and gives them as columns, ready for the other axis.
func filterRows(source []sample, length int, zoom float64) ([]sample, axis) {
	kernel, rows := draw.CatmullRom, len(source)/length
	a := axis{rim: 3, density: min(1, 2*zoom)}
	a.texels = int(math.Ceil(float64(length)*a.density)) + 2*a.rim
	result := make([]sample, a.texels*rows)
	var weights []float32
	for texel := 1; texel < a.texels-1; texel++ {
		centre := (float64(texel-a.rim)+0.5)/a.density - 0.5
		first, total := int(math.Floor(centre-kernel.Support/zoom))+1, float32(0)
		weights = weights[:0]
		for n := float64(first); (n-centre)*zoom < kernel.Support; n++ {
			weight := float32(kernel.At(math.Abs(n-centre) * zoom))
			weights, total = append(weights, weight), total+weight
		}
		low, high := max(first, 0), min(first+len(weights), length)
		for row := 0; row < rows && low < high; row++ {
			var r, g, b, alpha float32
			for i, weight := range weights[low-first : high-first] {
				s := &source[row*length+low+i]
				r, g, b, alpha = r+s[0]*weight, g+s[1]*weight, b+s[2]*weight, alpha+s[3]*weight
			}
			result[texel*rows+row] = sample{r / total, g / total, b / total, alpha / total}
		}
	}
	return result, a
}
