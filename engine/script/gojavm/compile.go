package gojavm

import (
	"github.com/dop251/goja"
	"github.com/dop251/goja/ast"

	"tailpanic/engine/match"
	"tailpanic/engine/script/syntax"
)

// program is a compiled script, or the reason why it is not one.
type program struct {
	*syntax.Script
	code         *goja.Program
	forwarders   forwarders
	unreflective bool
	fault        *match.Fault
}

// A script becomes the body of the inner function, as it does in the referee: its variables are then
// quick to reach, and may take any name.
const wrapper = `(probe) => (function () { return [
	typeof chooseSkills === "function" ? chooseSkills : null,
	typeof init === "function" ? init : null,
	typeof onFrame === "function" ? onFrame : null,
]; })()`

// compile joins trees rather than texts, so that every position stays the author's own.
func compile(s *syntax.Script) *program {
	p := &program{Script: s, fault: s.Fault}
	if p.fault != nil {
		return p
	}
	outer, err := goja.Parse("", wrapper)
	if err != nil {
		panic(err)
	}
	arrow := outer.Body[0].(*ast.ExpressionStatement).Expression.(*ast.ArrowFunctionLiteral)
	arrow.ParameterList.List[0].Target.(*ast.Identifier).Name = probeName
	function := arrow.Body.(*ast.ExpressionBody).Expression.(*ast.CallExpression).Callee.(*ast.FunctionLiteral)
	function.Body.List = append(s.Tree.Body, function.Body.List...)
	function.DeclarationList = s.Tree.DeclarationList
	p.unreflective = isUnreflective(s.Tree)
	hoistBlockFunctions(function)
	isolateOptionalSpreads(function)
	p.forwarders = findForwarders(function)
	outer.File = s.Tree.File
	if p.code, err = goja.CompileAST(outer, false); err != nil {
		p.fault = syntax.FaultOf(err)
	}
	return p
}
