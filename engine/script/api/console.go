package api

import (
	"regexp"
	"slices"
	"strings"

	"tailpanic/engine/match"
	"tailpanic/engine/words"
)

// What one script may log in one match.
const (
	maxLineBytes    = 4 << 10
	maxConsoleLines = 20_000
	maxConsoleBytes = 2 << 20
)

var logLevels = []string{"log", "info", "warn", "error", "debug", "trace", "dir", "table", "group", "groupCollapsed", "assert"}

// Console is the global of that name. Its last functions shape a live console, and here need only be harmless.
var Console Record = &functions{OfConsole, slices.Concat(logLevels, []string{"groupEnd", "clear", "count", "countReset", "time", "timeEnd", "timeLog"})}

type console struct {
	noted        []string
	pending      []match.ConsoleLine
	lines, bytes int
	full, told   bool
}

func (c *console) write(level string, arguments []Datum) {
	c.full = c.full || c.lines >= maxConsoleLines || c.bytes >= maxConsoleBytes
	if c.full {
		return
	}
	if level == "assert" {
		level, arguments = "error", append([]Datum{{Kind: String, Text: "Assertion failed:"}}, arguments[min(1, len(arguments)):]...)
	}
	text := cut(format(arguments))
	c.lines, c.bytes = c.lines+1, c.bytes+len(text)
	c.pending = append(c.pending, match.ConsoleLine{Level: level, Text: text})
}

// note tells the author, once, of a mistake that the game would pass over in silence.
func (c *console) note(format words.Kept, arguments ...any) {
	const mostNotes = 20
	if text := words.Keep(format, arguments...); !slices.Contains(c.noted, text) && len(c.noted) < mostNotes {
		c.noted = append(c.noted, text)
		c.pending = append(c.pending, match.ConsoleLine{Level: "note", Text: text})
	}
}

// drain gives the lines since it was last called and, once, the fault of having logged too much.
func (c *console) drain() (lines []match.ConsoleLine, faults []match.Fault) {
	lines, c.pending = c.pending, nil
	if c.full && !c.told {
		c.told = true
		message := words.Keep("it flooded the console: output past %d lines or %d MiB is dropped", maxConsoleLines, maxConsoleBytes>>20)
		faults = append(faults, match.Fault{Kind: match.FloodedLog, Message: message})
	}
	return lines, faults
}

func cut(text string) string {
	if len(text) <= maxLineBytes {
		return text
	}
	return strings.ToValidUTF8(text[:maxLineBytes], "") + "…"
}

var placeholder = regexp.MustCompile(`%[sdifoOj%]`)

// format joins a call's arguments with spaces, after filling the first one's placeholders.
func format(arguments []Datum) string {
	var parts []string
	if len(arguments) > 1 && arguments[0].Kind == String {
		template := cut(arguments[0].Text)
		arguments = arguments[1:]
		parts = append(parts, placeholder.ReplaceAllStringFunc(template, func(found string) string {
			if found == "%%" {
				return "%"
			}
			if len(arguments) == 0 {
				return found
			}
			value := arguments[0]
			arguments = arguments[1:]
			return value.Describe()
		}))
	}
	for _, argument := range arguments {
		parts = append(parts, argument.Describe())
	}
	return strings.Join(parts, " ")
}
