package api

import (
	"strconv"

	"tailpanic/engine/words"
)

// Field is one line of a state's outline. Value is empty where the fields below make it up.
type Field struct {
	Depth      int
	Key, Value string
}

// MarshalJSON gives what JSON.stringify(state) would.
func (s *State) MarshalJSON() ([]byte, error) { return AppendJSON(nil, s, nil), nil }

// Outline lists the fields of a state, with its characters unfolded and its maps folded.
func Outline(state Record) []Field {
	var fields []Field
	var unfold func(depth int, key string, given any)
	unfold = func(depth int, key string, given any) {
		record, isRecord := given.(Record)
		list, isList := given.(List)
		switch {
		case key == "map":
			fields = append(fields, Field{depth, key, words.Keep("{ as given to init }")})
		case isOwnEntry(state, given):
			fields = append(fields, Field{depth, key, words.Keep("{ as me, with no role }")})
		case isRecord && len(record.Names()) > mostOnALine:
			fields = append(fields, Field{Depth: depth, Key: key})
			for _, name := range record.Names() {
				unfold(depth+1, name, record.Field(name))
			}
		case isList && list.Len() > 0 && depth == 0:
			fields = append(fields, Field{depth, key + ".length", strconv.Itoa(list.Len())})
			for i := range list.Len() {
				unfold(depth, key+"["+strconv.Itoa(i)+"]", list.Item(i))
			}
		default:
			var d describer
			d.value(datumOf(given))
			fields = append(fields, Field{depth, key, d.String()})
		}
	}
	for _, name := range state.Names() {
		unfold(0, name, state.Field(name))
	}
	return fields
}

const mostOnALine = 4

func isOwnEntry(state Record, given any) bool {
	c, isCharacter := given.(*Character)
	return isCharacter && !c.isMe && c.role == state.(*State).me.role
}

func datumOf(given any) Datum {
	switch given := given.(type) {
	case string:
		return Datum{Kind: String, Text: given}
	case Record:
		d := Datum{Kind: Object, Keys: given.Names()}
		for _, name := range d.Keys {
			d.Items = append(d.Items, datumOf(given.Field(name)))
		}
		return d
	case List:
		d := Datum{Kind: Array}
		for i := range given.Len() {
			d.Items = append(d.Items, datumOf(given.Item(i)))
		}
		return d
	}
	return Datum{Kind: Literal, Text: string(AppendJSON(nil, given, nil))}
}
