package replay

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"tailpanic/engine/belief"
	"tailpanic/engine/chase"
	"tailpanic/engine/grid"
	"tailpanic/engine/match"
	"tailpanic/engine/match/matchtest"
)

// continued plays on from a frame. A nil seat repeats the record.
func continued(t *testing.T, r *Replay, until int, seats [2]match.Seat) *Replay {
	t.Helper()
	f := match.Fixture{Seed: r.Seed, Map: r.Setup.Map, Stars: chase.StarPlan{Seed: r.Seed}, Players: r.Players, Seats: seats, Past: r.AsPast(until)}
	for role, seat := range seats {
		if seat == nil {
			f.Seats[role] = &match.Recording{Of: &r.Match, Shared: until}
		}
	}
	m, err := f.Play(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	return new(r.Continued(*m, until))
}

func TestABranchThatChangesNothingIsTheOriginal(t *testing.T) {
	for seed := range uint32(8) {
		original := documentOf(matchtest.Random(seed)).parse(t)
		for until := 0; until < len(original.Frames)-1; until += 3 {
			branch := continued(t, original, until, [2]match.Seat{})
			for n := range original.Frames {
				if want, got := original.Frames[n].State.Sides, branch.Frames[n].State.Sides; want != got {
					t.Fatalf("seed %d, from frame %d, frame %d:\n got %+v\nwant %+v", seed, until, n, got, want)
				}
			}
		}
	}
}

func TestABranchKeepsThePastAndIsAnOrdinaryReplay(t *testing.T) {
	for seed := range uint32(30) {
		m := matchtest.Random(seed)
		starless := documentOf(m).asTheSiteSends()
		delete(starless, "logs")
		for _, original := range []*Replay{documentOf(m).parse(t), documentOf(m).asTheSiteSends().parse(t), starless.parse(t)} {
			until := int(seed*7) % (len(m.Frames) - 1)
			var asked []chase.View
			newcomer := matchtest.Wanderer(m.Setup.Map, chase.Evader, seed+99)
			branch := continued(t, original, until, [2]match.Seat{nil, matchtest.Seat{Skills: newcomer.Skills, Answer: func(v chase.View) chase.Command {
				asked = append(asked, v)
				return newcomer.Answer(v)
			}}})
			if !slices.Equal(route(&original.Match)[:until+1], route(&branch.Match)[:until+1]) {
				t.Fatalf("seed %d: the past changed", seed)
			}
			for n := range branch.Frames {
				if asked[n] != branch.View(n, chase.EvaderEyes) {
					t.Fatalf("seed %d: the newcomer was not given frame %d", seed, n)
				}
			}
			if original.StarsUnknown() != strings.Contains(strings.Join(branch.Notes(), ""), "does not place its stars") {
				t.Errorf("seed %d: notes %q", seed, branch.Notes())
			}
			reopened, err := Parse(branch.Encode())
			if err != nil {
				t.Fatal(err)
			}
			sameRoute(t, &branch.Match, reopened)
		}
	}
}

func TestABranchKeepsAnUnplacedStarThatTheRecordLaterSpends(t *testing.T) {
	met := 0
	for seed := range uint32(40) {
		starless := documentOf(matchtest.Random(seed)).asTheSiteSends()
		delete(starless, "logs")
		original := starless.parse(t)
		if len(original.grants) == 0 || original.grants[0].Frame >= 89 {
			continue
		}
		met++
		spent := original.grants[0].Frame
		branch := continued(t, original, 30, [2]match.Seat{})
		if branch.Frames[spent].State.Sides != original.Frames[spent].State.Sides {
			t.Errorf("seed %d: the skill on frame %d fails", seed, spent)
		}
	}
	if met == 0 {
		t.Error("no match spends an unplaced star")
	}
}

func TestASeatThatOnlyWatchesChangesNothing(t *testing.T) {
	original := documentOf(matchtest.PlayScripted("C..E/....", "f l f", "f - r")).asTheSiteSends().parse(t)
	watched := continued(t, original, len(original.Frames), [2]match.Seat{nil, matchtest.Scripted(chase.Evader, "f - blink")})
	sameRoute(t, &original.Match, watched)
	want := "the evader answers 'blink' in place of 'right'"
	if got := match.FirstDeparture(watched, original, 0, 0); got == nil || got.Frame != 2 || got.String() != want {
		t.Errorf("got %v", got)
	}
	if got := match.FirstDeparture(watched, original, 0, match.EyesOf(0)); got != nil {
		t.Errorf("the chaser is told %v", got)
	}
	if !watched.Setup.Skills[chase.Evader].Has(chase.Blink) || !strings.Contains(watched.Notes()[0], "taken to have had") {
		t.Errorf("got skills %v and notes %q", watched.Setup.Skills, watched.Notes())
	}
	reopensTheSame(t, watched)
}

func TestThoughtsAreKept(t *testing.T) {
	m := matchtest.PlayScripted("C..E/....", "f", "")
	want := match.Thought{Answer: chase.Left, Returned: "['l']", Took: 1234 * time.Microsecond, Drawings: []match.Drawing{
		{Kind: match.DrawHeat, Cells: []match.Spot{{1, 0}, {2, 1}}, Values: []float32{0.1, -3}, Colour: "#00ff00"},
		{Kind: match.DrawLabel, Cells: []match.Spot{{0, 1}}, Text: "<b>草", Lasting: true},
	}}
	m.Frames[0].Thoughts[chase.Chaser] = want
	d := documentOf(m)
	side := d.side(0, "p1")
	side["drawings"] = append(side["drawings"].([]any),
		object{"kind": "label", "cells": []any{}}, object{"kind": "cells", "cells": [][]int{{9, 9}}},
		object{"kind": "heat", "cells": [][]int{{0, 0}}}, object{"kind": "path", "cells": [][]int{{0, 0}}, "color": "r"})
	if diff := cmp.Diff(want, d.parse(t).Frames[0].Thoughts[chase.Chaser]); diff != "" {
		t.Error(diff)
	}
}

func TestUnknownSkillsNeverShrinkTheCloud(t *testing.T) {
	for seed := range uint32(20) {
		m := matchtest.Play(chase.Generate(seed), matchtest.Wanderer(chase.Generate(seed), chase.Chaser, seed), matchtest.Scripted(chase.Evader, ""))
		for n := range m.Frames {
			if m.Frames[n].Commands[chase.Chaser].IsSkill() {
				m.Frames[n].Commands[chase.Chaser] = chase.Wait
			}
		}
		full := matchtest.Play(m.Setup.Map, &match.Recording{Of: m}, &match.Recording{Of: m})
		known, unknown := belief.Clouds(full, chase.Evader), belief.Clouds(&documentOf(full).asTheSiteSends().parse(t).Match, chase.Evader)
		for n := range known {
			if slices.ContainsFunc(known[n], func(c grid.Cell) bool { return !slices.Contains(unknown[n], c) }) {
				t.Fatalf("seed %d, frame %d: %v lacks some of %v", seed, n, unknown[n], known[n])
			}
		}
	}
}

func TestTheCloudHoldsTheTrueCellWhateverTheRecordLacksOrBreaks(t *testing.T) {
	for seed := range uint32(40) {
		m := matchtest.Random(seed)
		starless, broken := documentOf(m).asTheSiteSends(), documentOf(m)
		delete(starless, "logs")
		moved, grass := broken.side(len(m.Frames)/2, "p2"), m.Setup.Map.Grass[seed]
		moved["gx"], moved["gz"] = grass.X, grass.Z
		for name, r := range map[string]*Replay{"starless": starless.parse(t), "broken": broken.parse(t)} {
			for _, side := range chase.Roles {
				for n, cloud := range belief.Clouds(&r.Match, side) {
					lost := len(cloud) == r.Setup.Map.Size.Area()-len(r.Setup.Map.Obstacles)
					if !slices.Contains(cloud, r.Frames[n].State.Sides[side.Opponent()].Cell) || lost && r.Divergence == nil {
						t.Fatalf("seed %d, %s, %s, frame %d: %v", seed, name, side, n, cloud)
					}
				}
			}
		}
	}
}
