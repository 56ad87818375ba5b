package game

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"tailpanic/engine/games"
	"tailpanic/engine/lineup"
	"tailpanic/engine/tickgame"
	"tailpanic/engine/words"
	"tailpanic/game/ui"
	"tailpanic/render/films"
	"tailpanic/render/scene"
	"tailpanic/render/window"
)

// gameTexts are by each game's name. Tail Panic has a lesson in place of rules.
var gameTexts = map[string]struct {
	glyph               string // a portrait would load its whole sheet before the first picture
	short, about, rules words.Format
}{
	"tailpanic": {glyph: "paw", short: "Tail Panic", about: "A chase, with grass to hide in"},
	"trails": {"route", "Trails", "Two painters claim ground by closing loops",
		"Drive out of your ground and back in, and all that the loop encloses is yours. A trail uses paint, which refills at home. " +
			"Cross your rival's trail to send it home, and guard your own. The most ground after 100 seconds wins."},
	"hunt": {"target", "The hunt", "Six hunters, and game that takes more than one",
		"Numbers mark the sides that are still needed. Steps cost energy, and you see only the 11×11 tiles around you."},
}

var variantTexts = map[string]struct{ name, about words.Format }{
	"staghunt":      {"Stag hunt", "Stand beside an animal to catch it. A rabbit takes one hunter, a boar two at a corner, a stag two face to face, a moose three and an elephant four."},
	"coop-mining":   {"Mining", "Stand beside ore to mine it. Iron takes one miner, and gold takes two."},
	"lbf":           {"Foraging", "Stand beside food. It is taken once the levels beside it add up to its own."},
	"predator-prey": {"Predator and prey", "Three foragers eat berries and hide in grass. Two hunters on opposite sides tag one. Roles swap each round."},
}

// rulesOf are in a few sentences.
func rulesOf(game games.Game) words.Phrase {
	rules := words.Of(gameTexts[game.Name()].rules)
	if game.Variant == "" {
		return rules
	}
	return words.Of("%s %s", words.Of(variantTexts[game.Variant].about), rules)
}

// badgeOf gives a seat's face and colour, where there is no match to take them from.
func (a *app) badgeOf(game games.Game, seat int) scene.Badge {
	if game == games.Chase {
		return scene.RoleBadge(seat, "")
	}
	if a.samples[game] == nil {
		a.samples[game] = new(films.Studio).Film(new((&tickgame.Fixture{Game: game.Rules, Variant: game.Variant}).Waiting()), 0)
	}
	return a.samples[game].Badge(seat, 0)
}

// chooseGame turns the home screen to a game. A script of one game is of no use in another.
func (a *app) chooseGame(game games.Game) {
	if game.Rules != a.game.Rules {
		a.home.players = lineup.Players{}
	}
	if a.game = game; a.home.backdrop != nil {
		a.home.startBackdrop(a)
	}
}

const pickerPadding = 6

func pickerHeight(game games.Game) float32 {
	return ui.Control + 2 + 2*pickerPadding + float32(min(len(game.Variants()), 1))*(28+pickerPadding)
}

// gamePicker has a button for each game, and the variants under them if there are any.
func (a *app) gamePicker(area window.Rect) {
	const width, padding = 480, pickerPadding
	u, game := a.ui, a.game
	box := area.Centred(min(area.W, width), area.H)
	u.Float(box, ui.Backdrop.Faded(0.95))
	box = box.Inset(padding, padding)
	row := box.CutTop(ui.Control+2, padding)
	current := slices.IndexFunc(games.All, func(g games.Game) bool { return g.Rules == game.Rules })
	for i, g := range games.All {
		texts := gameTexts[g.Name()]
		look := ui.Button{Label: u.Say(texts.short), Glyph: texts.glyph, Style: ui.Quiet, Tip: u.Say(texts.about), Keys: "G"}
		if i == current {
			look.Style = ui.Chosen
		}
		if u.Button(look, row.CutLeft(box.W/float32(len(games.All)), 0)) && i != current {
			game = g
		}
	}
	if u.Pressed(ui.Key(ebiten.KeyG)) {
		game = games.All[(current+1)%len(games.All)]
	}
	if game == a.game {
		a.pickVariant(&game, &box)
	}
	if game != a.game {
		a.later(func() { a.chooseGame(game) })
	}
}

// pickVariant fills a row with them.
func (a *app) pickVariant(game *games.Game, row *window.Rect) {
	u, variants := a.ui, game.Variants()
	spare := row.W + 4
	chips := make([]ui.Chip, len(variants))
	for i, variant := range variants {
		texts := variantTexts[variant]
		chips[i] = ui.Chip{ID: "variant", Label: u.Say(texts.name), Tip: u.Say(texts.about), On: variant == game.Variant}
		spare -= u.ChipWidth(chips[i]) + 4
	}
	for i, chip := range chips {
		if u.Chip(chip, row.CutLeft(u.ChipWidth(chip)+spare/float32(len(chips)), 4)) {
			game.Variant = variants[i]
		}
	}
}

// gameName has the variant too.
func gameName(u *ui.UI, game games.Game) string {
	name := u.Say(gameTexts[game.Name()].short)
	if game.Variant != "" {
		name = u.Say("%s: %s", name, words.Of(variantTexts[game.Variant].name))
	}
	return name
}

// newGameMenu lists every variant of every game.
func newGameMenu(a *app, under window.Rect, current games.Game, chosen func(games.Game)) *playerMenu {
	m, byName := &playerMenu{under: under}, map[string]games.Game{}
	m.chosen = func(name string) { chosen(byName[name]) }
	for _, game := range games.All {
		variants, about := game.Variants(), gameTexts[game.Name()].about
		if variants == nil {
			variants = []string{""}
		}
		for _, game.Variant = range variants {
			if game == current {
				m.selected = len(m.items)
			}
			name := gameName(a.ui, game)
			m.items, byName[name] = append(m.items, playerItem{name, name, a.ui.Say(about), gameTexts[game.Name()].glyph}), game
		}
	}
	return m
}
