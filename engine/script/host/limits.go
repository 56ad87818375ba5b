package host

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
	"time"

	"tailpanic/engine/match"
	"tailpanic/engine/script"
)

const (
	// Recursion through a built-in or an accessor uses Go's stack, and goja takes seconds to unwind
	// it from its limit. With a stack this small the worker dies at once, and says why.
	scriptStack  = 4 << 20
	compileStack = 128 << 20
	// The collector works to stay under script.MemoryLimit, so that much more cannot be garbage.
	memorySlack = 48 << 20
	// A batch trades a few megabytes for fewer collections.
	boutGCPercent = 600
	boutGarbage   = 16 << 20
	idleMemory    = 32 << 20
	// A call that is over sooner cannot have taken much memory, and asking costs as much as a small call.
	briefCall     = 50 * time.Microsecond
	watchInterval = 4 * time.Millisecond
	// Node watches its scripts itself, and each look would take the core from it.
	nodeWatchInterval = 200 * time.Millisecond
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
	exit     func(code int)
	interval time.Duration
	mutex    sync.Mutex
	call     watchedCall // zero between calls
}

type watchedCall struct {
	engine   engine
	limit    time.Duration
	deadline time.Time // to return by, and after a breach to obey by
	breach   *match.Fault
	exitCode int
}

// start watches until stop is called.
func (w *watchdog) start() (stop func()) {
	done := make(chan struct{})
	go func() {
		ticker := time.NewTicker(w.interval)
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
	c := &w.call
	interrupt := func(fault match.Fault, grace time.Duration, exitCode int) {
		c.breach, c.deadline, c.exitCode = &fault, now.Add(grace), exitCode
		c.engine.Interrupt(fault)
	}
	switch {
	case c.engine == nil:
	case c.breach != nil:
		if now.After(c.deadline) {
			w.exit(c.exitCode)
		}
	case outOfMemory():
		interrupt(script.MemoryFault(), memoryGrace, script.ExitOutOfMemory)
	case now.After(c.deadline):
		interrupt(script.TimeFault(c.limit), timeGrace, script.ExitOutOfTime)
	}
}

// swap changes the call that is watched.
func (w *watchdog) swap(c watchedCall) (before watchedCall) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	before, w.call = w.call, c
	return before
}

// guarded runs a call under the limits.
func (w *watchdog) guarded(e engine, limit time.Duration, call func() *match.Fault) (fault *match.Fault) {
	began := time.Now()
	w.swap(watchedCall{engine: e, limit: limit, deadline: began.Add(limit)})
	defer func() {
		breach := w.swap(watchedCall{}).breach
		if breach == nil && time.Since(began) > briefCall && outOfMemory() {
			breach = new(script.MemoryFault())
		}
		if breach != nil {
			if fault != nil {
				breach.Line = fault.Line
			}
			fault = breach
		}
	}()
	return call()
}
