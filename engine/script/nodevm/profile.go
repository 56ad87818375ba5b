package nodevm

import (
	"strings"

	"tailpanic/engine/script"
	"tailpanic/engine/script/api"
)

// profile is V8's: a tree of calls, with how many samples ended in each.
type profile struct {
	Nodes []struct {
		ID, HitCount int
		Children     []int
		CallFrame    struct {
			FunctionName, URL        string
			LineNumber, ColumnNumber int // from 0
		}
	}
}

func (e *Engine) askProfiler(method string) (*profile, error) {
	e.begin("Profiler."+method, script.LoadLimit)
	r, fault := e.finish(script.LoadLimit)
	if fault != nil {
		return nil, fault
	}
	return r.Profile, nil
}

// StartProfile begins to sample every script of this process.
func (e *Engine) StartProfile() error {
	_, err := e.askProfiler("start")
	return err
}

// StopProfile gives the samples.
func (e *Engine) StopProfile() (samples []api.Sample, err error) {
	p, err := e.askProfiler("stop")
	if p == nil {
		return nil, err
	}
	// A node comes before its children.
	above := map[int][]api.Place{}
	for _, node := range p.Nodes {
		stack, frame := above[node.ID], node.CallFrame
		isTopLevel := frame.FunctionName == "" && frame.LineNumber+frame.ColumnNumber <= 0
		if isScript := frame.URL != "" && !strings.HasPrefix(frame.URL, "node:") && !strings.HasPrefix(frame.URL, "(built-in") && !strings.HasPrefix(frame.URL, "[eval]"); isScript && !isTopLevel {
			stack = append([]api.Place{{Function: frame.FunctionName, Line: frame.LineNumber + 1}}, stack...)
		}
		for _, child := range node.Children {
			above[child] = stack
		}
		samples = append(samples, api.Sample{Stack: stack, Weight: float64(node.HitCount)})
	}
	return samples, nil
}
