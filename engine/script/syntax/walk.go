package syntax

import (
	"reflect"

	"github.com/dop251/goja/ast"
)

// Walk visits every node under root in source order, with the nodes above it, nearest last.
// goja has no visitor of its own.
func Walk(root any, visit func(node ast.Node, above []ast.Node)) {
	var above []ast.Node
	var descend func(v reflect.Value)
	descend = func(v reflect.Value) {
		switch v.Kind() {
		case reflect.Pointer, reflect.Interface:
			descend(v.Elem())
		case reflect.Slice:
			for i := range v.Len() {
				descend(v.Index(i))
			}
		case reflect.Struct:
			if !v.CanAddr() || v.Type().PkgPath() != reflect.TypeFor[ast.Program]().PkgPath() {
				return
			}
			if node, ok := v.Addr().Interface().(ast.Node); ok {
				visit(node, above)
				above = append(above, node)
				defer func() { above = above[:len(above)-1] }()
			}
			for i := range v.NumField() {
				// A declaration list repeats nodes of the body.
				if field := v.Field(i); field.Type() != reflect.TypeFor[[]*ast.VariableDeclaration]() {
					descend(field)
				}
			}
		}
	}
	descend(reflect.ValueOf(root))
}

// IsProperty reports whether an identifier names a property rather than a variable.
func IsProperty(name *ast.Identifier, parent ast.Node) bool {
	switch parent := parent.(type) {
	case *ast.DotExpression:
		return name == &parent.Identifier
	case *ast.PrivateIdentifier:
		return true
	}
	return false
}
