package trails

import (
	"bytes"
	"encoding/gob"
	"fmt"
	"strings"
	"testing"

	"tailpanic/engine/grid"
	"tailpanic/engine/script/api"
	"tailpanic/engine/tickgame"
)

// sent gives a value as a script's process receives it.
func sent[T any](t *testing.T, value T) (received T) {
	var wire bytes.Buffer
	if err := gob.NewEncoder(&wire).Encode(&value); err != nil {
		t.Fatal(err)
	}
	if err := gob.NewDecoder(&wire).Decode(&received); err != nil {
		t.Fatal(err)
	}
	return received
}

func spell(given any) string {
	var parts []string
	switch given := given.(type) {
	case api.Record:
		for _, name := range given.Names() {
			parts = append(parts, name+":"+spell(given.Field(name)))
		}
		return "{" + strings.Join(parts, " ") + "}"
	case api.List:
		for i := range given.Len() {
			parts = append(parts, spell(given.Item(i)))
		}
		return "[" + strings.Join(parts, " ") + "]"
	}
	return fmt.Sprint(given)
}

func checkFields(t *testing.T, record api.Record, want map[string]string) {
	t.Helper()
	for name, want := range want {
		if got := spell(record.Field(name)); got != want {
			t.Errorf("%s is %s\nwant %s", name, got, want)
		}
	}
	if got := record.Field("other"); got != (api.Absent{}) {
		t.Errorf("an unknown field is %v", got)
	}
}

func smallMatch() *State {
	return caseState{
		Board: []string{
			"R.#",
			"r..",
			"..B",
		},
		Red:  casePainter{Heading: "east", Paint: 5},
		Blue: casePainter{Home: [2]int{2, 2}, Pos: [2]int{2, 2}, Heading: "west", Paint: 7},
	}.build(colours{Red, Blue})
}

func TestBriefing(t *testing.T) {
	s := smallMatch()
	info, config := s.Briefing(Blue)
	info, config = sent(t, info), sent(t, config)
	checkFields(t, info, map[string]string{
		"worldSize": "3", "grid": "[[0 0 1] [0 0 0] [0 0 0]]", "obstacles": "[{gx:2 gz:0}]",
		"self": "{gx:2 gz:2}", "opponent": "{gx:0 gz:0}", "isBase": "{map isBase}",
	})
	checkFields(t, config, map[string]string{
		"id": "player2", "opponentId": "player1", "maxFrames": "600", "paintCap": "30", "paintRefill": "2",
		"helpers": spell(api.Helpers), "debug": spell(api.Debug),
	})
	for c := range s.Map.Cells {
		tile := info.Ground().Tile(c)
		if api.TileTests["isBase"][tile] != (s.Map.Base(c) != Nobody) || api.TileTests["isWalkable"][tile] == s.Map.IsWall(c) {
			t.Errorf("the ground at %v is %v", c, tile)
		}
	}
	if info, config := s.Step([]tickgame.Action{0, 0}).Briefing(Blue); info != nil || config != nil {
		t.Error("init is due a second time")
	}
}

func TestGiven(t *testing.T) {
	s := smallMatch().Step([]tickgame.Action{East, South})
	const red = "{id:player1 gx:1 gz:0 facing:1.5707963267948966 dir:{dgx:1 dgz:0} moving:true paint:4 score:2 " +
		"trail:[{gx:1 gz:0}] anchor:{gx:0 gz:0} lastClaimedTiles:0 lastTrailCancelReason:0}"
	const blue = "{id:player2 gx:2 gz:2 facing:0 dir:{dgx:0 dgz:1} moving:false paint:9 score:1 " +
		"trail:[] anchor:<nil> lastClaimedTiles:0 lastTrailCancelReason:0}"
	checkFields(t, sent(t, s.Given(Blue)), map[string]string{
		"frame": "1", "me": blue, "opponent": red, "players": "[" + red + " " + blue + "]", "events": "[{type:BONK}]",
		"owner": "[[2 0 0] [2 0 0] [0 0 1]]", "trails": "[[0 2 0] [0 0 0] [0 0 0]]",
	})
	checkFields(t, sent(t, s.Given(Red)), map[string]string{
		"me": red, "events": "[]", "owner": "[[1 0 0] [1 0 0] [0 0 2]]", "trails": "[[0 1 0] [0 0 0] [0 0 0]]",
	})

	s = s.Step([]tickgame.Action{South, West})
	checkFields(t, sent(t, s.Step([]tickgame.Action{West, Stop}).Given(Red)), map[string]string{"events": "[{type:LAST_CLAIMED_TILES tiles:2}]"})
	checkFields(t, sent(t, s.Step([]tickgame.Action{Stop, North}).Given(Red)), map[string]string{"events": "[{type:TRAIL_CANCELLED reason:4}]"})
}

func TestGivenKeepsAWholeBoard(t *testing.T) {
	s := play(1).states[Ticks-1]
	want := api.Rows(Size, func(c grid.Cell) int { return s.Owner(c) + 1 })
	checkFields(t, sent(t, s.Given(Red)), map[string]string{"owner": spell(want)})
}
