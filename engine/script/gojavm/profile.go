package gojavm

import (
	"bytes"
	"slices"
	"strings"

	"github.com/dop251/goja"
	"github.com/dop251/goja/ast"
	pprof "github.com/google/pprof/profile"

	"tailpanic/engine/script/api"
	"tailpanic/engine/script/syntax"
)

type profile struct{ bytes.Buffer }

// StartProfile begins to sample every script of this process.
func (e *Engine) StartProfile() error {
	e.profile.Reset()
	return goja.StartProfile(&e.profile)
}

// StopProfile gives the samples.
func (e *Engine) StopProfile() (samples []api.Sample, err error) {
	goja.StopProfile()
	p, err := pprof.Parse(&e.profile)
	if err != nil {
		return nil, err
	}
	lines := map[*pprof.Function][]int{}
	for _, location := range p.Location {
		if at := location.Line[0]; at.Function.Filename == e.program.File {
			lines[at.Function] = append(lines[at.Function], int(at.Line))
		}
	}
	places := map[*pprof.Function]api.Place{}
	for function, sampled := range lines {
		// goja adds a number to a name that it has met before.
		name, _, _ := strings.Cut(function.Name, ".")
		if place, found := e.program.placeOf(strings.TrimPrefix(name, "<anonymous>"), slices.Min(sampled), slices.Max(sampled)); found {
			places[function] = place
		}
	}
	for _, sample := range p.Sample {
		s := api.Sample{Weight: float64(sample.Value[0])}
		for _, location := range sample.Location {
			if place, ours := places[location.Line[0].Function]; ours {
				s.Stack = append(s.Stack, place)
			}
		}
		samples = append(samples, s)
	}
	return samples, nil
}

// placeOf finds the innermost function that holds two lines and may have a name: goja tells only
// which lines ran.
func (p *program) placeOf(name string, first, last int) (place api.Place, found bool) {
	named := false
	syntax.Walk(p.Tree, func(node ast.Node, _ []ast.Node) {
		function, isLiteral := node.(*ast.FunctionLiteral)
		if _, isArrow := node.(*ast.ArrowFunctionLiteral); !isLiteral && !isArrow {
			return
		}
		hasName := isLiteral && function.Name != nil
		if hasName && function.Name.Name.String() != name || named && !hasName {
			return
		}
		if line := p.Line(node); line <= first && last <= p.Tree.File.Position(int(node.Idx1())-p.Tree.File.Base()).Line {
			place, found, named = api.Place{Function: name, Line: line}, true, hasName
		}
	})
	return place, found
}
