// Package host is what runs inside a worker: it answers the parent, and holds an engine to the limits.
package host

import (
	"bufio"
	"encoding/gob"
	"io"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"syscall"

	"tailpanic/engine/games"
	"tailpanic/engine/match"
	"tailpanic/engine/script"
	"tailpanic/engine/script/gojavm"
	"tailpanic/engine/script/nodevm"
)

// ServeIfWorker serves the parent and exits, if this process is a worker.
// Every program that runs scripts calls it first, tests too.
func ServeIfWorker() {
	choice := script.Engine(os.Getenv(script.WorkerVariable))
	if choice == "" {
		return
	}
	// Ctrl-C reaches the whole process group; dying of it would look like the script's fault.
	signal.Ignore(os.Interrupt)
	limitProcess()
	w := &worker{node: nodevm.Process{Path: os.Getenv(script.NodeVariable)}}
	if w.dog.exit, w.dog.interval = w.exit, watchInterval; choice == script.Node {
		w.dog.interval = nodeWatchInterval
	}
	for i := range w.seats {
		w.seats[i] = seat{dog: &w.dog, engine: &gojavm.Engine{Plain: choice == script.PlainGoja}}
		if choice == script.Node {
			w.seats[i].engine = &nodevm.Engine{Process: &w.node, Seat: i}
		}
	}
	dismissed := make(chan os.Signal, 1)
	signal.Notify(dismissed, syscall.SIGTERM)
	// Ebitengine ties the main goroutine to its thread, which makes every wait a switch of threads.
	go func() {
		w.serve(os.Stdin, os.Stdout)
		w.exit(0)
	}()
	<-dismissed
	w.exit(0)
}

type worker struct {
	dog   watchdog
	node  nodevm.Process
	seats [match.MaxSeats]seat // a lone script has the first
}

func (w *worker) exit(code int) {
	w.node.Close()
	os.Exit(code)
}

// serve answers requests until the parent goes away.
func (w *worker) serve(in io.Reader, out io.Writer) {
	for requests, replies := gob.NewDecoder(bufio.NewReader(in)), gob.NewEncoder(out); ; {
		var request script.Request
		if requests.Decode(&request) != nil {
			return
		}
		stopWatching := w.dog.start()
		reply := w.answer(&request)
		if stopWatching(); replies.Encode(&reply) != nil {
			return
		}
	}
}

func (w *worker) answer(request *script.Request) script.Reply {
	switch request.Call {
	case script.PlayBouts:
		return script.Reply{Transcripts: w.playBouts(request.Bouts)}
	case script.PlayTicks:
		return script.Reply{Replay: w.playTicks(request.TickBout)}
	case script.TakeProfile:
		return w.seats[0].profile(request.Calls)
	case script.Unload:
		w.seats[0].engine.Unload()
		releaseMemory()
		return script.Reply{}
	}
	return w.seats[0].answer(request)
}

// takeOneCore is for a worker that plays whole matches: it has a core to itself, and the others are busy.
func takeOneCore() {
	runtime.GOMAXPROCS(1)
	debug.SetGCPercent(boutGCPercent)
}

func (w *worker) playBouts(bouts []script.Bout) []script.Transcript {
	takeOneCore()
	return script.Transcribe(bouts, [2]func(*script.Request) script.Reply{w.seats[0].answer, w.seats[1].answer}, w.endMatch)
}

func (w *worker) playTicks(bout *script.TickBout) []byte {
	takeOneCore()
	defer w.endMatch()
	game, _ := games.Named(bout.Game, bout.Variant) // the parent is this same program
	return bout.Play(game.Rules, func(seat int, request *script.Request) script.Reply { return w.seats[seat].answer(request) })
}

func (w *worker) endMatch() {
	for i := range w.seats {
		w.seats[i].engine.Unload()
	}
	// Now nothing is live, and a collection at one go spares the next match the write barriers.
	if memoryInUse() > boutGarbage {
		runtime.GC()
	}
}
