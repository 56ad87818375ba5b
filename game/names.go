package game

import (
	"slices"
	"strings"

	"tailpanic/engine/chase"
	"tailpanic/engine/games"
	"tailpanic/engine/match"
	"tailpanic/engine/story"
	"tailpanic/engine/textfile"
	"tailpanic/engine/words"
)

func playerName(player int) words.Phrase { return words.Of("Player %d", player+1) }

// nameOf gives a name in a match. Those that we gave are stored in English, and are translated.
func nameOf(name string) words.Phrase {
	for _, ours := range [...]words.Phrase{playerName(0), playerName(1), story.Title(chase.Chaser), story.Title(chase.Evader)} {
		if name == ours.String() {
			return ours
		}
	}
	return words.Verbatim(name)
}

// versus is a match's title, as it is stored.
func versus(m match.Account) string { return shortTitle(m, 1000) }

// shortTitle cuts each name to a length. A party's names are listed once each.
func shortTitle(m match.Account, longest int) string {
	var names []string
	together := games.Of(m).Together()
	for seat := range m.Seats() {
		if name := textfile.OneLine(m.Player(seat).Name, longest); !together || !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	if together {
		return strings.Join(names, " + ")
	}
	return strings.Join(names, " vs ")
}

// titleIn words what versus gave.
func titleIn(language words.Language, title string) string {
	between := " vs "
	if !strings.Contains(title, between) {
		between = " + "
	}
	names := strings.Split(title, between)
	for i, name := range names {
		names[i] = language.Word(nameOf(name))
	}
	return strings.Join(names, between)
}
