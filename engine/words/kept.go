package words

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"tailpanic/assets"
)

// Kept is the format of text that a worker sends or a replay stores. Those hold plain English, so it
// is translated by being recognised again. A %v in it stands for more of our own words, and any
// other verb for what is never translated.
type Kept string

// Keep gives English text that Recall will know.
func Keep(format Kept, arguments ...any) string { return English.Say(Format(format), arguments...) }

// Recall gives the phrase that Keep made some text from, or else that text verbatim.
func Recall(text string) Phrase { return Of("%s", recalled(text)) }

type recalled string

// pattern is a kept format, cut at its verbs.
type pattern struct {
	literals, verbs []string
	translation     string // with %s for every verb
}

var verb = regexp.MustCompile(`%(\[\d+])?[+.\d]*[a-zA-Z]`)

var chinesePatterns = sync.OnceValue(func() (patterns []pattern) {
	catalogue := assets.Translations("zh-kept")
	for _, format := range slices.Sorted(maps.Keys(catalogue)) {
		patterns = append(patterns, pattern{verb.Split(format, -1), verb.FindAllString(format, -1), verb.ReplaceAllString(catalogue[format], "%${1}s")})
	}
	return patterns
})

// match gives what stands in the place of each verb.
func (p *pattern) match(text string) (parts []string, ok bool) {
	if text, ok = strings.CutPrefix(text, p.literals[0]); !ok || len(p.verbs) == 0 {
		return nil, ok && text == ""
	}
	if text, ok = strings.CutSuffix(text, p.literals[len(p.verbs)]); !ok {
		return nil, false
	}
	for _, literal := range p.literals[1:len(p.verbs)] {
		var part string
		if part, text, ok = strings.Cut(text, literal); !ok {
			return nil, false
		}
		parts = append(parts, part)
	}
	return append(parts, text), true
}

func (l Language) recall(text string) (worded string, known bool) {
	if l == English {
		return text, false
	}
	for _, p := range chinesePatterns() {
		if parts, ok := p.match(text); ok {
			arguments := make([]any, len(parts))
			for i, part := range parts {
				if arguments[i] = part; p.verbs[i] == "%v" {
					arguments[i] = l.recallOurs(part)
				}
			}
			return fmt.Sprintf(p.translation, arguments...), true
		}
	}
	return text, false
}

// recallOurs knows nouns too, such as a role or a pair of skills.
func (l Language) recallOurs(text string) string {
	if worded, known := l.recall(text); known {
		return worded
	}
	if first, second, _ := strings.Cut(text, " and "); chinese()[first] != "" && chinese()[second] != "" {
		return l.Say("%s and %s", Of(Format(first)), Of(Format(second)))
	}
	return l.Say(Format(text))
}
