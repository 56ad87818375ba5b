package script_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"tailpanic/engine/games"
	"tailpanic/engine/lineup"
	"tailpanic/engine/match"
	"tailpanic/engine/script"
	"tailpanic/engine/tickgame"
)

// reporter logs all that it is given, and what each helper makes of it.
const reporter = `let map, H;
function init(m, c) {
  map = m; H = c.helpers;
  console.log(JSON.stringify([m, c]).slice(-3000), m.isWalkable(m.self.gx, m.self.gz), m.isObstacle(-1, 0), m.isBase?.(6, 6), m.isGrass?.(6, 6));
  c.debug.cell(m.self);
}
function onFrame(state) {
  const path = H.bfsPath(state.me, { gx: 15, gz: 15 }, (x, z) => map.isWalkable(x, z));
  const step = H.sides ? H.stepAlongPath(path) : H.stepAlongPath(state.me.facing, path);
  if (state.frame % 9 === 0) console.log(JSON.stringify(state).slice(0, 3000), path?.length, step, H.sides?.(state.me), H.chebyshev?.(state.me, { gx: 1, gz: 2.5 }));
  if (state.frame === 20) throw new Error('on purpose');
  return Math.random() < 0.2 ? ['east'] : step;
}`

func TestTheEnginesAgreeInGamesOfTicks(t *testing.T) {
	for _, game := range games.All[1:] {
		var first string
		for _, engine := range []script.Engine{script.PlainGoja, script.Goja, script.Node} {
			if _, err := script.FindNode(); err != nil && engine == script.Node {
				continue
			}
			said := transcribeOpening(t, game, engine)
			if first == "" {
				first = said
			}
			if said != first || !strings.Contains(said, "on purpose") || !strings.Contains(said, `"frame":27`) {
				t.Errorf("%s on %s says\n%.6000s\nin place of\n%.6000s", game.Name(), engine, said, first)
			}
		}
	}
}

func transcribeOpening(t *testing.T, game games.Game, engine script.Engine) string {
	const frames = 40
	pool := new(script.Pool).Use(engine)
	defer pool.Close()
	ready, err := lineup.Lineup{Game: game, Seed: new(uint32(5))}.Ready(t.Context(), pool)
	if err != nil {
		t.Fatal(err)
	}
	f := ready.Ticks
	for seat := range f.Seats {
		f.Seats[seat] = &tickgame.Recording{Of: new(f.Waiting())}
	}
	f.Seats[1] = pool.TickSeat(script.Source{File: "reporter.js", Text: reporter})
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	var said strings.Builder
	_, _ = f.Play(ctx, func(m tickgame.Match) {
		d := m.Decision(1, m.LastFrame())
		fmt.Fprintln(&said, d.Played, d.Returned, d.Console, d.Drawings, match.Summarise(m.Faults))
		if m.LastFrame() == frames {
			stop()
		}
	})
	return said.String()
}

func TestOneWorkerPlaysWhatAWorkerASeatPlays(t *testing.T) {
	hurried := &script.Pool{TimeLimit: time.Second}
	defer hurried.Close()
	for _, text := range []string{
		"function onFrame(s) { if (s.frame % 100 === 0) { console.log(s.frame); throw 1; } return Math.random() < 0.3 ? 'left' : 'forward'; }",
		"function onFrame(s) { while (s.frame === 9); return 'south'; }",
	} {
		var played [2]*tickgame.Match
		for i := range played {
			ready, err := lineup.Lineup{Game: games.All[1], Players: lineup.Players{"rookie"}, Seed: new(uint32(5))}.Ready(t.Context(), hurried)
			if err != nil {
				t.Fatal(err)
			}
			if ready.Ticks.Seats[1] = hurried.TickSeat(script.Source{File: "b.js", Text: text}); i == 0 {
				played[i], err = hurried.PlayTicks(t.Context(), ready.Ticks)
			} else {
				played[i], err = ready.Ticks.Play(t.Context(), nil)
			}
			if err != nil {
				t.Fatal(err)
			}
		}
		if change := match.FirstNewAnswer(played[0], played[1], 0); change != nil || len(played[0].Faults) == 0 || !slices.Equal(played[0].Faults, played[1].Faults) {
			t.Errorf("%v; %v and %v", change, played[0].Faults, played[1].Faults)
		}
	}
}
