package gojavm

import (
	"slices"

	"github.com/dop251/goja"
	"github.com/dop251/goja/ast"

	"tailpanic/engine/script/syntax"
)

// bareRecord is a lazy record with no proxy round it, which costs a fifth as much. goja's dynamic
// objects cannot be frozen, and hold no accessor, symbol or private field, so it is given only to a
// script that has no way to try.
type bareRecord lazy

// reflectiveNames lead to a function that could try, or to the global object or the compiler, which
// lead to them all.
var reflectiveNames = []string{
	"Object", "Reflect", "Symbol", "Proxy", "globalThis", "eval", "Function", "constructor", "__proto__",
	"__defineGetter__", "__defineSetter__", "__lookupGetter__", "__lookupSetter__", "caller", "callee",
}

// isUnreflective reports whether a script names none of them, and cannot spell a name as it runs.
func isUnreflective(root ast.Node) bool {
	unreflective := true
	syntax.Walk(root, func(node ast.Node, _ []ast.Node) {
		switch node := node.(type) {
		case *ast.Identifier:
			unreflective = unreflective && !slices.Contains(reflectiveNames, node.Name.String())
		case *ast.StringLiteral: // as a pattern's key
			unreflective = unreflective && !slices.Contains(reflectiveNames, node.Value.String())
		case *ast.BracketExpression:
			_, isIndex := node.Member.(*ast.NumberLiteral)
			unreflective = unreflective && isIndex
		case *ast.PropertyKeyed:
			unreflective = unreflective && !node.Computed
		case *ast.ThisExpression, *ast.ClassLiteral, *ast.WithStatement:
			unreflective = false
		}
	})
	return unreflective
}

func (l *bareRecord) Get(name string) goja.Value {
	if l.changed == nil {
		return (*lazyRecord)(l).Get(name)
	}
	return l.changed.Get(name)
}

func (l *bareRecord) Has(name string) bool { return l.Get(name) != nil }

func (l *bareRecord) Keys() []string {
	if l.changed == nil {
		return l.record.Names()
	}
	return l.changed.Keys()
}

func (l *bareRecord) Set(name string, value goja.Value) bool {
	return l.settle().Set(name, value) == nil
}
func (l *bareRecord) Delete(name string) bool { return l.settle().Delete(name) == nil }

func (l *bareRecord) settle() *goja.Object {
	if l.changed == nil {
		l.changed = l.values.vm.CreateObject(nil)
		(*lazy)(l).fill(l.changed)
	}
	return l.changed
}
