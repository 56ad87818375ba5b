package syntax

import (
	"slices"
	"strings"

	"github.com/dop251/goja/ast"

	"tailpanic/engine/script"
	"tailpanic/engine/words"
)

var (
	// deniedNames are those that guide §7 lists. import and export do not even parse.
	deniedNames = []string{"require", "fetch", "eval", "window", "document", "Worker", "WebSocket", "import", "export"}
	// doubtfulNames are likely to be among the rest, which the guide does not publish.
	doubtfulNames = []string{
		"Function", "globalThis", "process", "XMLHttpRequest", "importScripts", "SharedWorker",
		"setTimeout", "setInterval", "localStorage", "navigator", "structuredClone", "performance",
	}
)

// checkNames gives one finding for each denied or doubtful name, at its first use.
func checkNames(tree *ast.Program) []script.Finding {
	firstUse := map[string]int{} // offsets
	Walk(tree, func(node ast.Node, above []ast.Node) {
		name, ok := node.(*ast.Identifier)
		if !ok {
			return
		}
		if parent := above[len(above)-1]; IsProperty(name, parent) && !onGlobalObject(parent) {
			return
		}
		if _, known := firstUse[name.Name.String()]; !known {
			firstUse[name.Name.String()] = int(name.Idx) - tree.File.Base()
		}
	})

	var findings []script.Finding
	add := func(refused bool, offset int, format words.Kept, name string) {
		findings = append(findings, script.Finding{Refused: refused, Line: tree.File.Position(offset).Line, Message: words.Keep(format, name)})
	}
	for _, name := range deniedNames {
		if offset, used := firstUse[name]; used {
			add(true, offset, "it uses %s, which the site denies", name)
		} else if mention := strings.Index(tree.File.Source(), name); mention >= 0 {
			add(false, mention, "%q is in a comment, a string, a property or a longer name: no use of it, but the site's check may be cruder", name)
		}
	}
	for _, name := range doubtfulNames {
		if offset, used := firstUse[name]; used {
			add(false, offset, "it uses %s, which the site may deny or lack; its full list is not public", name)
		}
	}
	slices.SortStableFunc(findings, func(a, b script.Finding) int { return a.Line - b.Line })
	return findings
}

func onGlobalObject(access ast.Node) bool {
	dot, ok := access.(*ast.DotExpression)
	if !ok {
		return false
	}
	owner, ok := dot.Left.(*ast.Identifier)
	return ok && (owner.Name == "globalThis" || owner.Name == "global")
}
