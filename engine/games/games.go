// Package games lists the games, and opens a replay of any of them.
package games

import (
	"slices"
	"strings"

	"tailpanic/engine/chase"
	"tailpanic/engine/hunt"
	"tailpanic/engine/story"
	"tailpanic/engine/textfile"
	"tailpanic/engine/tickgame"
	"tailpanic/engine/trails"
	"tailpanic/engine/words"
)

// Game is one of the games, in one of its variants.
type Game struct {
	Rules   *tickgame.Game // nil for Tail Panic, whose frames are not ticks
	Variant string
}

// Chase is Tail Panic, and the zero value.
var Chase Game

// All are the games, each in its first variant.
var All = []Game{Chase, usual(trails.Game), usual(hunt.Game)}

func usual(rules *tickgame.Game) Game {
	if len(rules.Variants) == 0 {
		return Game{Rules: rules}
	}
	return Game{rules, rules.Variants[0]}
}

// Named gives a game. With no variant it is the first, and with no name it is the game that has the variant.
func Named(name, variant string) (Game, error) {
	var names []string
	for _, g := range All {
		names = append(names, g.Name())
		switch has := variant == "" || slices.Contains(g.Variants(), variant); {
		case has && (name == "" || strings.EqualFold(name, g.Name())):
			if variant != "" {
				g.Variant = variant
			}
			return g, nil
		case !strings.EqualFold(name, g.Name()):
		case g.Variants() == nil:
			return Chase, words.Errorf("%s has no variants", g.Name())
		default:
			return Chase, words.Errorf("the variants of %s are %s, not %q", g.Name(), strings.Join(g.Variants(), ", "), textfile.OneLine(variant, 40))
		}
	}
	if name == "" {
		return Chase, words.Errorf("there is no variant %q", textfile.OneLine(variant, 40))
	}
	return Chase, words.Errorf("the games are %s, not %q", strings.Join(names, ", "), textfile.OneLine(name, 40))
}

// Name is for --game and replays.
func (g Game) Name() string {
	if g == Chase {
		return "tailpanic"
	}
	return g.Rules.Name
}

// Phrase is the title.
func (g Game) Phrase() words.Phrase {
	if g == Chase {
		return words.Of("Tail Panic")
	}
	return words.Of(g.Rules.Title)
}

// Variants are nil if there is one way to play.
func (g Game) Variants() []string {
	if g == Chase {
		return nil
	}
	return g.Rules.Variants
}

// Seats is how many play.
func (g Game) Seats() int {
	if g == Chase {
		return len(chase.Roles)
	}
	return g.Rules.Seats
}

// SeatName is what a seat is called, whoever takes it.
func (g Game) SeatName(seat int) words.Phrase {
	if g == Chase {
		return chase.Role(seat).Phrase()
	}
	return g.Rules.SeatName(seat)
}

// SeatTitle is that name at the head of a line.
func (g Game) SeatTitle(seat int) words.Phrase {
	if g == Chase {
		return story.Title(chase.Role(seat))
	}
	return g.SeatName(seat)
}

// Part names the scripts that can take a seat: a team's folder has PART.js for it.
func (g Game) Part(seat int) string {
	if g == Chase {
		return chase.Role(seat).String()
	}
	return g.Name()
}

// LastFrame is that of a match that runs its whole length.
func (g Game) LastFrame() int {
	if g == Chase {
		return chase.LastFrame
	}
	return g.Rules.Length(g.Variant)
}

// Together reports whether the seats score side by side, and none wins or loses.
func (g Game) Together() bool { return g != Chase && g.Rules.Together }
