package host

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"

	"github.com/dop251/goja"

	"tailpanic/engine/match"
	"tailpanic/engine/script"
)

const (
	maxCallDepth = 12_000 // about as deep as V8 goes
	// Recursion through a built-in or an accessor uses Go's stack, and goja takes seconds to unwind
	// it from maxCallDepth. With a stack this small the worker dies at once, and says why.
	scriptStack  = 4 << 20
	compileStack = 128 << 20
	// The collector works to stay under script.MemoryLimit, so that much more cannot be garbage.
	memorySlack = 48 << 20
	// A batch trades a few megabytes for fewer collections.
	boutGCPercent = 400
	idleMemory    = 32 << 20
	watchInterval = 4 * time.Millisecond
	// How long a script has to notice an interrupt. Inside a built-in it never does.
	timeGrace   = 250 * time.Millisecond
	memoryGrace = 12 * time.Millisecond
)

func limitProcess() {
	debug.SetMaxStack(scriptStack)
	debug.SetMemoryLimit(script.MemoryLimit)
	debug.SetTraceback("none")
	runtime.GOMAXPROCS(2) // one for the script, one to watch it
}

func memoryInUse() uint64 {
	samples := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}, {Name: "/memory/classes/heap/stacks:bytes"}}
	metrics.Read(samples)
	return samples[0].Value.Uint64() + samples[1].Value.Uint64()
}

func outOfMemory() bool { return memoryInUse() > script.MemoryLimit+memorySlack }

func releaseMemory() {
	if memoryInUse() > idleMemory {
		debug.FreeOSMemory()
	}
}

// guarded runs a call under the limits of time and memory. Past one it interrupts the script,
// which tells the line, and ends the process if that does not stop it.
func guarded(vm *goja.Runtime, limit time.Duration, call func() *match.Fault) *match.Fault {
	done, verdict := make(chan struct{}), make(chan *match.Fault, 1)
	go func() { verdict <- watch(vm, limit, done) }()
	fault := func() *match.Fault {
		defer close(done)
		return call()
	}()
	breach := <-verdict
	if breach == nil && outOfMemory() {
		breach = new(script.MemoryFault())
	}
	if breach == nil {
		return fault
	}
	if fault != nil {
		breach.Line = fault.Line
	}
	return breach
}

func watch(vm *goja.Runtime, limit time.Duration, done <-chan struct{}) *match.Fault {
	stop := func(fault match.Fault, grace time.Duration, exitCode int) *match.Fault {
		vm.Interrupt(fault)
		select {
		case <-done:
		case <-time.After(grace):
			os.Exit(exitCode)
		}
		return &fault
	}
	ticker, deadline := time.NewTicker(watchInterval), time.Now().Add(limit)
	defer ticker.Stop()
	for {
		select {
		case <-done:
			return nil
		case now := <-ticker.C:
			if outOfMemory() {
				return stop(script.MemoryFault(), memoryGrace, script.ExitOutOfMemory)
			}
			if now.After(deadline) {
				return stop(script.TimeFault(limit), timeGrace, script.ExitOutOfTime)
			}
		}
	}
}
