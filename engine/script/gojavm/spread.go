package gojavm

import (
	"github.com/dop251/goja/ast"

	"tailpanic/engine/script/syntax"
)

// isolateOptionalSpreads works round a fault in goja: when `a?.f(...list)` stops short, it leaves
// a marker on the stack, which corrupts the expression around it. Such a chain becomes
// `(() => a?.f(...list))()`, whose return clears the stack.
func isolateOptionalSpreads(root ast.Node) {
	spreads, suspends := map[*ast.OptionalChain]bool{}, map[*ast.OptionalChain]bool{}
	syntax.Walk(root, func(node ast.Node, above []ast.Node) {
		var found map[*ast.OptionalChain]bool
		switch node.(type) {
		case *ast.SpreadElement:
			found = spreads
		case *ast.AwaitExpression, *ast.YieldExpression:
			found = suspends // neither may move into an arrow function
		default:
			return
		}
		for _, outer := range above {
			if chain, ok := outer.(*ast.OptionalChain); ok {
				found[chain] = true
			}
		}
	})
	for chain := range spreads {
		if suspends[chain] {
			continue
		}
		start, end := chain.Idx0(), chain.Idx1()
		body := &ast.ExpressionBody{Expression: &ast.OptionalChain{Expression: chain.Expression}}
		arrow := &ast.ArrowFunctionLiteral{Start: start, End: end, ParameterList: &ast.ParameterList{}, Body: body}
		chain.Expression = &ast.CallExpression{Callee: arrow, LeftParenthesis: start, RightParenthesis: end}
	}
}
