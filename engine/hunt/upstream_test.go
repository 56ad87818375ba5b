package hunt

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
)

// upstreamReplay writes a match as upstream would have.
func upstreamReplay(states []*State) object {
	first, last := states[0], states[len(states)-1]
	var seats, rounds, ticks []any
	for slot, alias := range first.Aliases {
		seats = append(seats, object{"slot": slot, "alias": alias, "name": fmt.Sprint("bot ", slot), "kind": "scripted"})
	}
	written := object{}
	for _, s := range states {
		if s.had(RoundBegan) {
			var roles []any
			for _, h := range s.Hunters {
				roles = append(roles, h.Role.String())
			}
			rounds = append(rounds, object{"n": s.Round, "startTick": s.Tick + 1, "ticks": s.RoundTicks, "roles": roles})
		}
		if s.Tick == 0 {
			continue
		}
		tick := object{"t": s.Tick, "p": upstreamHunters(s)}
		for key, value := range (object{"r": s.Round, "ph": []string{"play", "card"}[s.Phase], "q": upstreamTargets(s), "c": upstreamCorpses(s)}) {
			if !reflect.DeepEqual(value, written[key]) {
				tick[key], written[key] = value, value
			}
		}
		events := s.Events
		if s.Tick == 1 {
			events = slices.Concat(first.Events, events)
		}
		if len(events) > 0 {
			tick["ev"] = upstreamEventsOf(events)
		}
		ticks = append(ticks, tick)
	}
	return object{
		"format": knownFormat, "version": "0.1.0", "variant": first.Variant, "seed": first.seed,
		"config": object{"num_agents": Seats, "rounds": first.Rounds, "ticksPerRound": first.RoundTicks, "tickHz": 8},
		"world":  upstreamForest(first.Forest), "seats": seats, "rounds": rounds, "ticks": ticks,
		"results": object{"scores": last.Scores(), "reason": last.Reason(), "final_tick": last.Tick},
	}
}

func upstreamForest(f *Forest) object {
	tiles, grass, berries := []byte{}, [][]int{}, [][]int{}
	for c := range Size.Cells {
		if tiles = append(tiles, "..TR"[f.Terrain(c)]); f.Terrain(c) == Grass {
			grass = append(grass, []int{c.X, c.Z})
		}
	}
	for _, at := range f.Berries {
		berries = append(berries, []int{int(at.X), int(at.Z)})
	}
	return object{"w": 32, "h": 32, "tilePx": 12, "tiles": string(tiles), "grass": grass, "berries": berries}
}

func flagsOf(set ...bool) (flags int) {
	for bit, isSet := range set {
		if isSet {
			flags |= 1 << bit
		}
	}
	return flags
}

func upstreamHunters(s *State) (rows [][]int) {
	for slot, h := range s.Hunters {
		flags := flagsOf(h.Glow > 0, h.Hurt > 0, h.Shoved > 0, s.IsInCover(slot), !h.Connected)
		rows = append(rows, []int{int(h.At.X), int(h.At.Z), []int{0, 3, 1, 2}[h.Facing], int(h.Energy), int(h.Score), flags})
	}
	return rows
}

func upstreamTargets(s *State) [][]int {
	rows := [][]int{}
	for _, a := range s.Animals {
		rows = append(rows, []int{int(a.ID), int(a.Kind), int(a.At.X), int(a.At.Z), flagsOf(false, false, a.Alert)})
	}
	for _, item := range s.Items {
		rows = append(rows, []int{int(item.ID), int(item.Kind), int(item.At.X), int(item.At.Z), int(item.Level) << 8})
	}
	return rows
}

func upstreamCorpses(s *State) [][]int {
	rows := [][]int{}
	for _, corpse := range s.Corpses {
		rows = append(rows, []int{int(corpse.At.X), int(corpse.At.Z), int(corpse.Left)})
	}
	return rows
}

func upstreamEventsOf(events []Event) []any {
	list := []any{object{"ev": "plan", "say": "to the stag", "x": "anything", "by": 3}}
	for _, e := range events {
		kind := e.Kind.String()
		if e.Kind == Food {
			kind = fmt.Sprintf("level %d food", e.Level)
		}
		var by []object
		for slot := range e.Who.All {
			by = append(by, object{"slot": slot, "gain": e.Gains[slot]})
		}
		slot, x, y := e.Who.First(), e.At.X, e.At.Z
		list = append(list, [...]object{
			RoundBegan: {"ev": "round_start"},
			RoundEnded: {"ev": "round_end", "players": []any{}},
			Placed:     {"ev": "player_spawn", "slot": slot, "x": x, "y": y},
			Spawned:    {"ev": "prey_spawn", "kind": e.Kind.String(), "id": e.ID, "x": x, "y": y, "level": e.Level},
			Caught:     {"ev": "catch", "kind": kind, "x": x, "y": y, "by": by},
			Mined:      {"ev": "mine", "kind": kind, "x": x, "y": y, "by": by},
			PickedUp:   {"ev": "pickup", "kind": kind, "x": x, "y": y, "by": by},
			Foraged:    {"ev": "forage", "slot": slot, "x": x, "y": y, "gain": 1},
			Tagged:     {"ev": "tag", "target": "Cog-A", "target_slot": e.Victim, "x": x, "y": y, "by": by},
			Gored:      {"ev": "moose_gut", "slot": slot, "pushed": true},
			Trampled:   {"ev": "trample", "slot": slot},
		}[e.Type])
	}
	return list
}

func textOf(value any) []byte {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return text
}
