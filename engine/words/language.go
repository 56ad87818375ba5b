package words

import (
	"fmt"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/language"

	"tailpanic/assets"
)

// Language words phrases.
type Language uint8

// The languages.
const (
	English Language = iota
	Chinese          // simplified
)

var chinese = sync.OnceValue(func() map[string]string { return assets.Translations("zh") })

// Match gives the first language that we have among some tags, such as "zh-CN", or else English.
// A reader of traditional Chinese is taken to prefer simplified to English.
func Match(tags ...string) Language {
	for _, tag := range tags {
		base, _, _ := language.Make(tag).Raw()
		switch base.String() {
		case "en":
			return English
		case "zh":
			return Chinese
		}
	}
	return English
}

// Say is fmt.Sprintf in the language. It translates the format, and the arguments that are a Phraser
// or a usual error of the system, but never a string.
func (l Language) Say(format Format, arguments ...any) string {
	text := string(format)
	if l == Chinese {
		if translated, ok := chinese()[text]; ok {
			text = translated
		}
	}
	if len(arguments) == 0 {
		return text
	}
	worded := make([]any, 0, 6)
	for _, argument := range arguments {
		worded = append(worded, l.argument(argument))
	}
	return fmt.Sprintf(strings.ReplaceAll(text, "%w", "%v"), worded...)
}

// Word is Say for what is already a phrase, or has one.
func (l Language) Word(p Phraser) string {
	phrase := p.Phrase()
	return l.Say(phrase.format, phrase.arguments...)
}

func (l Language) argument(argument any) any {
	switch argument := argument.(type) {
	case Phraser:
		return l.Word(argument)
	case recalled:
		text, _ := l.recall(string(argument))
		return text
	case error:
		if cause, usual := systemCause(argument); usual && l != English {
			return l.Say(cause)
		}
	}
	return argument
}

// Sentence gives a clause the capital and the full stop that it needs to stand alone.
func (l Language) Sentence(clause string) string {
	if l == Chinese && strings.ContainsFunc(clause, func(r rune) bool { return unicode.Is(unicode.Han, r) }) {
		return strings.TrimRight(clause, ".。") + "。"
	}
	if clause == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(clause)
	return string(unicode.ToUpper(first)) + strings.TrimSuffix(clause[size:], ".") + "."
}
