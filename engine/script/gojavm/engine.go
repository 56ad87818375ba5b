// Package gojavm runs scripts on goja. A script gets the language's own built-ins and package api's:
// no file, network or environment.
package gojavm

import (
	"math/rand/v2"
	"sync/atomic"
	"time"

	"tailpanic/engine/match"
	"tailpanic/engine/script/api"
	"tailpanic/engine/script/syntax"
)

// Engine runs one script at a time. The zero value is ready.
type Engine struct {
	// Plain takes no shortcut, for tests to compare with.
	Plain bool

	program *program // the last one compiled
	bot     atomic.Pointer[bot]
	profile profile
}

// Compile readies a script to be loaded.
func (e *Engine) Compile(s *syntax.Script) { e.program = compile(s) }

// Load starts it afresh, and gives the names of the functions that it has.
func (e *Engine) Load(output *api.Output, random *rand.Rand, _ time.Duration) ([]string, *match.Fault) {
	if e.program.fault != nil {
		return nil, new(*e.program.fault)
	}
	b := newBot(e.program, output, random, e.Plain)
	e.bot.Store(b)
	return b.load()
}

// Call calls one of them.
func (e *Engine) Call(call api.Call) api.Result { return e.bot.Load().call(call) }

// Interrupt ends a call, from any goroutine.
func (e *Engine) Interrupt(cause match.Fault) {
	if b := e.bot.Load(); b != nil {
		b.vm.Interrupt(cause)
	}
}

// Unload lets go of all that the script holds.
func (e *Engine) Unload() { e.bot.Store(nil) }
