// Package lineup turns what a user names (players, a seed, a map) into a match to play.
package lineup

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"math/rand/v2"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"tailpanic/engine/chase"
	"tailpanic/engine/match"
	"tailpanic/engine/replay"
	"tailpanic/engine/script"
	"tailpanic/engine/textfile"
	"tailpanic/engine/words"
	"tailpanic/scripts"
)

// Lineup is a match as a user asks for it. The zero value is the default bots on a random map.
type Lineup struct {
	Players [2]string // each a script, a built-in bot or a replay
	Seed    *uint32
	Map     string // a replay to take the map, the spawns and the stars from
	Server  string // for Map

	// Base, if not nil, is a match that this one begins as. The players' answers count from frame From.
	Base *replay.Replay
	From int

	// People take the seats whose player is Human.
	People [2]match.Seat

	pinned *match.Fixture // whose map and stars are played on
}

// Human is the player that stands for a person at the window.
const Human = "human"

var defaultAnimals = [2]string{"fox", "rabbit"}

// RandomSeed gives a seed short enough to read off the screen and type again.
func RandomSeed() uint32 { return 1 + rand.Uint32N(999_999) }

// ParseSeed reads a seed as a user types it.
func ParseSeed(text string) (uint32, error) {
	seed, err := strconv.ParseUint(strings.TrimSpace(text), 10, 32)
	if err != nil {
		return 0, words.Errorf("a seed is a whole number from 0 to 4294967295, not %q", textfile.OneLine(text, 30))
	}
	return uint32(seed), nil
}

// Fixture reads the files that the lineup names, afresh, and gives the match to play.
func (l Lineup) Fixture(ctx context.Context, pool *script.Pool) (*match.Fixture, error) {
	if l.Base != nil {
		return l.fixtureFromBase(pool)
	}
	f := &match.Fixture{Read: time.Now()}
	var stage *replay.Replay // whose map is played on
	for _, role := range chase.Roles {
		recording, err := l.seatPlayer(f, role, pool)
		if err != nil {
			return nil, words.Errorf("%s: %w", role, err)
		}
		// Recorded commands make sense on their own map, so that is the default.
		if stage == nil && l.Seed == nil {
			stage = recording
		}
	}
	if p := l.pinned; p != nil {
		f.Seed, f.Map, f.Stars = p.Seed, p.Map, p.Stars
		return f, nil
	}
	if l.Map != "" {
		var err error
		if stage, err = replay.Open(ctx, l.Map, l.Server); err != nil {
			return nil, err
		}
	}

	switch {
	case l.Seed != nil:
		f.Seed = *l.Seed
	case stage != nil:
		f.Seed = stage.Seed
	default:
		f.Seed = RandomSeed()
	}
	f.Stars.Seed = f.Seed
	if stage == nil {
		f.Map = chase.Generate(f.Seed)
	} else {
		f.Map, f.Stars.Given = stage.Setup.Map, newStars(&stage.Match)
	}
	return f, nil
}

// Pinned gives a lineup that plays on its fixture's map and stars again, whoever then takes the seats.
func (l Lineup) Pinned(f *match.Fixture) Lineup {
	l.pinned = &match.Fixture{Seed: f.Seed, Map: f.Map, Stars: f.Stars}
	return l
}

// Player gives who takes a seat, or "" for the commands that the base recorded.
func (l Lineup) Player(role chase.Role) string {
	if l.Base != nil {
		return l.Players[role]
	}
	return cmp.Or(l.Players[role], scripts.Default)
}

// Scripts gives the players that are script files.
func (l Lineup) Scripts() (paths []string) {
	for _, player := range l.Players {
		if player != "" && player != Human && !isRecording(player) && !scripts.IsBot(player) {
			paths = append(paths, player)
		}
	}
	return paths
}

func isRecording(player string) bool { return strings.EqualFold(filepath.Ext(player), ".json") }

// seatPlayer fills one seat. If the player is a replay, it gives that too.
func (l Lineup) seatPlayer(f *match.Fixture, role chase.Role, pool *script.Pool) (*replay.Replay, error) {
	name := l.Player(role)
	f.Players[role] = match.Player{Name: textfile.OneLine(filepath.Base(name), 200), Animal: defaultAnimals[role]}
	if name == Human {
		if f.Seats[role] = l.People[role]; f.Seats[role] == nil {
			return nil, words.Errorf("a human needs the window: use tailpanic play")
		}
		return nil, nil
	}
	if file, text, ok := scripts.Text(name, role.String()); ok {
		f.Seats[role] = pool.Seat(script.Source{File: file, Text: text})
		return nil, nil
	}
	if isRecording(name) {
		recorded, err := replay.ReadFile(name)
		if err != nil {
			return nil, err
		}
		f.Players[role], f.Seats[role] = recorded.Players[role], &match.Recording{Of: &recorded.Match}
		return recorded, nil
	}
	source, err := script.ReadSource(name)
	if errors.Is(err, fs.ErrNotExist) && !script.IsFile(name) {
		var bots []string
		for _, bot := range scripts.Bots {
			bots = append(bots, bot.Name)
		}
		return nil, words.Errorf("%q is not a .js file, a replay file or a built-in bot (%s)", name, strings.Join(bots, ", "))
	}
	f.Seats[role] = pool.Seat(source)
	return nil, err
}

// newStars gives the stars that appeared in a match, leaving out any that were merely still there.
func newStars(m *match.Match) (stars chase.GivenStars) {
	for n := range m.Frames {
		slot, due := chase.StarSlot(n)
		if !due {
			continue
		}
		if before, now := m.View(n-1, chase.AllSeeing), m.View(n, chase.AllSeeing); now.StarIsNew(&before) {
			stars[slot] = now.Star
		}
	}
	return stars
}
