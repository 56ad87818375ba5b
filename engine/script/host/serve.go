// Package host is what runs inside a worker: goja, the guide's script API, and the limits.
// A script gets the language's own built-ins and a console: no file, network or environment.
package host

import (
	"bufio"
	"encoding/json"
	"io"
	"os"
	"os/signal"
	"runtime/debug"

	"tailpanic/engine/match"
	"tailpanic/engine/script"
	"tailpanic/engine/words"
)

// ServeIfWorker serves the parent and exits, if this process is a worker.
// Every program that runs scripts calls it first, tests too.
func ServeIfWorker() {
	if os.Getenv(script.WorkerVariable) == "" {
		return
	}
	// Ctrl-C reaches the whole process group; dying of it would look like the script's fault.
	signal.Ignore(os.Interrupt)
	limitProcess()
	serve(os.Stdin, os.Stdout)
	os.Exit(0)
}

// serve answers requests until the parent goes away.
func serve(in io.Reader, out io.Writer) {
	requests, replies := json.NewDecoder(bufio.NewReader(in)), json.NewEncoder(out)
	var dog watchdog
	seats := [2]server{{dog: &dog}, {dog: &dog}} // a lone script has the first
	for {
		var request script.Request
		if requests.Decode(&request) != nil {
			return
		}
		var reply script.Reply
		stopWatching := dog.start()
		if request.Call == script.PlayBout {
			reply.Transcript = playBout(&seats, request.Bout)
		} else {
			reply = seats[0].answer(request)
		}
		if stopWatching(); replies.Encode(reply) != nil {
			return
		}
	}
}

func playBout(seats *[2]server, bout *script.Bout) *script.Transcript {
	defer debug.SetGCPercent(debug.SetGCPercent(boutGCPercent))
	defer func() { seats[0].bot, seats[1].bot = nil, nil }()
	return bout.Play([2]func(script.Request) script.Reply{seats[0].answer, seats[1].answer})
}

type server struct {
	dog     *watchdog
	program *program // the last one compiled
	bot     *bot
}

func (s *server) answer(request script.Request) (reply script.Reply) {
	if request.Call == script.Unload {
		s.bot = nil
		releaseMemory()
		return reply
	}
	if request.Call == match.Loading {
		s.bot = newBot(request.Role, [32]byte(request.Random))
	}
	b := s.bot
	defer func() {
		if cause := recover(); cause != nil {
			reply.Faults = []match.Fault{{Kind: match.Crashed, Message: words.Keep("stopped: it crashed the script engine (%.200v)", cause)}}
		}
	}()
	fault := s.dog.guarded(b.vm, request.Limit, func() *match.Fault {
		switch request.Call {
		case match.Loading:
			if s.program == nil || s.program.source != *request.Source {
				s.program = compile(*request.Source)
			}
			reply.Findings = s.program.findings
			return b.load(s.program)
		case match.ChooseSkills:
			return b.attempt(func() { reply.Skills = b.chooseSkills() })
		case match.Init:
			return b.attempt(func() { b.init(request.Board, request.Skills) })
		default:
			return b.attempt(func() { b.onFrame(request.View, &reply.Thought) })
		}
	})
	reply.Thought.Console, reply.Faults = b.console.drain()
	reply.Thought.Drawings, reply.Faults = b.sketchpad.drain(reply.Faults)
	if fault != nil {
		reply.Faults = append(reply.Faults, *fault)
	}
	return reply
}
