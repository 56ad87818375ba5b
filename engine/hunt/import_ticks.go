package hunt

import (
	"encoding/json"
	"math"
	"slices"

	"tailpanic/engine/grid"
	"tailpanic/engine/words"
)

// upstreamTick leaves out, as nil or empty, what is as on the tick before.
type upstreamTick struct {
	T  int
	R  *int
	Ph string
	P  [][]int // x, y, facing, energy, score, flags
	Q  [][]int // id, kind, x, y, flags
	C  [][]int // x, y, ticks left
	Ev []json.RawMessage
}

// The flags of hunters and targets.
const (
	flagGlow         = 1
	flagHurt         = 2
	flagShoved       = 4
	flagAlert        = 4
	flagDisconnected = 16
	levelShift       = 8
)

// readTicks gives a state for each tick, after one for the start, which upstream does not record.
func (im *importer) readTicks() {
	s := im.opening()
	im.States = append(im.States, s)
	for _, tick := range im.file.Ticks {
		im.within("t", tick.T, s.Tick+1, mostTicks)
		// A tick that the file lacks shows the one before.
		for im.err == nil && s.Tick < tick.T {
			before := s
			s = before.successor()
			if s.Left = max(s.Left-1, 1); s.Tick == tick.T {
				im.readTick(s, before, tick)
			}
			im.States = append(im.States, s)
		}
		if im.err != nil {
			im.err = words.Errorf("on tick %d, %w", tick.T, im.err)
			return
		}
	}
	im.settle(s)
}

// opening makes the state before the first tick from what that tick shows.
func (im *importer) opening() *State {
	s := &State{Episode: im.episode, Round: 1, Left: im.episode.RoundTicks, Items: im.episode.Forest.ripeBerries()}
	im.castRoles(s)
	if len(im.file.Ticks) == 0 {
		return s
	}
	// Any fault here is found again, and named with its tick, when that is read.
	probe, first := *im, im.file.Ticks[0]
	shown := s.successor()
	probe.readHunters(shown, s, first.P)
	for _, e := range probe.readEvents(shown, s, first.Ev) {
		if e.Type == Placed {
			shown.Hunters[e.Who.First()].At = e.At
		}
	}
	s.note(Event{Type: RoundBegan})
	for slot, recorded := range shown.Hunters {
		if h := &s.Hunters[slot]; recorded.Connected {
			h.At, h.Facing, h.Energy, h.Connected = recorded.At, grid.South, startEnergy, true
			s.note(Event{Type: Placed, Who: Only(slot), At: h.At})
		}
	}
	return s
}

func (im *importer) castRoles(s *State) {
	for slot := range s.Hunters {
		s.Hunters[slot].Role, s.Hunters[slot].Level = s.roleOf(slot), s.levelOf(slot)
	}
	for _, round := range im.file.Rounds {
		for i, role := range round.Roles {
			if round.N == s.Round {
				s.Hunters[im.slots[i]].Role = Role(slices.Index(roleNames[:], role))
			}
		}
	}
}

func (im *importer) readTick(s, before *State, tick upstreamTick) {
	im.readClock(s, before, tick)
	im.readHunters(s, before, tick.P)
	if tick.Q != nil {
		im.readTargets(s, before, tick.Q)
	}
	s.Events = im.readEvents(s, before, tick.Ev)
	if before.Tick == 0 {
		// The opening has told of these.
		s.Events = slices.DeleteFunc(s.Events, func(e Event) bool { return e.Type == RoundBegan || e.Type == Placed })
	}
	s.inferTimers()
	if tick.C != nil {
		im.readCorpses(s, before, tick.C)
	}
}

func (im *importer) readClock(s, before *State, tick upstreamTick) {
	if tick.Ph != "" {
		s.Phase = Phase(im.among("ph", tick.Ph, "play", "card"))
	}
	if tick.R != nil {
		// The last card may end by counting a round that is never played.
		s.Round = min(im.within("r", *tick.R, before.Round, s.Rounds+1), s.Rounds)
	}
	if s.Round != before.Round {
		for slot, h := range s.Hunters {
			s.Hunters[slot] = Hunter{At: h.At, Connected: h.Connected, Total: h.Total}
		}
		im.castRoles(s)
	}
	if s.Round != before.Round || s.Phase != before.Phase {
		s.Left = [...]int{Play: s.RoundTicks, Card: CardTicks}[s.Phase]
	}
}

func (im *importer) readHunters(s, before *State, rows [][]int) {
	if !im.hasLength("p", len(rows), len(im.slots)) {
		return
	}
	for i, row := range rows {
		if !im.hasLength("p[]", len(row), 6) {
			return
		}
		h, flags := &s.Hunters[im.slots[i]], row[5]
		isLive := before.Phase == Play && s.Round == before.Round && h.OnBoard()
		if isLive {
			h.passTime()
			countDown(&h.Cooldown)
		} else if before.Phase == Play && h.RespawnIn > 1 {
			h.RespawnIn--
		}
		at, score := im.spot("p[]", row[0], row[1]), int32(im.within("score", row[4], 0, topScore))
		if isLive && at != h.At && (flags&flagShoved == 0 || h.Shoved > 0) {
			h.Cooldown = StepCooldown
		}
		h.At, h.Connected = at, flags&flagDisconnected == 0
		h.Facing = actionDirs[int(Up)+im.within("facing", row[2], 0, 3)]
		h.Energy = int16(im.within("energy", row[3], 0, MaxEnergy))
		h.Score, h.Total = score, h.Total-h.Score+score
		follow(&h.Glow, flags&flagGlow != 0)
		follow(&h.Hurt, flags&flagHurt != 0)
		follow(&h.Shoved, flags&flagShoved != 0)
	}
}

// follow makes a timer run just while the file's flag is set.
func follow(timer *int8, isSet bool) {
	if *timer = max(*timer, 1); !isSet {
		*timer = 0
	}
}

// inferTimers starts those that the file has only flags or events for.
func (s *State) inferTimers() {
	for _, e := range s.Events {
		if e.Type == Tagged {
			s.Hunters[e.Victim].RespawnIn = TaggedTicks
		}
		for slot := range e.Who.All {
			switch h := &s.Hunters[slot]; e.Type {
			case Placed:
				h.RespawnIn = 0
			case Gored, Trampled:
				h.Hurt = GlowTicks
				if e.Type == Gored && h.Shoved > 0 && e.From.Distance(e.At) > 1 {
					h.Shoved = ShoveTicks
				}
			default:
				h.Glow = GlowTicks
			}
		}
	}
}

func (im *importer) readTargets(s, before *State, rows [][]int) {
	s.Animals, s.Items = nil, nil
	im.within("q.length", len(rows), 0, Size.Area())
	for _, row := range rows {
		if im.err != nil || !im.hasLength("q[]", len(row), 5) {
			return
		}
		id := int32(im.within("id", row[0], 0, math.MaxInt32))
		kind, at, flags := Kind(im.within("kind", row[1], 0, int(PickedBerry))), im.spot("q[]", row[2], row[3]), row[4]
		if kind.IsAnimal() {
			s.Animals = append(s.Animals, Animal{ID: id, At: at, Kind: kind, Alert: flags&flagAlert != 0})
			continue
		}
		item := Item{ID: id, At: at, Kind: kind, since: int32(s.Tick)}
		if kind == Food {
			item.Level = int8(im.within("level", flags>>levelShift, 1, topFoodLevel))
		}
		if i := slices.IndexFunc(before.Items, func(old Item) bool { return old.ID == id && old.Kind == kind }); i >= 0 {
			item.since = before.Items[i].since
		}
		s.Items = append(s.Items, item)
	}
}

// readCorpses takes the kind of each, which the file lacks, from the capture that left it.
func (im *importer) readCorpses(s, before *State, rows [][]int) {
	s.Corpses = nil
	im.within("c.length", len(rows), 0, Size.Area())
	older := before.Corpses
	for _, row := range rows {
		if im.err != nil || !im.hasLength("c[]", len(row), 3) {
			return
		}
		corpse := Corpse{At: im.spot("c[]", row[0], row[1]), Left: int8(im.within("c[][2]", row[2], 0, CorpseTicks))}
		if i := slices.IndexFunc(older, func(old Corpse) bool { return old.At == corpse.At && old.Left >= corpse.Left }); i >= 0 {
			corpse.Kind, older = older[i].Kind, older[i+1:]
		} else if i := slices.IndexFunc(s.Events, func(e Event) bool { return e.At == corpse.At && e.Type >= Caught && e.Type <= PickedUp }); i >= 0 {
			corpse.Kind = s.Events[i].Kind
		}
		s.Corpses = append(s.Corpses, corpse)
	}
}
