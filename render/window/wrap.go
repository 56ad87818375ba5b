package window

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Wrap breaks text into at most limit lines, between words or Chinese letters where it can.
// The last line takes the rest.
func (t *Typesetter) Wrap(paragraph string, font Font, room float32, limit int) []string {
	var lines []string
	for len(lines) < limit-1 {
		length, _ := t.span(paragraph, font, room)
		if length == len(paragraph) || length == 0 {
			break
		}
		if at := LastBreak(paragraph, length); at > length/3 {
			length = at
		}
		lines, paragraph = append(lines, strings.TrimRight(paragraph[:length], " ")), strings.TrimLeftFunc(paragraph[length:], unicode.IsSpace)
	}
	return append(lines, paragraph)
}

// LastBreak gives the last place, up to a byte, at which a line may end, or 0.
func LastBreak(text string, at int) int {
	const (
		firstWide   = 0x2e80
		neverBegins = "，。、：；！？）》」』】”’…·,.:;!?)]%"
		neverEnds   = "（《「『【“‘(["
	)
	for at > 0 {
		before, size := utf8.DecodeLastRuneInString(text[:at])
		after, _ := utf8.DecodeRuneInString(text[at:])
		if after == ' ' || max(before, after) >= firstWide && !strings.ContainsRune(neverBegins, after) && !strings.ContainsRune(neverEnds, before) {
			break
		}
		at -= size
	}
	return at
}
