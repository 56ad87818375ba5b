package hunt

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"tailpanic/engine/grid"
	"tailpanic/engine/match"
	"tailpanic/engine/textfile"
	"tailpanic/engine/tickgame"
	"tailpanic/engine/words"
)

const (
	formatFamily = "cooperative-hunting/"
	knownFormat  = formatFamily + "1"
	longestName  = 40
	mostTicks    = 100_000
	topScore     = 10_000
)

// upstreamFile is what we read of a replay of Metta-AI/cogame-cooperative-hunting.
type upstreamFile struct {
	Variant string
	Seed    int64
	Config  struct {
		Seats         *int `json:"num_agents"`
		Rounds        int
		TicksPerRound int
	}
	World upstreamWorld
	Seats []struct {
		Slot        int
		Alias, Name string
	}
	Rounds []struct {
		N     int
		Roles []string
	}
	Ticks   []upstreamTick
	Results struct {
		Scores []int
		Reason string
	}
}

type upstreamWorld struct {
	W, H           int
	Tiles          string
	Grass, Berries [][]int
}

// Import is tickgame.Game's. The file holds states and not actions, so nothing is simulated.
func Import(text []byte) (*tickgame.Imported, error) {
	var envelope struct{ Format string }
	if isOurs := json.Unmarshal(text, &envelope) == nil && strings.HasPrefix(envelope.Format, formatFamily); !isOurs {
		return nil, nil
	}
	if envelope.Format != knownFormat {
		return nil, words.Errorf("it is in format %q, and this version reads only %q", textfile.OneLine(envelope.Format, longestName), knownFormat)
	}
	im := &importer{}
	if im.decode(text, &im.file); im.err == nil {
		im.readHeader()
	}
	if im.err == nil {
		im.readTicks()
	}
	if im.err != nil {
		return nil, words.Errorf("this Cooperative Hunting replay cannot be shown: %w", im.err)
	}
	return &im.Imported, nil
}

// importer keeps the first fault that it finds, and goes on with harmless values until a caller looks.
type importer struct {
	tickgame.Imported
	file    upstreamFile
	episode *Episode
	slots   []int // of each entry of the file's lists by seat; a seat that never connected has none
	err     error
}

func (im *importer) fail(err error) { im.err = cmp.Or(im.err, err) }

func (im *importer) decode(text []byte, into any) {
	err := json.Unmarshal(text, into)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		err = words.Errorf("%s cannot be a JSON %s", strings.ToLower(cmp.Or(wrong.Field, "ev")), textfile.OneLine(wrong.Value, longestName))
	}
	im.fail(err)
}

// The checks name what they are given as the file does.

func (im *importer) within(name string, value, low, high int) int {
	if value < low || value > high {
		im.fail(words.Errorf("%s is %d, and must be from %d to %d", name, value, low, high))
		return low
	}
	return value
}

func (im *importer) hasLength(name string, length, want int) bool {
	if length != want {
		im.fail(words.Errorf("%s has %d entries, and must have %d", name, length, want))
	}
	return length == want
}

func (im *importer) among(name, value string, choices ...string) int {
	i := slices.Index(choices, value)
	if i < 0 {
		im.fail(words.Errorf("%s is %q, and must be one of: %s", name, textfile.OneLine(value, longestName), strings.Join(choices, ", ")))
	}
	return max(i, 0)
}

func (im *importer) spot(name string, x, y int) Spot {
	if !Size.Has(grid.Cell{X: x, Z: y}) {
		im.fail(words.Errorf("%s is at (%d,%d), which is off the board", name, x, y))
		return Spot{}
	}
	return Spot{int8(x), int8(y)}
}

func (im *importer) readHeader() {
	f := &im.file
	im.among("variant", f.Variant, variants...)
	if seats := f.Config.Seats; seats != nil && *seats != Seats {
		im.fail(words.Errorf("it has %d seats, and this game has %d", *seats, Seats))
	}
	usual := scheduleOf(f.Variant)
	schedule := Schedule{
		im.within("config.rounds", cmp.Or(f.Config.Rounds, usual.Rounds), 1, mostTicks/CardTicks),
		im.within("config.ticksPerRound", cmp.Or(f.Config.TicksPerRound, usual.RoundTicks), 1, mostTicks),
	}
	im.Seed, im.Variant = uint32(f.Seed), f.Variant
	im.episode = &Episode{schedule, f.Variant, im.readForest(f.World), drawAliases(im.Seed), im.Seed}
	im.readSeats()
	for _, round := range f.Rounds {
		if len(round.Roles) > 0 {
			im.hasLength("rounds.roles", len(round.Roles), len(im.slots))
		}
		for _, role := range round.Roles {
			im.among("rounds.roles", role, roleNames[:]...)
		}
	}
}

func (im *importer) readSeats() {
	im.Players, im.Absent = make([]match.Player, Seats), slices.Repeat([]bool{true}, Seats)
	for _, seat := range im.file.Seats {
		slot := im.within("seats.slot", seat.Slot, 0, Seats-1)
		if !im.Absent[slot] {
			im.fail(words.Errorf("two seats have slot %d", slot))
		}
		im.slots, im.Absent[slot] = append(im.slots, slot), false
		im.Players[slot].Name = textfile.OneLine(seat.Name, longestName)
		im.episode.Aliases[slot] = cmp.Or(textfile.OneLine(seat.Alias, longestName), im.episode.Aliases[slot])
	}
	for slot := range im.Players {
		im.Players[slot].Name = cmp.Or(im.Players[slot].Name, im.episode.Aliases[slot])
	}
	if len(im.slots) == Seats {
		im.Absent = nil
	}
}

func (im *importer) readForest(world upstreamWorld) *Forest {
	forest := &Forest{}
	if world.W != int(Size) || world.H != int(Size) {
		im.fail(words.Errorf("its world is %d by %d tiles, and this game's is %d by %d", world.W, world.H, int(Size), int(Size)))
	}
	if im.hasLength("world.tiles", len(world.Tiles), Size.Area()) {
		for i := range forest.tiles {
			forest.tiles[i] = [...]Terrain{Open, Tree, Rock}[im.among("world.tiles", world.Tiles[i:i+1], ".", "T", "R")]
		}
	}
	for _, at := range im.readSpots("world.grass", world.Grass) {
		if !forest.blocks(at) {
			forest.set(at, Grass)
		}
	}
	forest.Berries = im.readSpots("world.berries", world.Berries)
	return forest
}

func (im *importer) readSpots(name string, pairs [][]int) (spots []Spot) {
	for _, pair := range pairs {
		if im.hasLength(name+"[]", len(pair), 2) {
			spots = append(spots, im.spot(name+"[]", pair[0], pair[1]))
		}
	}
	return spots
}

// settle ends the match as its results say.
func (im *importer) settle(last *State) {
	results, reasons := im.file.Results, []string{Complete, Deadline, NoPlayers}
	last.Phase, last.Left, last.reason = Card, 0, reasons[im.among("results.reason", results.Reason, reasons...)]
	slots := im.slots
	if len(results.Scores) == Seats {
		slots = []int{0, 1, 2, 3, 4, 5}
	}
	if len(results.Scores) > 0 && im.hasLength("results.scores", len(results.Scores), len(slots)) {
		for i, slot := range slots {
			last.Hunters[slot].Total = int32(im.within("results.scores[]", results.Scores[i], 0, topScore*last.Rounds))
		}
	}
}
