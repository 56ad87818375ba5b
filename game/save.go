package game

import (
	"context"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"tailpanic/engine/chase"
	"tailpanic/engine/match"
)

func (a *app) save() {
	s := a.current()
	record := s.record
	if !record.Over() {
		a.open(&message{title: a.ui.Say("Not yet"), paragraphs: []string{a.ui.Say("The scripts are still playing. A match can be saved once it has ended.")}, dismiss: a.ui.Say("Close")})
		return
	}
	a.pickFile(fileRequest{title: a.ui.Say("Save the replay"), kinds: replayFiles, saveAs: suggestedName(&record.Match, replayFiles)}, func(path string) {
		await(a, a.ui.Say("Saving…"), func(context.Context) (string, error) { return path, record.Save(path) }, func(path string, err error) {
			if err != nil {
				a.open(problem(a.ui.Language, "The replay was not saved", err, choice{label: a.ui.Say("Choose another place"), glyph: "folder", do: a.save}))
				return
			}
			s.saved = true
			a.remember(path, versus(&record.Match))
			a.tell("Saved %s", path)
		})
	})
}

var unsafeInName = regexp.MustCompile(`[^\pL\pN_]+`)

func suggestedName(m *match.Match, kinds fileKinds) string {
	part := func(role chase.Role) string {
		name := m.Players[role].Name
		letters := []rune(unsafeInName.ReplaceAllString(strings.TrimSuffix(name, filepath.Ext(name)), "-"))
		return strings.Trim(string(letters[:min(len(letters), 24)]), "-")
	}
	return fmt.Sprintf("%s-vs-%s-%d.%s", part(chase.Chaser), part(chase.Evader), m.Seed, kinds.extensions[0])
}
