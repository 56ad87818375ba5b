package host

import (
	"strconv"

	"github.com/dop251/goja"

	"tailpanic/engine/chase"
	"tailpanic/engine/script"
	"tailpanic/engine/words"
)

// Given is the state that a script is given for a view. The code that builds a script's builds it.
type Given struct {
	values
	state *goja.Object
}

// Field is one line of a state's outline. Value is empty where the fields below make it up.
type Field struct {
	Depth      int
	Key, Value string
}

// StateFor builds the state for a side's own view. It runs no script, so it needs no worker.
func StateFor(m *chase.Map, view chase.View) Given {
	role, _ := view.Viewpoint.Side()
	b := bot{values: values{goja.New()}, role: role, board: script.BoardOf(m)}
	return Given{b.values, b.state(&view)}
}

// MarshalJSON gives what JSON.stringify(state) would.
func (g Given) MarshalJSON() ([]byte, error) { return g.state.MarshalJSON() }

// Outline lists the fields, with each character unfolded and the map, which never changes, folded.
func (g Given) Outline() []Field {
	var fields []Field
	var unfold func(depth int, key string, value goja.Value)
	unfold = func(depth int, key string, value goja.Value) {
		o, isObject := value.(*goja.Object)
		switch {
		case key == "map":
			fields = append(fields, Field{depth, key, words.Keep("{ as given to init }")})
		case key == "players":
			count := int(o.Get("length").ToInteger())
			fields = append(fields, Field{depth, "players.length", strconv.Itoa(count)})
			for i := range count {
				key, player := "players["+strconv.Itoa(i)+"]", g.element(o, i)
				if g.field(player, "id").StrictEquals(g.field(g.state.Get("me"), "id")) {
					fields = append(fields, Field{depth, key, words.Keep("{ as me, with no role }")})
				} else {
					unfold(depth, key, player)
				}
			}
		case isObject && o.Get("id") != nil:
			fields = append(fields, Field{Depth: depth, Key: key})
			for _, inner := range o.Keys() {
				unfold(depth+1, inner, o.Get(inner))
			}
		default:
			d := describer{values: g.values}
			d.value(value)
			fields = append(fields, Field{depth, key, d.String()})
		}
	}
	for _, key := range g.state.Keys() {
		unfold(0, key, g.state.Get(key))
	}
	return fields
}
