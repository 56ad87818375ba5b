// Package words holds what the program has to say in a form that any of its languages can word.
// Commands, JSON and replays are always English; only the window chooses a Language.
package words

import "slices"

// Format is an English format for fmt, and the key of its translations. Only a constant becomes one
// unasked, so a user's text cannot by accident. With no arguments it is taken as it stands.
type Format string

// Phrase is a format and its arguments. The zero value says nothing.
type Phrase struct {
	format    Format
	arguments []any
}

// Phraser is a value with words of its own, which are translated wherever it is an argument.
type Phraser interface{ Phrase() Phrase }

// Of gives a phrase. Its arguments must not change afterwards.
func Of(format Format, arguments ...any) Phrase { return Phrase{format, arguments} }

// Verbatim gives someone else's text, which is the same in every language.
func Verbatim(text string) Phrase { return Of("%s", text) }

// Among gives text from a file as one of our own words, if it is among them, or else verbatim.
func Among(text string, ours ...Format) Phrase {
	if slices.Contains(ours, Format(text)) {
		return Of(Format(text))
	}
	return Verbatim(text)
}

// Count gives a number in the format that suits it.
func Count(n int, one, several Format) Phrase {
	if n == 1 {
		return Of(one, n)
	}
	return Of(several, n)
}

// Join links items by a format for two of them, such as "%s and %s".
func Join[T Phraser](pair Format, items []T) (joined Phrase) {
	for i, item := range items {
		if i == 0 {
			joined = item.Phrase()
		} else {
			joined = Of(pair, joined, item)
		}
	}
	return joined
}

// Phrase makes a phrase a Phraser.
func (p Phrase) Phrase() Phrase { return p }

// String is the phrase in English.
func (p Phrase) String() string { return English.Word(p) }

// IsZero reports whether there is nothing to say.
func (p Phrase) IsZero() bool { return p.format == "" }

// Equal reports whether two phrases say the same.
func (p Phrase) Equal(other Phrase) bool { return p.String() == other.String() }
