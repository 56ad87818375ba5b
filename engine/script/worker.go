package script

import (
	"context"
	"encoding/gob"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"time"

	"tailpanic/engine/match"
	"tailpanic/engine/words"
)

// killGrace is how long past its limit a worker has to stop its script, or itself, before it is killed.
const killGrace = 2 * time.Second

// worker is one child process, used by one goroutine at a time.
type worker struct {
	process  *exec.Cmd
	engine   Engine
	requests *gob.Encoder
	replies  *gob.Decoder
	stderr   LastWords
}

func startWorker(engine Engine) (*worker, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	w := &worker{process: Windowless(exec.Command(self)), engine: engine}
	w.process.Env = []string{WorkerVariable + "=" + string(engine)}
	if engine == Node {
		path, err := FindNode()
		if err != nil {
			return nil, err
		}
		w.process.Env = append(w.process.Env, NodeVariable+"="+path)
	}
	w.process.Stderr = &w.stderr
	requests, err := w.process.StdinPipe()
	if err != nil {
		return nil, err
	}
	replies, err := w.process.StdoutPipe()
	if err != nil {
		return nil, err
	}
	w.requests, w.replies = gob.NewEncoder(requests), gob.NewDecoder(replies)
	return w, w.process.Start()
}

// ask makes one call. If the worker dies over it, the reply has a fault that says why.
func (w *worker) ask(ctx context.Context, request *Request) Reply {
	ctx, cancel := context.WithTimeout(ctx, request.Limit+killGrace)
	defer cancel()
	spare := context.AfterFunc(ctx, w.dismiss)

	var reply Reply
	err := w.requests.Encode(request)
	if err == nil {
		err = w.replies.Decode(&reply)
	}
	spared := spare()
	if err == nil && spared {
		return reply
	}
	w.kill()
	fault := w.causeOfDeath(request.Limit)
	if !spared {
		fault = TimeFault(request.Limit)
	}
	return Reply{Faults: []match.Fault{fault}}
}

func (w *worker) alive() bool { return w.process.ProcessState == nil }

// dismiss has the worker end, from any goroutine. One that runs Node is given a moment to end that first.
func (w *worker) dismiss() {
	if w.engine == Node && w.process.Process.Signal(syscall.SIGTERM) == nil {
		time.AfterFunc(killGrace, func() { _ = w.process.Process.Kill() })
	} else {
		_ = w.process.Process.Kill()
	}
}

func (w *worker) kill() {
	if w.alive() {
		w.dismiss()
		_ = w.process.Wait()
	}
}

func (w *worker) causeOfDeath(limit time.Duration) match.Fault {
	code, said := w.process.ProcessState.ExitCode(), string(w.stderr)
	switch {
	case code == ExitOutOfTime:
		return TimeFault(limit)
	case code == ExitOutOfMemory || strings.Contains(said, "out of memory"):
		return MemoryFault()
	case strings.Contains(said, "stack exceeds"):
		return match.Fault{Kind: match.Crashed, Message: words.Keep("stopped: it recursed or nested without end")}
	default:
		return match.Fault{Kind: match.Crashed, Message: words.Keep("stopped: its process ended (%s)", w.process.ProcessState)}
	}
}

// TimeFault is the fault of a call that took longer than its limit.
func TimeFault(limit time.Duration) match.Fault {
	return match.Fault{Kind: match.OutOfTime, Message: words.Keep("stopped: it ran past the time limit of %g s (an endless loop, or work that only V8 is fast enough for)", limit.Seconds())}
}

// MemoryFault is the fault of a script that took too much memory.
func MemoryFault() match.Fault {
	return match.Fault{Kind: match.OutOfMemory, Message: words.Keep("stopped: it took more than %d MiB of memory", MemoryLimit>>20)}
}

// LastWords keeps the start of what a dying process prints, where the cause is named.
type LastWords []byte

func (l *LastWords) Write(p []byte) (int, error) {
	*l = append(*l, p[:min(len(p), 4096-len(*l))]...)
	return len(p), nil
}
