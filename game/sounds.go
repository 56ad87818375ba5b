package game

import "tailpanic/render/scene"

// speaker is what plays sounds. Tests listen in its place.
type speaker interface {
	Play(scene.Cue)
	SetVolume(float64)
}

func (a *app) sound(sound scene.Sound) { a.speaker.Play(scene.Cue{Sound: sound}) }

// playCues sounds a stretch of a film, unless it goes by too fast to make sense.
func (a *app) playCues(film scene.Film, after, upTo float64) {
	fastest := 2.5 * float64(film.Pace().Rate) // frames a second
	if upTo > after && upTo-after <= fastest*a.ui.In.Seconds {
		for _, cue := range film.Cues(after, upTo) {
			a.speaker.Play(cue)
		}
	}
}
