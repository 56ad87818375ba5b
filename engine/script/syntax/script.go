// Package syntax reads a script without running it: whether it parses, and what the site would say of it.
package syntax

import (
	"errors"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/dop251/goja"
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/parser"

	"tailpanic/engine/match"
	"tailpanic/engine/script"
	"tailpanic/engine/words"
)

// Script is a parsed script, or the reason why it is not one.
type Script struct {
	script.Source
	Tree     *ast.Program // an engine may change it
	Findings []script.Finding
	Fault    *match.Fault
}

// Parse reads a script.
func Parse(source script.Source) *Script {
	s := &Script{Source: source, Findings: script.CheckSize(source.Text)}
	// A source map comment would make the parser read a file.
	tree, err := goja.Parse(source.File, source.Text, parser.WithDisableSourceMaps)
	if err != nil {
		s.Fault = FaultOf(err)
		return s
	}
	s.Tree, s.Findings = tree, append(s.Findings, checkNames(tree)...)
	return s
}

// Offset gives where in the text a node begins.
func (s *Script) Offset(node ast.Node) int { return int(node.Idx0()) - s.Tree.File.Base() }

// Line gives the line on which a node begins.
func (s *Script) Line(node ast.Node) int { return s.Tree.File.Position(s.Offset(node)).Line }

var moduleKeyword = regexp.MustCompile(`^(import|export)\b`)

// FaultOf words an error of the parser or the compiler.
func FaultOf(err error) *match.Fault {
	var cause goja.CompilerError
	if syntax, ok := errors.AsType[*goja.CompilerSyntaxError](err); ok {
		cause = syntax.CompilerError
	} else if reference, ok := errors.AsType[*goja.CompilerReferenceError](err); ok {
		cause = reference.CompilerError
	} else {
		cause.Message = err.Error()
	}
	fault := &match.Fault{Kind: match.FailedToLoad, Message: "SyntaxError: " + match.FaultMessage(strings.TrimPrefix(cause.Message, "SyntaxError: "))}
	if cause.File != nil {
		text := cause.File.Source()
		offset := max(0, min(cause.Offset, len(text)))
		fault.Line = cause.File.Position(offset).Line
		if keyword := moduleKeyword.FindString(text[offset:]); keyword != "" {
			fault.Message = words.Keep("SyntaxError: a bot may not use %s; write one file of plain functions", keyword)
		} else if stray, _ := utf8.DecodeRuneInString(text[offset:]); strings.HasSuffix(fault.Message, "ILLEGAL") {
			fault.Message = match.FaultMessage(words.Keep("SyntaxError: invalid or unfinished token at %c (%U)", stray, stray))
		}
	}
	return fault
}
