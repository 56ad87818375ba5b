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

// Outline lists the fields, with each character unfolded and the map, which never changes, folded.
func (s *State) Outline() []Field {
	var fields []Field
	var unfold func(depth int, key string, given any)
	unfold = func(depth int, key string, given any) {
		switch given := given.(type) {
		case MapCopy:
			fields = append(fields, Field{depth, key, words.Keep("{ as given to init }")})
		case Items[Record]:
			fields = append(fields, Field{depth, key + ".length", strconv.Itoa(len(given))})
			for i, player := range given {
				unfold(depth, key+"["+strconv.Itoa(i)+"]", player)
			}
		case *Character:
			if given.role == s.me.role && !given.isMe {
				fields = append(fields, Field{depth, key, words.Keep("{ as me, with no role }")})
				return
			}
			fields = append(fields, Field{Depth: depth, Key: key})
			for _, name := range given.Names() {
				unfold(depth+1, name, given.Field(name))
			}
		default:
			var d describer
			d.value(datumOf(given))
			fields = append(fields, Field{depth, key, d.String()})
		}
	}
	for _, name := range s.Names() {
		unfold(0, name, s.Field(name))
	}
	return fields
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
