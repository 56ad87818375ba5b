package hunt

import (
	"bytes"
	"encoding/gob"
	"testing"

	"tailpanic/engine/script/api"
	"tailpanic/engine/tickgame"
)

type object = map[string]any

// plain builds all of a value, as a script could read it.
func plain(value any) any {
	switch value := value.(type) {
	case api.Record:
		fields := object{}
		for _, name := range value.Names() {
			fields[name] = plain(value.Field(name))
		}
		return fields
	case api.List:
		items := []any{}
		for i := range value.Len() {
			items = append(items, plain(value.Item(i)))
		}
		return items
	}
	return value
}

func TestOnFrameIsGivenTheDocumentedFields(t *testing.T) {
	s := field(Foraging, north, far).with(Food)
	s.Items[0].Level = 4
	s.Animals = []Animal{{ID: 7, Kind: Boar, At: Spot{12, 12}, wait: 9}}
	s.Forest.set(east, Rock)
	s.Forest.set(west, Rock)
	facing := object{"dgx": 0, "dgz": 1}
	expect(t, "state", plain(s.play(2).Given(0)), any(object{
		"frame": 2, "round": 1,
		"me":      object{"slot": 0, "gx": 10, "gz": 9, "dir": facing, "energy": 120, "score": 0, "cooldown": 0, "level": 1, "role": "hunter", "respawnIn": 0},
		"players": []any{object{"slot": 0, "gx": 10, "gz": 9, "dir": facing, "level": 1, "role": "hunter"}},
		"animals": []any{object{"id": 7, "kind": "boar", "gx": 12, "gz": 12}},
		"items":   []any{object{"id": 0, "kind": "food", "gx": 10, "gz": 10, "level": 4}},
		"hints":   []any{object{"gx": 10, "gz": 11, "needs": 1}},
	}))
}

func TestInitIsGivenTheDocumentedFields(t *testing.T) {
	s := field(PredatorPrey, far, north)
	s.Forest.set(Spot{1, 0}, Tree)
	s.Forest.set(Spot{2, 0}, Grass)
	info, settings := s.Briefing(1)
	expect(t, "config", plain(settings), any(object{
		"variant": PredatorPrey, "slot": 1, "seats": 6, "role": "forager", "level": 0, "round": 1, "rounds": 4, "ticksPerRound": 720,
		"helpers": plain(api.CompassHelpers), "debug": plain(api.Debug),
	}))
	fields := plain(info).(object)
	expect(t, "the first row", fields["grid"].([]any)[0].([]any)[:3], []any{0, 1, 2})
	delete(fields, "grid")
	test := func(name string) api.Function { return api.Function{Owner: api.OfMap, Name: name} }
	expect(t, "mapInfo", fields, object{
		"worldSize": 32, "self": object{"gx": 10, "gz": 9},
		"isWalkable": test("isWalkable"), "isGrass": test("isGrass"), "isObstacle": test("isObstacle"),
	})
}

func TestWhatScriptsAreGivenSurvivesGob(t *testing.T) {
	type message struct {
		Map           api.Grounded
		Config, Given api.Record
	}
	forEachVariant(t, func(t *testing.T, variant string) {
		states, _ := playMatch(tickgame.Setup{Seed: 5, Variant: variant})
		var wire bytes.Buffer
		encoder, decoder := gob.NewEncoder(&wire), gob.NewDecoder(&wire)
		for tick := 0; tick < len(states); tick += 40 {
			sent, got := message{Given: states[tick].Given(tick % Seats)}, message{}
			sent.Map, sent.Config = states[tick].Briefing(tick % Seats)
			if err := encoder.Encode(sent); err != nil {
				t.Fatal(err)
			}
			if sent.Map == nil && wire.Len() > 400 {
				t.Errorf("tick %d takes %d bytes", tick, wire.Len())
			}
			if err := decoder.Decode(&got); err != nil {
				t.Fatal(err)
			}
			expect(t, "values", []any{plain(got.Map), plain(got.Config), plain(got.Given)}, []any{plain(sent.Map), plain(sent.Config), plain(sent.Given)})
		}
	})
}
