package host

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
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

// watchdog holds calls to the limits of time and memory. Past one it interrupts the script, which
// tells the line, and ends the process if that does not stop it. One goroutine watches all the
// calls of a request, since waking one for each would cost more than most calls do.
type watchdog struct {
	mutex sync.Mutex
	call  *watchedCall // nil between calls
}

type watchedCall struct {
	vm       *goja.Runtime
	limit    time.Duration
	deadline time.Time // to return by, and after a breach to obey by
	breach   *match.Fault
	exitCode int
}

// start watches until stop is called.
func (w *watchdog) start() (stop func()) {
	done := make(chan struct{})
	go func() {
		ticker := time.NewTicker(watchInterval)
		defer ticker.Stop()
		for {
			select {
			case <-done:
				return
			case <-ticker.C:
				w.check(time.Now())
			}
		}
	}()
	return func() { close(done) }
}

func (w *watchdog) check(now time.Time) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	c := w.call
	interrupt := func(fault match.Fault, grace time.Duration, exitCode int) {
		c.breach, c.deadline, c.exitCode = &fault, now.Add(grace), exitCode
		c.vm.Interrupt(fault)
	}
	switch {
	case c == nil:
	case c.breach != nil:
		if now.After(c.deadline) {
			os.Exit(c.exitCode)
		}
	case outOfMemory():
		interrupt(script.MemoryFault(), memoryGrace, script.ExitOutOfMemory)
	case now.After(c.deadline):
		interrupt(script.TimeFault(c.limit), timeGrace, script.ExitOutOfTime)
	}
}

func (w *watchdog) watch(c *watchedCall) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.call = c
}

// guarded runs a call under the limits.
func (w *watchdog) guarded(vm *goja.Runtime, limit time.Duration, call func() *match.Fault) *match.Fault {
	c := &watchedCall{vm: vm, limit: limit, deadline: time.Now().Add(limit)}
	fault := func() *match.Fault {
		w.watch(c)
		defer w.watch(nil)
		return call()
	}()
	if c.breach == nil && outOfMemory() {
		c.breach = new(script.MemoryFault())
	}
	if c.breach == nil {
		return fault
	}
	if fault != nil {
		c.breach.Line = fault.Line
	}
	return c.breach
}
