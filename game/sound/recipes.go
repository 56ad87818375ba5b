package sound

import "tailpanic/render/scene"

// Everything is in C major and nearly all on its pentatonic, so sounds that overlap agree.
const (
	c4, d4, e4, g4, a4 = 261.63, 293.66, 329.63, 392.0, 440.0
	c3, g3             = c4 / 2, g4 / 2
	c5, d5, e5, g5, a5 = 2 * c4, 2 * d4, 2 * e4, 2 * g4, 2 * a4
	c6, d6, e6, g6, a6 = 4 * c4, 4 * d4, 4 * e4, 4 * g4, 4 * a4
)

var (
	marimba = instrument{0.003, []partial{{1, 1, 1}, {4, 0.28, 3.5}, {9.9, 0.04, 9}}}
	kalimba = instrument{0.002, []partial{{1, 1, 1}, {2, 0.12, 2}, {5.9, 0.12, 8}}}
	bell    = instrument{0.003, []partial{{1, 1, 1}, {1.004, 0.3, 1}, {2, 0.25, 1.6}, {3, 0.08, 2.5}, {4.2, 0.04, 5}}}
	block   = instrument{0.002, []partial{{1, 1, 1}, {2.4, 0.4, 1.8}, {4.1, 0.14, 3}}}
	drum    = instrument{0.004, []partial{{1, 1, 1}, {2, 0.45, 1.5}, {3, 0.2, 2.2}}}
	glass   = instrument{0.05, []partial{{1, 1, 1}, {1.007, 0.5, 1}, {2, 0.1, 1.5}}}
)

// A note is: instrument, start, length, gain, pitch, bend.
// A breath is: start, length, gain, from, to, crest.
var chaseRecipes = map[scene.Sound]recipe{
	scene.StepSound:      {0.07, 0, []note{{drum, 0, 0.09, 1, c4, -0.3}}, []breath{{0, 0.05, 0.5, 1300, 700, 0.12}}},
	scene.GrassStepSound: {0.06, 0, nil, []breath{{0, 0.1, 1, 2200, 3400, 0.2}, {0.055, 0.13, 0.7, 3600, 2000, 0.25}}},
	scene.TurnSound:      {0.04, 0, []note{{drum, 0.04, 0.07, 0.5, c5, 0.2}}, []breath{{0, 0.12, 1, 700, 1600, 0.45}}},
	scene.BumpSound:      {0.24, 0.04, []note{{drum, 0, 0.22, 1, c3, -0.6}, {block, 0, 0.1, 0.6, g3, 0}}, []breath{{0, 0.06, 0.4, 900, 400, 0.1}}},
	scene.BlinkSound: {0.32, 0.3,
		[]note{{kalimba, 0, 0.25, 0.8, g5, 1}, {bell, 0.09, 0.4, 0.6, d6, 0}, {bell, 0.14, 0.55, 0.6, g6, 0}},
		[]breath{{0, 0.18, 0.25, 1200, 4200, 0.6}}},
	scene.SpeedSound: {0.32, 0.15,
		[]note{{marimba, 0, 0.25, 0.7, g4, 0}, {marimba, 0.05, 0.25, 0.75, c5, 0}, {marimba, 0.1, 0.25, 0.8, d5, 0}, {marimba, 0.15, 0.25, 0.9, g5, 0}, {marimba, 0.2, 0.4, 1, a5, 0}},
		[]breath{{0, 0.4, 0.35, 600, 3200, 0.55}}},
	scene.ChargeSound: {0.36, 0.08,
		[]note{{drum, 0, 0.2, 1, c3, -0.4}, {drum, 0.08, 0.2, 0.8, g3, -0.4}, {drum, 0.16, 0.28, 1, c4, -0.4}},
		[]breath{{0, 0.42, 1.1, 350, 1700, 0.4}}},
	scene.StealthSound: {0.22, 0.35,
		[]note{{glass, 0, 0.5, 1, a5, 0}, {glass, 0.1, 0.5, 0.75, e5, 0}, {glass, 0.2, 0.55, 0.55, d5, 0}, {glass, 0.3, 0.7, 0.4, a4, 0}},
		[]breath{{0, 0.6, 0.35, 3200, 500, 0.12}}},
	scene.FizzleSound: {0.15, 0.04,
		[]note{{marimba, 0, 0.14, 1, e4, -0.1}, {marimba, 0.1, 0.24, 0.8, d4, -0.25}},
		[]breath{{0, 0.25, 0.35, 1800, 450, 0.1}}},
	scene.PortalSound: {0.3, 0.35,
		[]note{{glass, 0, 0.6, 1, g4, 1}, {glass, 0.08, 0.6, 0.8, d5, 1}, {kalimba, 0.2, 0.5, 0.6, a5, 0.1}, {bell, 0.28, 0.6, 0.35, d6, 0}},
		[]breath{{0, 0.25, 0.35, 2400, 500, 0.4}, {0.14, 0.4, 0.35, 500, 2800, 0.4}}},
	scene.StarSound:    {0.18, 0.35, []note{{bell, 0, 0.6, 0.7, e6, 0}, {bell, 0.09, 0.6, 0.5, a6, 0}, {bell, 0.18, 0.9, 0.7, g6, 0}}, nil},
	scene.PickupSound:  {0.36, 0.25, []note{{kalimba, 0, 0.35, 0.8, e5, 0}, {kalimba, 0.06, 0.35, 0.85, g5, 0}, {kalimba, 0.12, 0.6, 1, c6, 0}, {bell, 0.18, 0.8, 0.5, e6, 0}}, nil},
	scene.SpottedSound: {0.22, 0.12, []note{{kalimba, 0, 0.13, 0.7, d5, 0}, {kalimba, 0.07, 0.35, 1, a5, 0.25}}, nil},
	scene.CaptureSound: {0.55, 0.25,
		[]note{
			{drum, 0, 0.35, 1.5, c3, -0.8}, {block, 0, 0.12, 0.8, c5, 0},
			{marimba, 0.2, 0.3, 0.8, g4, 0}, {marimba, 0.31, 0.3, 0.8, a4, 0}, {marimba, 0.42, 0.3, 0.8, g4, 0},
			{marimba, 0.58, 1.1, 0.7, c4, 0}, {marimba, 0.59, 1, 0.5, e4, 0}, {marimba, 0.6, 1, 0.8, c5, 0}, {bell, 0.61, 1.2, 0.25, g5, 0},
		},
		[]breath{{0, 0.22, 0.9, 1800, 400, 0.04}}},
	scene.EscapeSound: {0.5, 0.3, []note{
		{marimba, 0, 0.7, 0.7, c4, 0}, {kalimba, 0, 0.4, 0.9, c6, 0}, {kalimba, 0.14, 0.4, 0.7, g5, 0}, {kalimba, 0.28, 0.4, 0.75, a5, 0}, {kalimba, 0.42, 0.4, 0.8, d6, 0},
		{marimba, 0.6, 1.1, 0.6, c4, 0}, {marimba, 0.61, 1, 0.5, g4, 0}, {kalimba, 0.62, 1.1, 0.5, e5, 0}, {bell, 0.63, 1.4, 0.5, c6, 0}, {bell, 0.72, 1.3, 0.25, e6, 0},
	}, nil},
	scene.TickSound:    {0.19, 0.06, []note{{block, 0, 0.09, 0.6, c5, 0}, {marimba, 0, 0.2, 1, c5, 0}}, nil},
	scene.CountSound:   {0.32, 0.15, []note{{marimba, 0, 0.45, 1, g4, 0}, {marimba, 0, 0.4, 0.35, g3, 0}}, nil},
	scene.GoSound:      {0.45, 0.22, []note{{marimba, 0, 0.7, 0.7, c4, 0}, {marimba, 0.01, 0.7, 1, c5, 0}, {kalimba, 0.025, 0.7, 0.6, e5, 0}, {bell, 0.04, 0.9, 0.4, c6, 0}}, nil},
	scene.ClickSound:   {0.1, 0, []note{{block, 0, 0.07, 1, g5, -0.1}}, nil},
	scene.CurtainSound: {0.13, 0.1, nil, []breath{{0, 0.42, 1, 450, 1500, 0.45}, {0.16, 0.38, 0.6, 1900, 700, 0.35}}},
	scene.SuccessSound: {0.4, 0.28, []note{
		{kalimba, 0, 0.45, 0.8, c5, 0}, {kalimba, 0.1, 0.45, 0.8, e5, 0}, {kalimba, 0.2, 0.5, 0.85, g5, 0}, {marimba, 0.32, 0.8, 0.5, c4, 0}, {bell, 0.32, 1.1, 0.7, c6, 0},
	}, nil},
}

// bank holds the samples of every sound.
type bank [scene.NumSounds][]float32

func renderBank() *bank {
	var b bank
	for _, recipes := range []map[scene.Sound]recipe{chaseRecipes, trailsRecipes, huntRecipes} {
		for sound, r := range recipes {
			b[sound] = r.render()
		}
	}
	return &b
}
