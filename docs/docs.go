// Package docs joins the pages of the manual that a league serves as its guide.
package docs

import (
	_ "embed" // for the pages
	"regexp"
	"strings"

	"tailpanic/scripts"
)

var (
	//go:embed rules.md
	rules string
	//go:embed api.md
	api string

	link = regexp.MustCompile(`\[([^\]]+)\]\([^)]+\)`)
)

// Guide is all that an author or a coding agent needs, in one Markdown text.
func Guide() string {
	text := link.ReplaceAllString(api+"\n"+rules, "$1") + "\n# Scripts\n\nThe types say what each function is given. The two starters are ready to upload.\n"
	team, files := scripts.Starter("tailpanic")
	for _, file := range append(files, team...) {
		if !strings.HasSuffix(file.Name, ".json") {
			text += "\n## " + file.Name + "\n\n````" + file.Name[len(file.Name)-2:] + "\n" + string(file.Text) + "````\n"
		}
	}
	return text
}
