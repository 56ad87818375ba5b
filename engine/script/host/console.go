package host

import (
	"regexp"
	"strings"

	"github.com/dop251/goja"

	"tailpanic/engine/match"
	"tailpanic/engine/words"
)

// What one script may log in one match.
const (
	maxLineBytes    = 4 << 10
	maxConsoleLines = 20_000
	maxConsoleBytes = 2 << 20
)

type console struct {
	values
	noted        map[string]bool
	pending      []match.ConsoleLine
	lines, bytes int
	full, told   bool
}

func installConsole(v values) *console {
	c := &console{values: v, noted: map[string]bool{}}
	var methods []any
	for _, level := range []string{"log", "info", "warn", "error", "debug", "trace", "dir", "table", "group", "groupCollapsed"} {
		methods = append(methods, level, func(call goja.FunctionCall) goja.Value {
			c.write(level, call.Arguments)
			return goja.Undefined()
		})
	}
	methods = append(methods, "assert", func(call goja.FunctionCall) goja.Value {
		if !call.Argument(0).ToBoolean() {
			c.write("error", append([]goja.Value{v.vm.ToValue("Assertion failed:")}, call.Arguments[min(1, len(call.Arguments)):]...))
		}
		return goja.Undefined()
	})
	// These shape a live console. Here they need only be harmless.
	for _, name := range []string{"groupEnd", "clear", "count", "countReset", "time", "timeEnd", "timeLog"} {
		methods = append(methods, name, func(goja.FunctionCall) goja.Value { return goja.Undefined() })
	}
	_ = v.vm.Set("console", v.object(methods...))
	return c
}

func (c *console) write(level string, arguments []goja.Value) {
	c.full = c.full || c.lines >= maxConsoleLines || c.bytes >= maxConsoleBytes
	if c.full {
		return
	}
	text := cut(c.format(arguments))
	c.lines, c.bytes = c.lines+1, c.bytes+len(text)
	c.pending = append(c.pending, match.ConsoleLine{Level: level, Text: text})
}

// note tells the author, once, of a mistake that the game would pass over in silence.
func (c *console) note(format words.Kept, arguments ...any) {
	const mostNotes = 20
	if text := words.Keep(format, arguments...); !c.noted[text] && len(c.noted) < mostNotes {
		c.noted[text] = true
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
func (c *console) format(arguments []goja.Value) string {
	var parts []string
	if len(arguments) > 1 && goja.IsString(arguments[0]) {
		template := cut(arguments[0].String())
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
			return c.describe(value)
		}))
	}
	for _, argument := range arguments {
		parts = append(parts, c.describe(argument))
	}
	return strings.Join(parts, " ")
}
