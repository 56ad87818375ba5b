package huntscene

import (
	"slices"
	"sort"

	"tailpanic/engine/hunt"
	"tailpanic/render/scene"
)

// countdownSeconds is how many of a round's last seconds tick.
const countdownSeconds = 5

// catchPitches fall as the animals grow, and keep to the key of the other sounds.
var catchPitches = [hunt.Elephant + 1]float32{hunt.Boar: 1.5, hunt.Stag: 4.0 / 3, hunt.Moose: 1, hunt.Elephant: 0.75}

func (d *director) Cues(after, upTo float64) []scene.Cue {
	firstAfter := func(time float64) int {
		return sort.Search(len(d.cues), func(i int) bool { return float64(d.cues[i].Time) > time })
	}
	from := firstAfter(after)
	return slices.Clone(d.cues[from:max(from, firstAfter(upTo))])
}

// sound adds the cues of the tick that leads to a view, in order.
func (d *director) sound(before, now *view) {
	if now.frame == 0 {
		return
	}
	add := func(sound scene.Sound, share, pan, pitch float32) {
		d.cues = append(d.cues, scene.Cue{Sound: sound, Time: float32(now.frame-1) + share, Pan: pan, Pitch: pitch})
	}
	if before.beginsRound() {
		add(scene.HornSound, 0.1, 0, 1)
	}
	// Six pairs of feet would be a din, so only one's own are heard.
	for seat := range (now.eyes & now.seen).All {
		if a := &now.hunters[seat]; int(a.stepped) == now.frame {
			step := scene.StepSound
			if now.state.Forest.Terrain(a.at.Cell()) == hunt.Grass {
				step = scene.GrassStepSound
			}
			add(step, 0.3, panOf(a.at), 1+0.12*float32((a.at.X+a.at.Z)%2))
		}
	}
	for i := range now.deeds {
		sound, pitch := soundOf(&now.deeds[i])
		add(sound, 0.6, panOf(now.deeds[i].At), pitch)
	}
	switch s, rate := now.state, hunt.Game.Rate; {
	case s.Reason() == hunt.Complete:
		add(scene.EscapeSound, 1, 0, 1)
	case s.Phase == hunt.Card && now.phaseBegan == now.frame:
		add(scene.HornSound, 1, 0, 0.75)
	case s.Phase == hunt.Play && s.Left%rate == 0 && s.Left <= countdownSeconds*rate:
		add(scene.TickSound, 1, 0, 1)
	}
}

func soundOf(d *deed) (sound scene.Sound, pitch float32) {
	switch {
	case d.Type == hunt.Gored:
		return scene.GoreSound, 1
	case d.Type == hunt.Trampled:
		return scene.TrampleSound, 1
	case d.Type == hunt.Tagged:
		return scene.TagSound, 1
	case d.Type == hunt.Caught && isGreat(d):
		return scene.GreatCatchSound, catchPitches[d.Kind]
	case d.Type == hunt.Mined && isGreat(d):
		return scene.MineSound, 0.75
	case d.Type == hunt.Mined:
		return scene.MineSound, 1
	case d.Type == hunt.Caught, isGreat(d):
		return scene.CatchSound, 1
	}
	return scene.ForageSound, 1
}

func panOf(at hunt.Spot) float32 { return 2*(float32(at.X)+0.5)/float32(hunt.Size) - 1 }
