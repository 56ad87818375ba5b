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
		a.open(&message{title: "Not yet", paragraphs: []string{"The scripts are still playing. A match can be saved once it has ended."}, dismiss: "Close"})
		return
	}
	a.pickFile(fileRequest{title: "Save the replay", kinds: replayFiles, saveAs: suggestedName(&record.Match, replayFiles)}, func(path string) {
		await(a, "Saving…", func(context.Context) (string, error) { return path, record.Save(path) }, func(path string, err error) {
			if err != nil {
				a.open(problem("The replay was not saved", err, choice{label: "Choose another place", glyph: "folder", do: a.save}))
				return
			}
			s.saved = true
			a.remember(path, versus(&record.Match))
			a.tell("Saved " + path)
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
