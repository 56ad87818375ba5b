package picture

import (
	"image"
	"image/draw"
	"slices"

	"tailpanic/render/scene"
)

// Board shows one scene after another on an image, and repaints only where they differ.
// The scenes must share their bounds and their ground.
type Board struct {
	painter *Painter
	target  *image.RGBA
	lens    lens
	ground  *image.RGBA
	shown   []scene.Sprite
	damage  damage
}

// NewBoard paints over what the target holds now, from its top left, at scale pixels to the art unit.
func (p *Painter) NewBoard(target *image.RGBA, scale float64) *Board {
	return &Board{painter: p, target: target, lens: lens{scale: scale}, damage: newDamage(target.Rect)}
}

// Show paints a scene. It gives the areas that it repainted, which do not overlap and are good until the next call.
func (b *Board) Show(s scene.Scene) []image.Rectangle {
	if b.ground == nil {
		b.layGround(s)
		b.damage.add(b.target.Rect)
	} else {
		eachChange(b.shown, s.Sprites, func(changed *scene.Sprite) { b.damage.add(b.lens.area(changed)) })
	}
	b.shown = append(b.shown[:0], s.Sprites...)
	areas := b.damage.collect()
	for _, area := range areas {
		draw.Draw(b.target, area, b.ground, area.Min, draw.Src)
	}
	for i := range s.Sprites {
		b.repaint(&s.Sprites[i])
	}
	return areas
}

func (b *Board) layGround(s scene.Scene) {
	b.lens.originX = float64(b.target.Rect.Min.X) - float64(s.Bounds.Min.X)*b.lens.scale
	b.lens.originY = float64(b.target.Rect.Min.Y) - float64(s.Bounds.Min.Y)*b.lens.scale
	b.ground = image.NewRGBA(b.target.Rect)
	draw.Draw(b.ground, b.ground.Rect, b.target, b.ground.Rect.Min, draw.Src)
	for i := range s.Ground.Sprites {
		b.painter.drawWhole(b.ground, &s.Ground.Sprites[i], b.lens)
	}
}

func (b *Board) repaint(s *scene.Sprite) {
	var brush brush
	area := b.lens.area(s)
	for _, damaged := range b.damage.level(area) {
		if !damaged.Overlaps(area) {
			continue
		}
		if brush.texture == nil {
			brush = b.painter.brush(s, b.lens)
		}
		brush.paint(b.target, damaged.Intersect(area))
	}
}

// eachChange visits the sprites of two lists, sorted by depth, but for some that both have in the same order.
func eachChange(before, now []scene.Sprite, visit func(*scene.Sprite)) {
	for i := range before {
		old := &before[i]
		at := slices.IndexFunc(now, func(s scene.Sprite) bool { return s.Depth > old.Depth || s == *old })
		if at < 0 || now[at].Depth > old.Depth {
			visit(old)
			continue
		}
		for j := range at {
			visit(&now[j])
		}
		now = now[at+1:]
	}
	for j := range now {
		visit(&now[j])
	}
}
