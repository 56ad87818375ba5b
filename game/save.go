package game

import (
	"context"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"tailpanic/engine/games"
	"tailpanic/engine/match"
)

func (a *app) save() {
	s := a.current()
	record := s.record
	if !record.Over() {
		a.open(&message{title: a.ui.Say("Not yet"), paragraphs: []string{a.ui.Say("The scripts are still playing. A match can be saved once it has ended.")}, dismiss: a.ui.Say("Close")})
		return
	}
	a.pickFile(fileRequest{title: a.ui.Say("Save the replay"), kinds: replayFiles, saveAs: suggestedName(record, replayFiles)}, func(path string) {
		await(a, a.ui.Say("Saving…"), func(context.Context) (string, error) { return path, games.Save(record, path) }, func(path string, err error) {
			if err != nil {
				a.open(problem(a.ui.Language, "The replay was not saved", err, choice{label: a.ui.Say("Choose another place"), glyph: "folder", do: a.save}))
				return
			}
			s.saved = true
			a.remember(path, versus(record))
			a.tell("Saved %s", path)
		})
	})
}

var unsafeInName = regexp.MustCompile(`[^\pL\pN_]+`)

func suggestedName(m match.Account, kinds fileKinds) string {
	part := func(seat int) string {
		name := m.Player(seat).Name
		letters := []rune(unsafeInName.ReplaceAllString(strings.TrimSuffix(name, filepath.Ext(name)), "-"))
		return strings.Trim(string(letters[:min(len(letters), 24)]), "-")
	}
	name := part(0) + "-vs-" + part(1)
	if game := games.Of(m); game.Together() {
		name = game.Variant + "-" + part(0)
	} else if game != games.Chase {
		name = game.Name() + "-" + name
	}
	return fmt.Sprintf("%s-%d.%s", name, m.Heading().Seed, kinds.extensions[0])
}
