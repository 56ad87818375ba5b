package gojavm

import (
	"errors"
	"math/rand/v2"
	"strings"
	"sync"
	"time"

	"github.com/dop251/goja"
	"github.com/dop251/goja/parser"

	"tailpanic/engine/grid"
	"tailpanic/engine/match"
	"tailpanic/engine/script/api"
)

const maxCallDepth = 12_000 // about as deep as V8 goes

// bot is one script in one match, with a runtime of its own.
type bot struct {
	values
	program *program
	output  *api.Output
	entries map[string]goja.Callable
	board   api.Ground

	// For searches.
	mapInfo                 *lazy // nil on the plain path
	probe                   goja.Value
	knownMazes              map[api.TileTest]*grid.Maze
	doubtfulMaze, spareMaze *grid.Maze
	noteMember              goja.Value
	members                 []grid.Cell

	guard   goja.Callable // runs guarded
	guarded func()
}

var extras = sync.OnceValue(func() *goja.Program { return goja.MustCompile("(built-in)", api.Extras, true) })

func newBot(p *program, output *api.Output, random *rand.Rand, plain bool) *bot {
	vm := goja.New()
	vm.SetMaxCallStackSize(maxCallDepth)
	vm.SetParserOptions(parser.WithDisableSourceMaps)
	vm.SetRandSource(random.Float64)
	b := &bot{program: p, output: output, entries: map[string]goja.Callable{}, probe: vm.NewObject(), knownMazes: map[api.TileTest]*grid.Maze{}}
	b.values = values{vm: vm, function: b.native, plain: plain, bare: p.unreflective}
	b.guard, _ = goja.AssertFunction(vm.ToValue(func(goja.FunctionCall) goja.Value {
		b.guarded()
		return goja.Undefined()
	}))
	b.keepBuiltIns()
	_ = vm.Set("console", b.of(api.Console, nil))
	installSort(&b.values)
	if _, err := vm.RunProgram(extras()); err != nil {
		panic(err)
	}
	return b
}

func (b *bot) native(f api.Function) native {
	switch f.Owner {
	case api.OfMap:
		test := api.TileTests[f.Name]
		return func(call goja.FunctionCall) goja.Value {
			return b.vm.ToValue(test[b.board.Tile(api.CellAt(call.Argument(0).ToFloat(), call.Argument(1).ToFloat()))])
		}
	case api.OfHelpers:
		helper := helpers[f.Name]
		return func(call goja.FunctionCall) goja.Value { return helper(b, call) }
	}
	reaches, asserts := api.Reaches[f], f.Name == "assert"
	return func(call goja.FunctionCall) goja.Value {
		if reaches == nil || !b.output.Wants(f.Owner) || asserts && call.Argument(0).ToBoolean() {
			return goja.Undefined()
		}
		hear := func() {
			arguments := make([]api.Datum, len(call.Arguments))
			for i, argument := range call.Arguments {
				arguments[i] = b.capture(argument, reaches[min(i, len(reaches)-1)])
			}
			b.output.Hear(f, arguments)
		}
		if f.Owner == api.OfConsole {
			hear()
		} else if b.vm.Try(hear) != nil {
			b.output.Unreadable(f)
		}
		return goja.Undefined()
	}
}

func (b *bot) load() (has []string, fault *match.Fault) {
	fault = b.attempt(func() {
		outer, err := b.vm.RunProgram(b.program.code)
		if err != nil {
			panic(err)
		}
		run, _ := goja.AssertFunction(outer)
		functions := invoke(run, nil, b.probe)
		for i, name := range api.EntryNames {
			if isNothing(functions) {
				break
			}
			if function, ok := goja.AssertFunction(b.element(functions, i)); ok {
				b.entries[name], has = function, append(has, name)
			}
		}
	})
	return has, fault
}

func (b *bot) call(call api.Call) (result api.Result) {
	entry := b.entries[call.Name]
	if entry == nil {
		return result
	}
	arguments := make([]goja.Value, len(call.Arguments))
	for i, argument := range call.Arguments {
		arguments[i] = b.of(argument, nil)
		if info, ok := argument.(api.Grounded); ok {
			b.board, b.mapInfo = info.Ground(), unsettled(arguments[i])
			clear(b.knownMazes)
		}
	}
	began := time.Now()
	returned, err := entry(nil, arguments...)
	result.Took = time.Since(began)
	if err != nil {
		result.Fault = b.faultOf(err)
	} else if _, isObject := returned.(*goja.Object); isObject {
		result.Returned, result.Fault = b.captureReturned(returned, api.ReachOfReturn[call.Name])
	} else {
		result.Returned = b.capture(returned, api.Reach{})
	}
	return result
}

func (b *bot) captureReturned(v goja.Value, reach api.Reach) (d api.Datum, fault *match.Fault) {
	fault = b.attempt(func() { d = b.capture(v, reach) })
	return d, fault
}

// try runs Go code that may throw into JavaScript. Unlike Runtime.Try, it also catches
// interrupts and stack overflows.
func (b *bot) try(action func()) error {
	b.guarded = action
	_, err := b.guard(nil)
	return err
}

// attempt turns whatever is thrown into a fault.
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
			if frame.SrcName() == b.program.File {
				fault.Line = frame.Position().Line
				break
			}
		}
	}
	if _, ok := errors.AsType[*goja.StackOverflowError](err); ok {
		fault.Message = "RangeError: Maximum call stack size exceeded (it recursed without end)"
	} else if exception, ok := errors.AsType[*goja.Exception](err); ok {
		// Copying the value may run the script's own code, and throw again.
		_ = b.try(func() {
			fault.Message = match.FaultMessage(new(b.capture(exception.Value(), api.ReachOfThrown)).Describe())
		})
		// goja says undefined of null too, which sends authors after the wrong mistake.
		if strings.HasPrefix(fault.Message, "TypeError: Cannot read property '") && strings.HasSuffix(fault.Message, " of undefined") {
			fault.Message += " or null"
		}
	}
	return fault
}
