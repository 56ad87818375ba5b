package words

import (
	"go/ast"
	"go/constant"
	"go/types"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"

	"tailpanic/assets"
	"tailpanic/scripts"
)

// verbsOf gives each verb with the number of its argument, in that order.
func verbsOf(format string) (verbs []string) {
	next := 1
	for _, found := range verb.FindAllStringSubmatch(format, -1) {
		if found[1] != "" {
			next, _ = strconv.Atoi(strings.Trim(found[1], "[]"))
		}
		verbs = append(verbs, strconv.Itoa(next)+strings.ReplaceAll(strings.Replace(found[0], found[1], "", 1), "w", "v"))
		next++
	}
	slices.Sort(verbs)
	return verbs
}

// formatsInSource finds every constant that is a Format or a Kept, by the name of that type. It also
// holds calls to their formats, which go vet cannot.
func formatsInSource(t *testing.T) map[string]map[string]bool {
	const mode = packages.NeedName | packages.NeedSyntax | packages.NeedTypes | packages.NeedTypesInfo
	loaded, err := packages.Load(&packages.Config{Mode: mode}, "tailpanic/...")
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatal("the source does not load: ", err)
	}
	found := map[string]map[string]bool{"Format": {}, "Kept": {}}
	for _, pkg := range loaded {
		formatOf := func(e ast.Expr) (kind, format string) {
			value := pkg.TypesInfo.Types[e]
			if value.Value == nil {
				return "", ""
			}
			if kind, ours := strings.CutPrefix(value.Type.String(), "tailpanic/engine/words."); ours && found[kind] != nil {
				return kind, constant.StringVal(value.Value)
			}
			return "", ""
		}
		for _, file := range pkg.Syntax {
			ast.Inspect(file, func(node ast.Node) bool {
				if call, ok := node.(*ast.CallExpr); ok {
					if f, ok := pkg.TypesInfo.TypeOf(call.Fun).(*types.Signature); ok && f.Variadic() && f.Params().Len() > 1 && f.Params().At(f.Params().Len()-1).Type().String() == "[]any" {
						at := f.Params().Len() - 2
						if kind, format := formatOf(call.Args[at]); kind != "" && len(verbsOf(format)) != len(call.Args)-at-1 {
							t.Errorf("%s: %q has the wrong number of arguments", pkg.Fset.Position(call.Pos()), format)
						}
					}
				}
				e, _ := node.(ast.Expr)
				kind, format := formatOf(e)
				if kind != "" && format != "" && format != "%s" {
					found[kind][format] = true
				}
				return kind == ""
			})
		}
	}
	for _, bots := range scripts.Bots {
		for _, bot := range bots {
			found["Format"][bot.About] = true
		}
	}
	return found
}

func TestTheCataloguesMatchTheSource(t *testing.T) {
	found := formatsInSource(t)
	for kind, name := range map[string]string{"Format": "zh", "Kept": "zh-kept"} {
		catalogue := assets.Translations(name)
		for _, format := range slices.Sorted(maps.Keys(found[kind])) {
			if catalogue[format] == "" {
				t.Errorf("assets/translations/%s.json lacks %q", name, format)
			}
		}
		for format, translation := range catalogue {
			if !found[kind][format] {
				t.Errorf("assets/translations/%s.json has %q, which nothing says", name, format)
			}
			// Say can only replace a %w that has no number.
			if !slices.Equal(verbsOf(format), verbsOf(translation)) || strings.Contains(translation, "]w") {
				t.Errorf("%q has other verbs than %q", translation, format)
			}
		}
	}
}

func TestEveryKeptFormatIsRecalledAsItself(t *testing.T) {
	for format, translation := range assets.Translations("zh-kept") {
		got := Chinese.Word(Recall(verb.ReplaceAllString(format, "7")))
		if want := verb.ReplaceAllString(translation, "7"); got != want {
			t.Errorf("%q is recalled as %q", format, got)
		}
	}
}
