package host

import (
	"errors"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/dop251/goja"
	"github.com/dop251/goja/parser"

	"tailpanic/engine/chase"
	"tailpanic/engine/match"
	"tailpanic/engine/script"
	"tailpanic/engine/textfile"
	"tailpanic/engine/words"
)

const maxMessageLength = 500

// bot is one script in one match, with a runtime of its own.
type bot struct {
	values
	role      chase.Role
	file      string
	console   *console
	sketchpad sketchpad
	board     *script.Board
	entries   map[string]goja.Callable // by the name of the script's function
}

func newBot(role chase.Role, seed [32]byte) *bot {
	vm := goja.New()
	vm.SetMaxCallStackSize(maxCallDepth)
	vm.SetParserOptions(parser.WithDisableSourceMaps)
	vm.SetRandSource(rand.New(rand.NewChaCha8(seed)).Float64)
	b := &bot{values: values{vm}, role: role, entries: map[string]goja.Callable{}}
	b.console = installConsole(b.values)
	installSort(b.values)
	installExtras(b.vm)
	return b
}

func (b *bot) load(p *program) *match.Fault {
	if p.fault != nil {
		return p.fault
	}
	b.file = p.source.File
	functions, err := b.vm.RunProgram(p.code)
	if err != nil {
		fault := b.faultOf(err)
		fault.Kind = match.FailedToLoad
		return fault
	}
	for i, name := range []string{match.ChooseSkills, match.Init, match.OnFrame} {
		if function, ok := goja.AssertFunction(b.element(functions, i)); ok {
			b.entries[name] = function
		} else if name != match.Init {
			return &match.Fault{Kind: match.FailedToLoad, Message: words.Keep("it has no function named %s", name)}
		}
	}
	return nil
}

// attempt runs Go code that calls into the script, and turns whatever is thrown into a fault.
func (b *bot) attempt(action func()) *match.Fault {
	if err := b.try(action); err != nil {
		return b.faultOf(err)
	}
	return nil
}

func (b *bot) faultOf(err error) *match.Fault {
	fault := &match.Fault{Kind: match.Threw, Message: match.Unshowable}
	var traced interface{ Stack() []goja.StackFrame }
	if errors.As(err, &traced) {
		for _, frame := range traced.Stack() {
			if frame.SrcName() == b.file {
				fault.Line = frame.Position().Line
				break
			}
		}
	}
	if _, ok := errors.AsType[*goja.StackOverflowError](err); ok {
		fault.Message = "RangeError: Maximum call stack size exceeded (it recursed without end)"
	} else if exception, ok := errors.AsType[*goja.Exception](err); ok {
		// Describing the value may run the script's own code, and throw again.
		_ = b.try(func() { fault.Message = oneLine(b.describe(exception.Value())) })
		// goja says undefined of null too, which sends authors after the wrong mistake.
		if strings.HasPrefix(fault.Message, "TypeError: Cannot read property '") && strings.HasSuffix(fault.Message, " of undefined") {
			fault.Message += " or null"
		}
	}
	return fault
}

func oneLine(message string) string { return textfile.OneLine(message, maxMessageLength) }

// enter calls one of the script's own functions, if it has it.
func (b *bot) enter(name string, arguments ...goja.Value) goja.Value {
	if b.entries[name] == nil {
		return goja.Undefined()
	}
	return invoke(b.entries[name], goja.Undefined(), arguments...)
}

func (b *bot) chooseSkills() chase.Skills {
	chosen := b.enter(match.ChooseSkills, b.skillContext())
	var names []string
	if isArray(chosen) {
		b.vm.ForOf(chosen, func(name goja.Value) bool {
			if goja.IsString(name) {
				names = append(names, name.String())
				b.noteIfNoSkill(name)
			}
			return true
		})
	}
	return chase.Equip(b.role, names)
}

func (b *bot) noteIfNoSkill(name goja.Value) {
	if chase.Equip(b.role, []string{name.String()}) == (chase.Skills{}) {
		b.console.note("chooseSkills: %s is no skill, and is dropped", b.glance(name, nil))
	}
}

func (b *bot) init(board *script.Board, skills chase.Skills) {
	b.board = board
	b.sketchpad = sketchpad{values: b.values, console: b.console, size: b.size(), lasting: true}
	b.enter(match.Init, b.mapInfo(), b.config(skills))
}

func (b *bot) onFrame(view *chase.View, thought *match.Thought) {
	state, began := b.state(view), time.Now()
	// Deferred, for a script that throws. A coarse clock must not make it zero, which means unknown.
	defer func() { thought.Took = max(time.Since(began), time.Microsecond).Round(time.Microsecond) }()
	returned := b.enter(match.OnFrame, state)
	word := returned
	if isArray(word) {
		word = b.element(word, 0)
	}
	if goja.IsString(word) {
		thought.Answer = chase.ParseCommand(word.String())
	}
	if thought.Answer == chase.Wait || !goja.IsString(returned) || returned.String() != thought.Answer.String() {
		thought.Returned = b.glance(returned, word)
	}
}
