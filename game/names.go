package game

import (
	"strings"

	"tailpanic/engine/chase"
	"tailpanic/engine/match"
	"tailpanic/engine/story"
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
func versus(m *match.Match) string {
	return m.Players[chase.Chaser].Name + " vs " + m.Players[chase.Evader].Name
}

// titleIn words what versus gave.
func titleIn(language words.Language, title string) string {
	if chaser, evader, ok := strings.Cut(title, " vs "); ok {
		return language.Word(nameOf(chaser)) + " vs " + language.Word(nameOf(evader))
	}
	return title
}
