package host

import (
	"errors"
	"regexp"
	"runtime/debug"
	"strings"
	"unicode/utf8"

	"github.com/dop251/goja"
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/parser"

	"tailpanic/engine/match"
	"tailpanic/engine/script"
	"tailpanic/engine/words"
)

// program is a compiled script, or the reason why it is not one.
type program struct {
	source   script.Source
	code     *goja.Program
	findings []script.Finding
	fault    *match.Fault
}

// A script becomes the body of this function, as it does in the referee: its variables are then
// quick to reach, and may take any name.
const wrapper = `(function () { return [
	typeof chooseSkills === "function" ? chooseSkills : null,
	typeof init === "function" ? init : null,
	typeof onFrame === "function" ? onFrame : null,
]; })()`

func compile(source script.Source) *program {
	defer debug.SetMaxStack(debug.SetMaxStack(compileStack))
	p := &program{source: source, findings: checkSize(source.Text)}
	// A source map comment would make the parser read a file.
	tree, err := goja.Parse(source.File, source.Text, parser.WithDisableSourceMaps)
	if err == nil {
		p.findings = append(p.findings, checkNames(tree)...)
		p.code, err = goja.CompileAST(wrapped(tree), false)
	}
	if err != nil {
		p.fault = syntaxFault(err)
	}
	return p
}

// wrapped joins trees rather than texts, so that every position stays the author's own.
func wrapped(tree *ast.Program) *ast.Program {
	outer, err := goja.Parse("", wrapper)
	if err != nil {
		panic(err)
	}
	function := outer.Body[0].(*ast.ExpressionStatement).Expression.(*ast.CallExpression).Callee.(*ast.FunctionLiteral)
	function.Body.List = append(tree.Body, function.Body.List...)
	function.DeclarationList = tree.DeclarationList
	hoistBlockFunctions(function)
	isolateOptionalSpreads(function)
	outer.File = tree.File
	return outer
}

var moduleKeyword = regexp.MustCompile(`^(import|export)\b`)

func syntaxFault(err error) *match.Fault {
	var cause goja.CompilerError
	if syntax, ok := errors.AsType[*goja.CompilerSyntaxError](err); ok {
		cause = syntax.CompilerError
	} else if reference, ok := errors.AsType[*goja.CompilerReferenceError](err); ok {
		cause = reference.CompilerError
	} else {
		cause.Message = err.Error()
	}
	fault := &match.Fault{Kind: match.FailedToLoad, Message: "SyntaxError: " + oneLine(strings.TrimPrefix(cause.Message, "SyntaxError: "))}
	if cause.File != nil {
		text := cause.File.Source()
		offset := max(0, min(cause.Offset, len(text)))
		fault.Line = cause.File.Position(offset).Line
		if keyword := moduleKeyword.FindString(text[offset:]); keyword != "" {
			fault.Message = words.Keep("SyntaxError: a bot may not use %s; write one file of plain functions", keyword)
		} else if stray, _ := utf8.DecodeRuneInString(text[offset:]); strings.HasSuffix(fault.Message, "ILLEGAL") {
			fault.Message = oneLine(words.Keep("SyntaxError: invalid or unfinished token at %c (%U)", stray, stray))
		}
	}
	return fault
}
