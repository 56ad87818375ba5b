package export

import (
	"strings"

	"tailpanic/render/scene"
)

// composer pictures a time of a film. Its scene is good until the next call.
type composer func(film scene.Film, time float64) scene.Scene

func asInTheWindow(film scene.Film, time float64) scene.Scene {
	return film.ComposeWith(time, &scene.Overlay{}, nil)
}

// windless stills the scenery, since swaying grass would change most of every picture. A calm scene
// also stills the star and drops sparks and confetti, so all but the scenery comes from a lively one.
type windless struct{ calm, lively, merged []scene.Sprite }

func (w *windless) compose(film scene.Film, time float64) scene.Scene {
	s := film.ComposeWith(time, &scene.Overlay{Calm: true}, w.calm)
	w.calm = s.Sprites
	reel, hasMeadow := film.(*scene.Reel)
	if !hasMeadow {
		return s
	}
	s = reel.Compose(time, w.lively)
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
