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
	"tailpanic/engine/tickgame"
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
	dog     *watchdog
	engine  engine
	script  *syntax.Script // the last one compiled
	output  *api.Output
	board   *chase.Map
	actions []string // nil in Tail Panic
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
	if s.output, s.actions = api.NewOutput(request.Seats), request.Actions; s.script == nil || s.script.Source != *request.Source {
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
	switch {
	case !slices.Contains(has, match.OnFrame):
		return &match.Fault{Kind: match.FailedToLoad, Message: words.Keep("it has no function named %s", match.OnFrame)}
	case !slices.Contains(has, match.ChooseSkills) && s.actions == nil:
		return &match.Fault{Kind: match.FailedToLoad, Message: words.Keep("a script for Tail Panic needs a function named chooseSkills")}
	}
	return nil
}

func (s *seat) call(request *script.Request, reply *script.Reply) *match.Fault {
	call := func(arguments ...any) api.Result {
		return s.engine.Call(api.Call{Name: request.Call, Arguments: arguments, Limit: request.Limit})
	}
	given := request.Given
	switch {
	case request.Call == match.ChooseSkills:
		result := call(api.SkillContext(request.Role))
		reply.Skills = s.output.Skills(request.Role, &result.Returned)
		return result.Fault
	case request.Board != nil:
		s.board = request.Board.Map()
		given = []any{api.MapInfo{Map: s.board, Role: request.Role}, api.Config(request.Role, request.Skills)}
	case request.View != nil:
		given = []any{api.StateOf(s.board, request.View)}
	}
	if request.Call == match.Init {
		s.output.BeginInit(given[0].(api.Grounded).Ground().Size)
		return call(given...).Fault
	}
	result := call(given...)
	// A coarse clock must not make it zero, which means unknown.
	switch reply.Thought.Took = max(result.Took, time.Microsecond).Round(time.Microsecond); {
	case result.Fault != nil:
	case s.actions == nil:
		reply.Thought.Answer, reply.Thought.Returned = api.Command(&result.Returned)
	default:
		index, worded := api.Action(&result.Returned, s.actions)
		reply.Action, reply.Thought.Returned = tickgame.Action(index), worded
	}
	return result.Fault
}
