package sound

import "tailpanic/render/scene"

// horn swells, and is rich in the overtones that the struck instruments lack.
var horn = instrument{0.06, []partial{{1, 1, 0.35}, {1.003, 0.3, 0.35}, {2, 0.6, 0.4}, {3, 0.35, 0.5}, {4, 0.16, 0.65}, {5, 0.07, 0.8}}}

var huntRecipes = map[scene.Sound]recipe{
	scene.CatchSound: {0.26, 0.18,
		[]note{{drum, 0, 0.14, 0.9, g3, -0.6}, {kalimba, 0.05, 0.3, 0.8, e5, 0}, {kalimba, 0.12, 0.45, 1, a5, 0}},
		[]breath{{0, 0.12, 0.4, 1700, 600, 0.1}}},
	scene.GreatCatchSound: {0.46, 0.3,
		[]note{
			{drum, 0, 0.35, 1.5, c3, -0.8}, {drum, 0.12, 0.25, 0.8, g3, -0.4},
			{horn, 0.1, 0.2, 0.4, g4, 0.05}, {horn, 0.26, 0.7, 0.5, c5, 0.04}, {marimba, 0.26, 0.8, 0.6, c4, 0},
			{kalimba, 0.34, 0.5, 0.5, e5, 0}, {kalimba, 0.41, 0.5, 0.5, g5, 0}, {bell, 0.48, 1, 0.45, c6, 0},
		},
		[]breath{{0, 0.22, 0.8, 1800, 400, 0.05}}},
	scene.GoreSound: {0.3, 0.06,
		[]note{{block, 0, 0.1, 0.9, c4, 0}, {block, 0.035, 0.1, 0.6, e4, 0}, {drum, 0, 0.2, 1, c3, -0.5}, {marimba, 0.09, 0.3, 0.55, d4, -0.8}},
		[]breath{{0.03, 0.25, 0.5, 1500, 450, 0.2}}},
	scene.TrampleSound: {0.4, 0.14,
		[]note{
			{drum, 0, 0.3, 1.3, c3 / 2, -1}, {drum, 0.17, 0.3, 1, c3 / 2, -0.8}, {drum, 0.34, 0.4, 1.2, c3 / 2, -1},
			{horn, 0.04, 0.45, 0.3, a4, 0.6}, {horn, 0.05, 0.4, 0.14, c5, 0.6},
		},
		[]breath{{0, 0.6, 0.7, 500, 160, 0.1}}},
	scene.MineSound: {0.22, 0.2,
		[]note{{block, 0, 0.06, 0.8, g5, 0}, {bell, 0, 0.22, 0.7, e6, 0}, {block, 0.11, 0.06, 0.6, a5, 0}, {bell, 0.11, 0.45, 0.8, a6, 0}},
		[]breath{{0.1, 0.2, 0.3, 2400, 700, 0.1}}},
	scene.ForageSound: {0.17, 0.1,
		[]note{{drum, 0.02, 0.09, 0.8, g5, 0.9}, {kalimba, 0.08, 0.3, 0.7, c6, 0}},
		[]breath{{0, 0.1, 0.45, 2200, 3400, 0.3}}},
	scene.TagSound: {0.36, 0.2,
		[]note{{block, 0, 0.1, 1, c5, 0}, {drum, 0, 0.2, 1, g3, -0.5}, {marimba, 0.1, 0.25, 0.8, a5, 0}, {marimba, 0.18, 0.25, 0.8, e5, 0}, {marimba, 0.26, 0.55, 0.9, c5, -0.15}},
		[]breath{{0.04, 0.35, 0.5, 2800, 500, 0.15}}},
	scene.HornSound: {0.3, 0.4,
		[]note{{horn, 0, 0.3, 0.8, c4, 0.1}, {horn, 0.26, 1.05, 1, g4, 0.08}, {horn, 0.28, 1, 0.3, c4, 0}},
		[]breath{{0, 0.2, 0.12, 500, 900, 0.3}, {0.24, 0.7, 0.12, 900, 700, 0.15}}},
}
