package api

import (
	"strings"

	"github.com/dop251/goja/ftoa"

	"tailpanic/engine/textfile"
	"tailpanic/engine/words"
)

// Describe words a value for a person, much as Node's console does.
func (d *Datum) Describe() string {
	if d.Kind == String {
		return cut(d.Text)
	}
	var text describer
	text.value(*d)
	return text.String()
}

// glance words a value in brief. Of an array it shows the first element, if that was copied.
func (d *Datum) glance() string {
	const longest = 60
	switch {
	case d.Kind == String:
		return "'" + textfile.OneLine(d.Text, longest) + "'"
	case d.Kind <= Literal:
		return textfile.OneLine(d.Describe(), longest)
	case d.Kind == Callable:
		return words.Keep("a function")
	case d.Kind == Promise:
		return words.Keep("a promise")
	case d.Kind != Array:
		return words.Keep("an object")
	case d.Closed:
		return words.Keep("an array")
	case d.Number == 0:
		return "[]"
	case d.Number == 1:
		return "[" + d.item(0).glance() + "]"
	}
	return words.Keep("[%v, and %d more]", d.item(0).glance(), int(d.Number)-1)
}

type describer struct{ strings.Builder }

var fixedWords = map[Kind]string{Undefined: "undefined", Null: "null", Callable: "[Function]", Circular: "[Circular]", Promise: "{}"}

func (d *describer) value(v Datum) {
	switch {
	case fixedWords[v.Kind] != "":
		d.WriteString(fixedWords[v.Kind])
	case v.Kind == Number:
		d.Write(ftoa.FToStr(v.Number, ftoa.ModeStandard, 0, nil))
	case v.Kind == String:
		d.WriteString("'" + cut(v.Text) + "'")
	case v.Kind <= Literal:
		d.WriteString(cut(v.Text))
	case v.Closed && v.Kind == Array:
		d.WriteString("[Array]")
	case v.Closed:
		d.WriteString("[Object]")
	default:
		d.contents(v)
	}
}

var brackets = map[Kind][2]string{Array: {"[", "]"}, TypedArray: {"[", "]"}, Set: {"Set {", "}"}, Map: {"Map {", "}"}, Object: {"{", "}"}}

func (d *describer) contents(v Datum) {
	d.WriteString(brackets[v.Kind][0])
	for i, item := range v.Items {
		if i > 0 {
			d.WriteString(",")
		}
		if d.WriteString(" "); d.Len() >= maxLineBytes {
			break
		}
		switch v.Kind {
		case Object:
			d.WriteString(cut(v.Keys[i]) + ": ")
		case Map:
			d.value(*item.item(0))
			d.WriteString(" => ")
			item = *item.item(1)
		}
		d.value(item)
	}
	if len(v.Items) > 0 {
		d.WriteString(" ")
	}
	d.WriteString(brackets[v.Kind][1])
}
