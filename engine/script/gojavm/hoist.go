package gojavm

import (
	"slices"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/unistring"

	"tailpanic/engine/script/syntax"
)

// hoistBlockFunctions gives a script the rule of ECMAScript annex B.3.3, which V8 has and goja
// lacks: outside strict mode, a function declared in a block is also a variable of the function
// around it. Each such declaration becomes `var f = function f() {…}` at the top of its block.
// Only a name that is used outside its block is touched.
func hoistBlockFunctions(root *ast.FunctionLiteral) {
	type nested struct {
		declaration *ast.FunctionDeclaration
		block       *ast.BlockStatement
		variables   *[]*ast.VariableDeclaration
	}
	var candidates []nested
	uses := map[unistring.String][]*ast.Identifier{}
	lexical := map[unistring.String]bool{}
	syntax.Walk(root, func(node ast.Node, above []ast.Node) {
		switch node := node.(type) {
		case *ast.Identifier:
			if !syntax.IsProperty(node, above[len(above)-1]) {
				uses[node.Name] = append(uses[node.Name], node)
			}
			lexical[node.Name] = lexical[node.Name] || declaresLexically(node, above)
		case *ast.FunctionDeclaration:
			block, inBlock := above[len(above)-1].(*ast.BlockStatement)
			owner, variables := enclosingFunction(above)
			plain := !node.Function.Async && !node.Function.Generator
			if inBlock && plain && owner != len(above)-2 && !slices.ContainsFunc(above, makesStrict) {
				candidates = append(candidates, nested{node, block, variables})
			}
		}
	})
	for _, c := range candidates {
		name := c.declaration.Function.Name
		outside := func(use *ast.Identifier) bool { return use.Idx < c.block.LeftBrace || use.Idx > c.block.RightBrace }
		if lexical[name.Name] || !slices.ContainsFunc(uses[name.Name], outside) {
			continue
		}
		binding := []*ast.Binding{{Target: name, Initializer: c.declaration.Function}}
		rest := slices.DeleteFunc(c.block.List, func(s ast.Statement) bool { return s == c.declaration })
		c.block.List = slices.Insert(rest, 0, ast.Statement(&ast.VariableStatement{Var: name.Idx, List: binding}))
		*c.variables = append(*c.variables, &ast.VariableDeclaration{Var: name.Idx, List: binding})
	}
}

// enclosingFunction gives the index of the nearest function above, and its list of variables.
func enclosingFunction(above []ast.Node) (int, *[]*ast.VariableDeclaration) {
	for i, node := range slices.Backward(above) {
		switch function := node.(type) {
		case *ast.FunctionLiteral:
			return i, &function.DeclarationList
		case *ast.ArrowFunctionLiteral:
			return i, &function.DeclarationList
		}
	}
	return -1, nil
}

// declaresLexically reports whether a name may be the target of a let, a const or a class,
// with which a var of that name would clash.
func declaresLexically(name *ast.Identifier, above []ast.Node) bool {
	var child ast.Node = name
	for _, node := range slices.Backward(above) {
		switch node := node.(type) {
		case *ast.Binding:
			if node.Target != child {
				return false
			}
		case *ast.ClassLiteral:
			return node.Name == name
		case *ast.LexicalDeclaration, *ast.ForDeclaration:
			return true
		case ast.Statement:
			return false
		}
		child = node
	}
	return false
}

func makesStrict(node ast.Node) bool {
	switch node := node.(type) {
	case *ast.ClassLiteral:
		return true
	case *ast.BlockStatement:
		if len(node.List) > 0 {
			if statement, ok := node.List[0].(*ast.ExpressionStatement); ok {
				directive, ok := statement.Expression.(*ast.StringLiteral)
				return ok && directive.Value == "use strict"
			}
		}
	}
	return false
}
