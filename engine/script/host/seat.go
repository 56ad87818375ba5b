package host

import (
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"time"

	"tailpanic/engine/chase"
	"tailpanic/engine/match"
	"tailpanic/engine/script"
	"tailpanic/engine/script/api"
	"tailpanic/engine/script/syntax"
	"tailpanic/engine/words"
)

// engine runs one script at a time.
type engine interface {
	Compile(*syntax.Script)
	Load(output *api.Output, random *rand.Rand, limit time.Duration) (has []string, fault *match.Fault)
	Call(api.Call) api.Result // does nothing if the script lacks the function
	Interrupt(cause match.Fault)
	Unload()
	StartProfile() error
	StopProfile() ([]api.Sample, error)
}

// seat answers the requests about one script.
type seat struct {
	dog    *watchdog
	engine engine
	script *syntax.Script // the last one compiled
	output *api.Output
	board  *chase.Map
}

func (s *seat) answer(request *script.Request) (reply script.Reply) {
	defer func() {
		if cause := recover(); cause != nil {
			reply.Faults = []match.Fault{{Kind: match.Crashed, Message: words.Keep("stopped: it crashed the script engine (%.200v)", cause)}}
		}
	}()
	fault := s.dog.guarded(s.engine, request.Limit, func() *match.Fault {
		if request.Call == match.Loading {
			return s.load(request, &reply)
		}
		return s.call(request, &reply)
	})
	if reply.Faults = s.output.Drain(&reply.Thought); fault != nil {
		reply.Faults = append(reply.Faults, *fault)
	}
	return reply
}

func (s *seat) load(request *script.Request, reply *script.Reply) *match.Fault {
	if s.output = (&api.Output{}); s.script == nil || s.script.Source != *request.Source {
		usual := debug.SetMaxStack(compileStack)
		s.script = syntax.Parse(*request.Source)
		s.engine.Compile(s.script)
		debug.SetMaxStack(usual)
	}
	reply.Findings = s.script.Findings
	has, fault := s.engine.Load(s.output, rand.New(rand.NewChaCha8([32]byte(request.Random))), request.Limit)
	if fault != nil {
		if fault.Kind == match.Threw {
			fault.Kind = match.FailedToLoad
		}
		return fault
	}
	for _, name := range []string{match.ChooseSkills, match.OnFrame} {
		if !slices.Contains(has, name) {
			return &match.Fault{Kind: match.FailedToLoad, Message: words.Keep("it has no function named %s", name)}
		}
	}
	return nil
}

func (s *seat) call(request *script.Request, reply *script.Reply) *match.Fault {
	call := func(arguments ...any) api.Result {
		return s.engine.Call(api.Call{Name: request.Call, Arguments: arguments, Limit: request.Limit})
	}
	switch request.Call {
	case match.ChooseSkills:
		result := call(api.SkillContext(request.Role))
		reply.Skills = s.output.Skills(request.Role, &result.Returned)
		return result.Fault
	case match.Init:
		s.board = request.Board.Map()
		s.output.BeginInit(s.board.Size)
		return call(api.MapInfo{Map: s.board, Role: request.Role}, api.Config(request.Role, request.Skills)).Fault
	}
	result := call(api.StateOf(s.board, request.View))
	// A coarse clock must not make it zero, which means unknown.
	if reply.Thought.Took = max(result.Took, time.Microsecond).Round(time.Microsecond); result.Fault == nil {
		reply.Thought.Answer, reply.Thought.Returned = api.Command(&result.Returned)
	}
	return result.Fault
}
