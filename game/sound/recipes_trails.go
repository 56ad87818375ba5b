package sound

import "tailpanic/render/scene"

// droplet is nearly a pure tone, which a bend turns into a drip or a bubble.
var droplet = instrument{0.006, []partial{{1, 1, 1}, {2, 0.08, 3}}}

var trailsRecipes = map[scene.Sound]recipe{
	scene.PaintSound: {0.06, 0, []note{{droplet, 0.01, 0.08, 0.7, g4, 0.5}}, []breath{{0, 0.11, 1, 900, 2000, 0.35}}},
	scene.ClaimSound: {0.34, 0.25,
		[]note{
			{droplet, 0, 0.16, 0.7, c5, 0.8}, {droplet, 0.055, 0.16, 0.75, e5, 0.8}, {droplet, 0.11, 0.18, 0.8, g5, 0.8},
			{marimba, 0.17, 0.5, 0.5, c4, 0}, {kalimba, 0.17, 0.55, 0.9, c6, 0}, {bell, 0.22, 0.7, 0.3, e6, 0},
		},
		[]breath{{0, 0.42, 0.55, 450, 2400, 0.35}}},
	scene.SplatSound: {0.38, 0.08,
		[]note{{drum, 0, 0.26, 1.3, c3, -1}, {droplet, 0.1, 0.12, 0.45, e5, 0.9}, {droplet, 0.19, 0.12, 0.35, c5, 0.9}, {droplet, 0.3, 0.18, 0.3, g4, 0.9}},
		[]breath{{0, 0.2, 1.5, 2400, 450, 0.08}}},
	scene.SmudgeSound: {0.36, 0.1,
		[]note{{droplet, 0, 0.22, 0.5, a5, 0.6}, {marimba, 0.14, 0.25, 0.8, e4, -0.4}, {drum, 0.26, 0.3, 1, g3, -0.6}},
		[]breath{{0, 0.16, 1.2, 700, 2600, 0.6}, {0.12, 0.26, 1.2, 2400, 500, 0.2}}},
	scene.ReleaseSound: {0.2, 0.3,
		[]note{{droplet, 0, 0.25, 1, g5, -0.3}, {droplet, 0.1, 0.25, 0.85, e5, -0.3}, {droplet, 0.2, 0.3, 0.7, d5, -0.3}, {glass, 0.28, 0.55, 0.5, a4, -0.15}},
		[]breath{{0, 0.65, 0.45, 2600, 400, 0.2}}},
}
