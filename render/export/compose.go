package export

import (
	"strings"

	"tailpanic/render/scene"
)

// composer pictures a time on a reel. Its scene is good until the next call.
type composer func(reel *scene.Reel, time float64) scene.Scene

func asInTheWindow(reel *scene.Reel, time float64) scene.Scene { return reel.Compose(time, nil) }

// windless stills the scenery, since swaying grass would change most of every picture. A calm scene
// also stills the star and drops sparks and confetti, so all but the scenery comes from a lively one.
type windless struct{ calm, lively, merged []scene.Sprite }

func (w *windless) compose(reel *scene.Reel, time float64) scene.Scene {
	w.calm = reel.ComposeWith(time, &scene.Overlay{Calm: true}, w.calm).Sprites
	s := reel.Compose(time, w.lively)
	w.lively, w.merged = s.Sprites, w.merged[:0]
	calm := w.calm
	takeScenery := func(behind float32) {
		for ; len(calm) > 0 && calm[0].Depth < behind; calm = calm[1:] {
			if isScenery(&calm[0]) {
				w.merged = append(w.merged, calm[0])
			}
		}
	}
	for i := range w.lively {
		if sprite := &w.lively[i]; !isScenery(sprite) {
			takeScenery(sprite.Depth)
			w.merged = append(w.merged, *sprite)
		}
	}
	takeScenery(scene.SkyDepth)
	s.Sprites = w.merged
	return s
}

func isScenery(s *scene.Sprite) bool {
	return s.Art.Sheet == "board" && !strings.HasPrefix(s.Art.Name, "board/portal")
}
