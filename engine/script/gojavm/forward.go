package gojavm

import (
	"slices"
	"unsafe"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"
	"github.com/dop251/goja/unistring"

	"tailpanic/engine/script/api"
	"tailpanic/engine/script/syntax"
)

// forwarder is a function such as `(x, z) => map.isWalkable(x, z) && !map.isPortal(x, z)`, or
// `(x, z) => test(x, z)`. If its one variable holds our own mapInfo or function, calling it has no
// effect and its answers are known, so a search need not call it.
//
// Each is rewritten to give that variable when its first argument is the probe.
type forwarder struct {
	callsVariable bool         // itself, and not a method of it
	answers       api.TileTest // otherwise
}

// probeName is a variable that no script can spell.
const probeName = "%probe"

// forwarders are known by where their text lies in memory, which is all that goja tells of a
// function's origin. An equal text from anywhere else is not among them.
type forwarders map[*byte]forwarder

func (f forwarders) of(text string) (forwarder, bool) {
	found, ok := f[unsafe.StringData(text)]
	return found, ok
}

func findForwarders(root ast.Node) forwarders {
	found := forwarders{}
	syntax.Walk(root, func(node ast.Node, above []ast.Node) {
		parameters, result, text := partsOf(node)
		if result == nil || parameters.Rest != nil || len(parameters.List) != 2 {
			return
		}
		r := reading{x: plainName(parameters.List[0]), z: plainName(parameters.List[1])}
		if r.x == "" || r.z == "" || r.x == r.z {
			return
		}
		var f forwarder
		var ok bool
		if call, isCall := (*result).(*ast.CallExpression); isCall && r.passesBoth(call) && r.isTheVariable(call.Callee) {
			f.callsVariable, ok = true, true
		} else {
			f.answers, ok = r.answers(*result)
		}
		if !ok || !isDeclared(r.variable, above) {
			return
		}
		name := func(name unistring.String) ast.Expression { return &ast.Identifier{Name: name, Idx: (*result).Idx0()} }
		isProbe := &ast.BinaryExpression{Operator: token.STRICT_EQUAL, Left: name(r.x), Right: name(probeName), Comparison: true}
		*result = &ast.ConditionalExpression{Test: isProbe, Consequent: name(r.variable), Alternate: *result}
		found[unsafe.StringData(text)] = f
	})
	return found
}

// partsOf takes apart an ordinary function that does nothing but return an expression.
func partsOf(node ast.Node) (parameters *ast.ParameterList, result *ast.Expression, text string) {
	var body ast.Node
	switch f := node.(type) {
	case *ast.ArrowFunctionLiteral:
		if !f.Async {
			parameters, body, text = f.ParameterList, f.Body, f.Source
		}
	case *ast.FunctionLiteral:
		if !f.Async && !f.Generator {
			parameters, body, text = f.ParameterList, f.Body, f.Source
		}
	}
	switch body := body.(type) {
	case *ast.ExpressionBody:
		result = &body.Expression
	case *ast.BlockStatement:
		if len(body.List) == 1 {
			if statement, returns := body.List[0].(*ast.ReturnStatement); returns {
				result = &statement.Argument
			}
		}
	}
	if text == "" {
		result = nil
	}
	return parameters, result, text
}

func plainName(parameter *ast.Binding) unistring.String {
	if name, ok := parameter.Target.(*ast.Identifier); ok && parameter.Initializer == nil {
		return name.Name
	}
	return ""
}

// reading goes through the expression of a function of x and z.
type reading struct{ x, z, variable unistring.String }

func (r *reading) answers(e ast.Expression) (test api.TileTest, ok bool) {
	switch e := e.(type) {
	case *ast.CallExpression:
		if method, isMethod := e.Callee.(*ast.DotExpression); isMethod && r.passesBoth(e) && r.isTheVariable(method.Left) {
			test, ok = api.TileTests[method.Identifier.Name.String()]
		}
	case *ast.UnaryExpression:
		test, ok = r.answers(e.Operand)
		for tile := range test {
			test[tile] = !test[tile]
		}
		ok = ok && e.Operator == token.NOT
	case *ast.BinaryExpression:
		left, leftOK := r.answers(e.Left)
		right, rightOK := r.answers(e.Right)
		for tile := range test {
			test[tile] = left[tile] && right[tile] || e.Operator == token.LOGICAL_OR && (left[tile] || right[tile])
		}
		ok = leftOK && rightOK && (e.Operator == token.LOGICAL_AND || e.Operator == token.LOGICAL_OR)
	}
	return test, ok
}

func (r *reading) passesBoth(call *ast.CallExpression) bool {
	return len(call.ArgumentList) == 2 && isNamed(call.ArgumentList[0], r.x) && isNamed(call.ArgumentList[1], r.z)
}

func (r *reading) isTheVariable(e ast.Expression) bool {
	if name, ok := e.(*ast.Identifier); ok && r.variable == "" && name.Name != r.x && name.Name != r.z {
		r.variable = name.Name
	}
	return isNamed(e, r.variable)
}

func isNamed(node ast.Node, name unistring.String) bool {
	identifier, ok := node.(*ast.Identifier)
	return ok && identifier.Name == name
}

// isDeclared reports whether a name is surely a variable, and so no getter of the global object or of a `with`.
func isDeclared(name unistring.String, above []ast.Node) bool {
	binds := func(b *ast.Binding) bool {
		pattern, isPattern := b.Target.(*ast.ObjectPattern)
		return isNamed(b.Target, name) || isPattern && slices.ContainsFunc(pattern.Properties, func(p ast.Property) bool {
			short, isShort := p.(*ast.PropertyShort)
			return isShort && short.Name.Name == name
		})
	}
	declared := false
	for _, node := range above {
		var bindings []*ast.Binding
		switch node := node.(type) {
		case *ast.WithStatement:
			return false
		case *ast.FunctionLiteral:
			bindings = node.ParameterList.List
		case *ast.ArrowFunctionLiteral:
			bindings = node.ParameterList.List
		case *ast.BlockStatement:
			for _, statement := range node.List {
				switch statement := statement.(type) {
				case *ast.VariableStatement:
					bindings = append(bindings, statement.List...)
				case *ast.LexicalDeclaration:
					bindings = append(bindings, statement.List...)
				}
			}
		}
		declared = declared || slices.ContainsFunc(bindings, binds)
	}
	return declared
}
